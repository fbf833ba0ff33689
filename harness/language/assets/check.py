"""Checks the syntax of a student's script, and of the student's modules that it is sure to import. It runs none."""

from __future__ import annotations

import ast
import contextlib
import os
import py_compile
import sys
from collections.abc import Iterator

from launcher import script_and_search_path


def files_of(module: list[str], folders: list[str]) -> Iterator[str]:
    """Yields the files that importing a dotted name would run."""
    for part in module:
        paths = [os.path.join(folder, part) for folder in folders]
        files = [file for path in paths for file in (path + "/__init__.py", path + ".py") if os.path.isfile(file)]
        yield from files[:1]
        folders = [files[0].rpartition("/__init__.py")[0] or files[0]] if files else paths


def imported_by(tree: ast.Module, file: str, search_path: list[str]) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                yield from files_of(alias.name.split("."), search_path)
        elif isinstance(statement, ast.ImportFrom):
            folders = [os.path.abspath(file + "/.." * statement.level)] if statement.level else search_path
            package = statement.module.split(".") if statement.module else []
            for alias in statement.names:
                yield from files_of([*package, alias.name], folders)


def parsed(file: str) -> ast.Module | None:
    with open(file, "rb") as source:
        text = source.read()
    try:
        compile(text, file, "exec", dont_inherit=True)  # Some errors show only after parsing.
        return ast.parse(text, file)
    except SyntaxError as error:
        print(f"{file}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}")
        if error.text:
            print(error.text.rstrip() + "\n" + "^".rjust(error.offset or 1))
    except ValueError as error:
        print(f"{file}:1: error: {error}")
    return None


def main() -> int:
    script, search_path = script_and_search_path()
    files = [script]
    failed = False
    for file in files:
        tree = parsed(file)
        if tree is None:
            failed = True
            continue
        if file != script:
            with contextlib.suppress(OSError):
                py_compile.compile(file, quiet=2)  # So that no run has to.
        for path in map(os.path.relpath, imported_by(tree, file, search_path)):
            if not path.startswith("../") and path not in files:
                files.append(path)
    return int(failed)


sys.exit(main())
