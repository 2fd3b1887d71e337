import importlib.util
import json
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from ebb_desktop.language import LANGUAGES

_SCRIPT = Path(__file__).parents[2] / "packaging" / "translations.py"
_spec = importlib.util.spec_from_file_location("translations", _SCRIPT)
tool = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(tool)

REMEDY = "See docs/contributing.md."


@pytest.fixture(params=sorted(LANGUAGES.keys() - {"en"}))
def path(request):
    return tool.FOLDER / f"ebb_{request.param}.ts"


def test_the_catalog_translates_exactly_what_the_code_says(path):
    catalog, said = tool.read(path), tool.extract()
    assert sorted(key for key in said if not catalog.get(key)) == [], f"Missing. {REMEDY}"
    assert sorted(catalog.keys() - said) == [], f"No longer in the code. {REMEDY}"


def test_translations_keep_their_placeholders(path):
    for (_, source), text in tool.read(path).items():
        assert not text or tool.placeholders(text) == tool.placeholders(source), source
        assert "%n" not in source, "Count with wording.counted: English has no catalog."


def test_the_compiled_file_is_current(path):
    compiled = QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    for (context, source), text in tool.read(path).items():
        assert (compiled.translate(context, source) or "") == text, REMEDY


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The one source file of a project on which the tool then works."""
    monkeypatch.setattr(tool, "ROOT", tmp_path)
    monkeypatch.setattr(tool, "FOLDER", tmp_path)
    (tmp_path / "desktop").mkdir()
    return tmp_path / "desktop" / "view.py"


def add(folder, translations):
    (folder / "new.json").write_text(json.dumps(translations))
    tool.main(["--add", str(folder / "new.json")])


def test_refreshing_reuses_drops_and_lists(project, tmp_path, capsys):
    project.write_text('say("Old"); say("{n} left")')
    add(tmp_path, {"Old": "旧", "{n} left": "还剩 {n}"})
    project.write_text('class View:\n  a = self.tr("{n} left"), translate("menu", "New")')
    tool.main([])
    assert tool.read(tmp_path / "ebb_zh_CN.ts") == {
        ("View", "{n} left"): "还剩 {n}",
        ("menu", "New"): "",
    }
    capsys.readouterr()
    tool.main(["--missing"])
    assert json.loads(capsys.readouterr().out) == {"New": ""}


@pytest.mark.parametrize("text", ["还剩", "还剩 {m}", "还剩 {n", "还剩 {n:.0%}"])
def test_a_translation_with_other_placeholders_is_refused(project, tmp_path, text):
    project.write_text('say("{n} left")')
    with pytest.raises(SystemExit, match="Placeholders differ"):
        add(tmp_path, {"{n} left": text})


def test_a_string_that_cannot_be_translated_is_reported(project):
    project.write_text('say(f"{n} left")')
    with pytest.raises(SystemExit, match=r"view\.py:1"):
        tool.extract()
