"""Loaded as sitecustomize, this traces a student's program. recursion/probe.hpp says what it reports.

MAZEGRADE_OWN names the student's files, one a line.
"""

from __future__ import annotations

import ast
import atexit
import functools
import inspect
import os
import resource
import sys
import threading
from types import CodeType, FrameType
from typing import Any

FILES = [os.path.realpath(name) for name in os.environ["MAZEGRADE_OWN"].split("\n")]
steps = 0
children_before = resource.getrusage(resource.RUSAGE_CHILDREN)


class Function:
    def __init__(self, code: CodeType, index: int) -> None:
        self.id = f"{index}:{code.co_firstlineno}:{code.co_name.strip('<>')}"
        self.is_named = code.co_name == "<lambda>" or not code.co_name.startswith("<")
        # A generator may hand its calls of itself to a loop, to get round the recursion limit. They never nest.
        self.may_delegate = bool(code.co_flags & inspect.CO_GENERATOR) and code.co_name in (
            code.co_names + code.co_freevars
        )
        self.unfinished: set[int] = set()
        self.depth = self.first_step = self.latest_calls = self.stretch_start = self.longest_stretch = 0
        self.most_depth = self.most_calls = self.all_steps = 0

    def enter(self, frame: FrameType) -> None:
        if self.may_delegate:
            if id(frame) in self.unfinished:
                return
            self.unfinished.add(id(frame))
        self.end_stretch()
        self.depth += 1
        if self.depth == 1:
            self.first_step, self.latest_calls, self.longest_stretch = steps, 0, 0
        else:
            self.most_depth = max(self.most_depth, self.depth)
            self.latest_calls += 1

    def trace(self, frame: FrameType, event: str, value: object) -> Any:
        global steps
        if event == "line":
            steps += 1
        elif event == "return" and not (self.may_delegate and inspect.isgenerator(value)):
            self.unfinished.discard(id(frame))
            self.end_stretch()
            self.depth -= 1
            if self.depth == 0:
                self.settle()
        return self.trace

    def end_stretch(self) -> None:
        self.longest_stretch = max(self.longest_stretch, steps - self.stretch_start)
        self.stretch_start = steps

    def settle(self) -> None:
        self.end_stretch()
        if self.latest_calls > 0:
            self.most_calls = max(self.most_calls, self.latest_calls)
            self.all_steps += steps - self.first_step - self.longest_stretch


functions: dict[tuple[int, CodeType], Function] = {}


@functools.lru_cache(maxsize=None)
def index_of(file: str) -> int | None:
    path = os.path.realpath(file)
    return FILES.index(path) if path in FILES else None


def trace(frame: FrameType, event: str, value: object) -> Any:
    index = index_of(frame.f_code.co_filename)
    if index is None:
        return None
    key = (index, frame.f_code)
    if key not in functions:
        functions[key] = Function(frame.f_code, index)
    functions[key].enter(frame)
    return functions[key].trace


def make_idle(index: int, lines: set[int]) -> None:
    with open(FILES[index], "rb") as source:
        tree = ast.parse(source.read())
    for node in ast.walk(tree):
        if isinstance(node, ast.Lambda) and node.lineno in lines:
            node.body = ast.Constant(0)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            if min([node.lineno, *(one.lineno for one in node.decorator_list)]) in lines:
                node.body.insert(0, ast.Return(ast.Constant(0)))
    text = ast.unparse(tree)
    with open(FILES[index], "w", encoding="utf-8") as changed:
        changed.write(text)


def report() -> None:
    # The search may have run in another process, out of our sight.
    if sys.gettrace() is not trace or resource.getrusage(resource.RUSAGE_CHILDREN) != children_before:
        return
    sys.settrace(None)
    line = "\nmazegrade-recursion"
    for one in functions.values():
        if one.depth > 0:
            one.settle()
        if one.is_named and one.most_calls > 0:
            line += f" {one.id} {one.most_depth} {one.most_calls} {one.all_steps}"
    os.write(2, (line + "\n").encode())


def main() -> None:
    idle = [one.split(":") for one in os.environ["MAZEGRADE_IDLE"].split()]
    for index in {one[0] for one in idle}:
        make_idle(int(index), {int(one[1]) for one in idle if one[0] == index})
    atexit.register(report)
    threading.settrace(trace)
    sys.settrace(trace)


main()
