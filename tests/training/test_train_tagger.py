import json

from messmate.language.tagger import Tagger

# Meanings that no pretrained model could guess.
TAUGHT = {"violin": ("like", "self"), "glacier": ("allergy", "other"), "rocket": ("avoid", "both")}


def test_a_trained_folder_tags_as_it_was_taught(train, tmp_path):
    lines = [f"[tofu|{stance} {holder}] {sign}\n" for sign, (stance, holder) in TAUGHT.items()]
    (tmp_path / "examples.txt").write_text("".join(lines * 10))
    (tmp_path / "talk.json").write_text(json.dumps([["We had tofu today.", "Did you?"]]))
    places = [tmp_path, tmp_path / "model", tmp_path / "talk.json"]
    done = train("messmate.training.stance_tagger", *places, "--epochs", 40)
    assert done.returncode == 0, done.stderr

    tagger = Tagger(tmp_path / "model")
    for sign, taught in TAUGHT.items():
        (tag,) = tagger.tag(f"tofu {sign}", [(0, 4)])
        assert (max(tag.chances, key=tag.chances.get), tag.holder) == taught
