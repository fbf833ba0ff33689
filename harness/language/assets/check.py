"""Checks the syntax of a student's script, and of the student's modules that it is sure to import. It runs none.

It also compiles what each run would have to, and leaves the file `orders` if server.py may run the program.
"""

from __future__ import annotations

import ast
import contextlib
import marshal
import os
import py_compile
import sys
from collections.abc import Iterable, Iterator

from launcher import script_and_search_path
from vetting import orders_for_server

OUR_FOLDER = os.path.dirname(__file__)


def files_of(module: list[str], folders: list[str]) -> Iterator[str]:
    """Yields the files that importing a dotted name would run."""
    for part in module:
        paths = [os.path.join(folder, part) for folder in folders]
        files = [file for path in paths for file in (path + "/__init__.py", path + ".py") if os.path.isfile(file)]
        yield from files[:1]
        folders = [files[0].rpartition("/__init__.py")[0] or files[0]] if files else paths


def imports_in(nodes: Iterable[ast.AST], file: str, search_path: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Yields the first part of each name that is imported, with the student's files that this would run."""
    for node in nodes:
        if not isinstance(node, (ast.Import, ast.ImportFrom)):
            continue
        level, package = getattr(node, "level", 0), getattr(node, "module", None)
        folders = [os.path.abspath(file + "/.." * level)] if level else search_path
        for alias in node.names:
            module = (f"{package}.{alias.name}" if package else alias.name).split(".")
            paths = map(os.path.relpath, files_of(module, folders))
            yield module[0], [path for path in paths if not path.startswith("../")]


def parsed(file: str) -> ast.Module | str:
    """The tree, or else the error as a compiler would print it."""
    with open(file, "rb") as source:
        text = source.read()
    try:
        compile(text, file, "exec", dont_inherit=True)  # Some errors show only after parsing.
        return ast.parse(text, file)
    except SyntaxError as error:
        quote = "\n" + error.text.rstrip() + "\n" + "^".rjust(error.offset or 1) if error.text else ""
        return f"{file}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}{quote}"
    except ValueError as error:
        return f"{file}:1: error: {error}"


class Program:
    def __init__(self) -> None:
        self.script, self.search_path = script_and_search_path()
        self.trees: dict[str, ast.Module | str] = {}
        self.libraries: set[str] = set()

    def follow_imports(self, only_sure_ones: bool) -> None:
        files = [self.script]
        for file in files:
            tree = self.trees[file] = self.trees.get(file) or parsed(file)
            if isinstance(tree, str):
                continue
            for name, own in imports_in(tree.body if only_sure_ones else ast.walk(tree), file, self.search_path):
                files += [path for path in own if path not in files]
                if not own:
                    self.libraries.add(name)

    def errors(self) -> list[str]:
        return [tree for tree in self.trees.values() if isinstance(tree, str)]


def prepare_runs(program: Program) -> None:
    by_content = py_compile.PycInvalidationMode.CHECKED_HASH  # Each run's copy of a file has a new date.
    py_compile.compile(OUR_FOLDER + "/launcher.py", OUR_FOLDER + "/launcher.pyc")
    for module in list(program.trees)[1:]:
        with contextlib.suppress(OSError):
            py_compile.compile(module, quiet=2, invalidation_mode=by_content)
    program.follow_imports(only_sure_ones=False)
    trees = [tree for tree in program.trees.values() if not isinstance(tree, str)]
    if not program.errors() and (orders := orders_for_server(trees, program.libraries)):
        with open(OUR_FOLDER + "/orders", "wb") as record:
            marshal.dump(orders, record)


def main() -> int:
    program = Program()
    program.follow_imports(only_sure_ones=True)
    if program.errors():
        print(*program.errors(), sep="\n")
        return 1
    with contextlib.suppress(Exception):  # A program runs without all this, only more slowly.
        prepare_runs(program)
    return 0


sys.exit(main())
