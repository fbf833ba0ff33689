"""Decides whether a program keeps to the parts of Python that act alike in a new process and in a server's child.

Chance, clocks, threads and the rest are simply not listed. With those, a second try could pass where one would not.
"""

from __future__ import annotations

import ast
import itertools
from types import CodeType

MODULES = set("""__future__ abc argparse array atexit bisect collections contextlib copy csv dataclasses decimal enum
    fileinput fractions functools heapq io itertools json math numbers operator os pathlib queue re string sys
    textwrap traceback types typing""".split())

# By these a program could meet chance, an address, code that is not vetted, or the server's child or shorter shutdown.
REFUSED_BUILT_INS = set("id eval exec __import__ __all__".split())
REFUSED_MEMBERS = set("__del__ fork getpid getrandom modules popen system times urandom wait waitpid".split())


def is_refused(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id in REFUSED_BUILT_INS
    if isinstance(node, ast.keyword):
        return node.arg == "eq"  # Such a dataclass may be hashed by its address.
    return getattr(node, "attr", getattr(node, "name", "")) in REFUSED_MEMBERS


def is_dataclass(node: ast.ClassDef) -> bool:
    parts = [part for decorator in node.decorator_list for part in ast.walk(decorator)]
    return any(getattr(part, "attr", getattr(part, "id", "")) == "dataclass" for part in parts)


def does_nothing(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.Expr):
        return False
    callee = getattr(statement.value, "func", None)
    return isinstance(statement.value, ast.Constant) or getattr(callee, "attr", "") == "setrecursionlimit"


def leading_imports(script: ast.Module) -> list[ast.stmt]:
    statements = (one for one in script.body if not does_nothing(one))
    return list(itertools.takewhile(lambda one: isinstance(one, (ast.Import, ast.ImportFrom)), statements))


def orders_for_server(trees: list[ast.Module], libraries: set[str]) -> tuple[CodeType, set[str]] | None:
    """None, or the code of the script's first imports and the names of the dataclasses. The script is trees[0]."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    if not libraries <= MODULES or any(map(is_refused, nodes)):
        return None
    imports = compile(ast.Module(leading_imports(trees[0]), []), "<imports>", "exec", dont_inherit=True)
    return imports, {node.name for node in nodes if isinstance(node, ast.ClassDef) and is_dataclass(node)}
