"""Prints the compiler's warnings on a script and on the modules that it may import. It runs none of them.

The arguments are the script, or nothing in its place if any file may be one, and then all the files.
"""

from __future__ import annotations

import ast
import os
import sys
import warnings


def check(file: str) -> set[str]:
    """Returns each part of each name that the file imports."""
    with open(file, "rb") as source:
        text = source.read()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            compile(text, file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            return set()  # The program does without this file, or else fails its cases.
        nodes = list(ast.walk(ast.parse(text, file)))
    for one in caught:
        print(f"{file}:{one.lineno}: warning: {one.category.__name__}: {one.message}")
    names = [node.name for node in nodes if isinstance(node, ast.alias)]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {part for name in names for part in name.split(".")}


def module_of(file: str) -> str:
    return os.path.basename(os.path.dirname(file) if file.endswith("/__init__.py") else file[: -len(".py")])


def main() -> None:
    script, *files = sys.argv[1:]
    used = [script] if script else files
    for user in used:
        for name in check(user):
            # Of several with one name, the others are copies.
            namesakes = [file for file in files if module_of(file) == name]
            namesakes.sort(key=lambda file: (-len(os.path.commonpath([file, user])), file.count("/")))
            used += [file for file in namesakes[:1] if file not in used]


main()
