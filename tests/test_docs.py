import re
import subprocess
import sys
from pathlib import Path

import pytest

from support import write_locomo

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_examples_run(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if "study.toml" in code:
        study = re.findall(
            r"```toml\n(.*?)```", (ROOT / "docs/lab.md").read_text("utf-8"), re.DOTALL
        )
        Path("study.toml").write_text(study[0], "utf-8")
        write_locomo(Path("locomo10.json"))
    exec(code, {})


def test_the_generated_reference_is_current():
    command = [
        sys.executable,
        "-m",
        "cogapp",
        "--check",
        "-I",
        "docs",
        "docs/api.md",
        "docs/cli.md",
    ]
    assert subprocess.run(command, cwd=ROOT).returncode == 0, "run the command in docs/reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!http)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
