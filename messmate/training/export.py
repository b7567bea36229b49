"""Writes trained networks as int8 ONNX files."""

import logging
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from messmate.selection import ranker
from messmate.selection.tokens import token_ids
from messmate.training.network import Network


class _Unpadded(nn.Module):
    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, ids: Tensor) -> Tensor:
        return self.encoder(ids, torch.ones_like(ids))


@torch.no_grad()
def export(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    encoder = _Unpadded(network.encoder).eval()
    ids = torch.tensor([token_ids(tokenizer, "What shall we have for dinner?")])
    vector = encoder(ids)
    contexts = torch.ones((1, ranker.CONTEXT_TURNS), dtype=torch.long)
    scorer_inputs = {
        "turns": vector.repeat(2, 1),
        "contexts": contexts,
        "replies": vector.repeat(3, 1),
    }
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch)
        free_axes = {"ids": {1: "tokens"}}
        write_int8(encoder, {"ids": ids}, free_axes, draft / ranker.ENCODER_FILE, ranker.FORMAT)
        free_axes = {name: {0: f"{name}_count"} for name in ("turns", "replies")}
        scorer_file = draft / ranker.SCORER_FILE
        write_int8(network.scorer, scorer_inputs, free_axes, scorer_file, ranker.FORMAT)
        tokenizer.save(str(draft / ranker.TOKENIZER_FILE), pretty=False)
        for path in draft.iterdir():
            path.replace(folder / path.name)


def write_int8(
    module: nn.Module,
    inputs: dict[str, Tensor],
    free_axes: dict[str, dict[int, str]],
    path: Path,
    format: int,
) -> None:
    logging.getLogger().setLevel(logging.ERROR)  # the quantiser's advice goes to the root logger
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module,
            tuple(inputs.values()),
            str(path),
            input_names=list(inputs),
            dynamic_axes=free_axes,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"format": str(format)})
    # Seven bits a weight, since eight overflow on x86 processors without VNNI.
    quantize_dynamic(
        model,
        path,
        op_types_to_quantize=["MatMul", "Gather"],
        nodes_to_quantize=_large_nodes(model),
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )


def _large_nodes(model: onnx.ModelProto) -> list[str]:
    """The small layers take little room and lose the most by rounding, so they stay as floats."""
    large = {each.name for each in model.graph.initializer if len(each.raw_data) > 250_000}
    names = [node.name for node in model.graph.node if large.intersection(node.input)]
    return names + [f"{name}_MatMul" for name in names]  # as the quantiser renames a Gemm
