"""Refreshes and compiles the translations in resources/translations."""

import argparse
import ast
import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"

Key = tuple[str, str]  # Qt's context, and the English source.
Catalog = dict[Key, str]


def extract() -> set[Key]:
    """Every translatable string. Qt's lupdate is not used, since it cannot see `say`."""
    paths = [*(ROOT / "core").rglob("*.py"), *(ROOT / "desktop").rglob("*.py")]
    pages = "".join(page.read_text("utf-8") for page in ROOT.glob("resources/reports/*.html"))
    in_pages = {("engine", source) for source in re.findall(r'\bsay\("([^"]+)"', pages)}
    return in_pages | {key for path in paths for key in _keys(ast.parse(path.read_bytes()), path)}


def _keys(node: ast.AST, path: Path, owner: str = "") -> Iterator[Key]:
    match node:
        case ast.ClassDef(name=name):
            owner = name
        case ast.Call(func=ast.Name(id="say"), args=[source, *_]):
            yield "engine", _literal(source, path)
        case ast.Call(func=ast.Attribute(attr="tr"), args=[source, *_]):
            yield owner, _literal(source, path)
        case ast.Call(
            func=ast.Name(id="translate") | ast.Attribute(attr="translate"),
            args=[ast.Constant(value=str(context)), source, *_],
        ) if context != "engine":  # Those sources are found where they are said.
            yield context, _literal(source, path)
    for child in ast.iter_child_nodes(node):
        yield from _keys(child, path, owner)


def _literal(node: ast.expr, path: Path) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise SystemExit(f"{path}:{node.lineno}: only a literal string can be translated.")


def placeholders(text: str) -> set[tuple[str | None, ...]]:
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return {("unbalanced braces",)}


def read(path: Path) -> Catalog:
    return {
        (context.findtext("name", ""), message.findtext("source", "")): message.findtext(
            "translation", ""
        )
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def refreshed(old: Catalog, keys: set[Key], added: dict[str, str]) -> Catalog:
    """The catalog for these keys. A string new to a context borrows from another context."""
    known = {source: text for (_, source), text in old.items() if text}
    return {key: added.get(key[1]) or old.get(key) or known.get(key[1], "") for key in sorted(keys)}


def write(path: Path, catalog: Catalog) -> None:
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language=path.stem.removeprefix("ebb_"))
    contexts: dict[str, ElementTree.Element] = {}
    for (name, source), text in catalog.items():
        if name not in contexts:
            contexts[name] = add(root, "context")
            add(contexts[name], "name").text = name
        message = add(contexts[name], "message")
        add(message, "source").text = source
        add(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", "utf-8", newline="\n")


def compile_catalog(path: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    subprocess.run([lrelease, "-silent", path, "-qm", path.with_suffix(".qm")], check=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="zh_CN", help="default: %(default)s")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--missing", action="store_true", help="only list what is untranslated")
    action.add_argument("--add", type=Path, metavar="FILE.json", help="merge {source: translation}")
    options = parser.parse_args(arguments)

    added: dict[str, str] = json.loads(options.add.read_bytes()) if options.add else {}
    if faulty := [s for s, text in added.items() if text and placeholders(s) != placeholders(text)]:
        raise SystemExit("\n".join(["Nothing was added. Placeholders differ in:", *faulty]))
    path = FOLDER / f"ebb_{options.language}.ts"
    keys = extract()
    catalog = refreshed(read(path) if path.exists() else {}, keys, added)
    missing = {source: "" for (_, source), text in catalog.items() if not text}
    if options.missing:
        listing = json.dumps(missing, ensure_ascii=False, indent=2)
        sys.stdout.buffer.write(f"{listing}\n".encode())
        return
    for source in sorted(added.keys() - {source for _, source in keys}):
        print(f"Not in the code, so not added: {source!a}", file=sys.stderr)
    write(path, catalog)
    compile_catalog(path)
    print(f"{path.name}: {len(catalog)} strings, {len(missing)} to translate")


if __name__ == "__main__":
    main()
