import json

BOT = ("actions", "components", "data", "knowledge", "tests/stories")


def test_it_installs_one_package_that_holds_the_whole_bot(installed, repository):
    assert {name.split("/")[0].split("-")[0] for name in installed.files} == {"messmate"}
    bot = [path for folder in BOT for path in (repository / folder).rglob("*") if path.is_file()]
    bot += [repository / f"{name}.yml" for name in ("config", "domain", "credentials", "endpoints")]
    assert {f"messmate/bot/{path.relative_to(repository)}" for path in bot} <= installed.files
    assert "messmate/bot/components/channels/page/index.html" in installed.files
    assert "messmate/selection/model/encoder.onnx" in installed.files
    assert "messmate/language/model/tagger.onnx" in installed.files


def test_pip_installs_the_same_from_git(installed, installed_from_git, tmp_path):
    assert installed_from_git.files == installed.files
    assert json.loads(installed_from_git.shell("messmate recipes list --json", tmp_path))


def test_it_chats_in_any_folder(installed, tmp_path):
    """The folder belongs to another Rasa project, whose files must not be taken for ours."""
    folder = tmp_path / "some other bot"
    for name in ("actions", "components"):
        (folder / name).mkdir(parents=True)
        (folder / name / "__init__.py").write_text("raise RuntimeError('not ours')")
    (folder / "domain.yml").write_text("intents: [theirs]")
    before = set(folder.rglob("*"))

    lines = "I love salmon\nI'm allergic to peanuts\nWhat should I make for dinner?\n"
    said = installed.shell("messmate chat --user ana", folder, input=lines)

    profile = json.loads(installed.shell("messmate profile show shell:ana --json", folder))
    stances = {one["concept"]: one["stance"] for one in profile["preferences"]}
    assert stances["salmon"] == "like" and stances["peanut"] == "avoid"
    assert "peanuts" in said and "went wrong" not in said
    assert set(folder.rglob("*")) == before
    assert installed.list_files() == installed.files  # so the package may be read-only
