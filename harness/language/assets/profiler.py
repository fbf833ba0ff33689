"""Loaded as sitecustomize, this samples a program's stacks. language/profiler.hpp says what it is told and writes."""

from __future__ import annotations

import ast
import collections
import faulthandler
import functools
import os
import resource
import signal
import time
import tracemalloc

PROFILE = os.open(os.environ["MAZEGRADE_PROFILE"], os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o644)
ENOUGH_BYTES = int(os.environ["MAZEGRADE_BYTES"])
ENOUGH_SECONDS = float(os.environ["MAZEGRADE_SECONDS"])
TOP = os.getcwd()
DATA_LIMITS = resource.getrlimit(resource.RLIMIT_DATA)


@functools.lru_cache(maxsize=None)
def functions_in(file: str) -> list[tuple[int, int, str]]:
    with open(file, "rb") as source:
        nodes = ast.walk(ast.parse(source.read()))
    kinds = (ast.FunctionDef, ast.AsyncFunctionDef)
    return [(node.lineno, node.end_lineno or 0, node.name) for node in nodes if isinstance(node, kinds)]


def frame_text(file: str, line: int) -> str:
    if not (file.endswith(".py") and os.path.abspath(file).startswith(TOP)):
        return ""
    around = [one for one in functions_in(file) if one[0] <= line <= one[1]]
    return f'  File "{file}", line {line} in {max(around)[2] if around else "<module>"}\n'


def watch_memory(number: int, frame: object) -> None:
    used = tracemalloc.get_traced_memory()[0] + tracemalloc.get_tracemalloc_memory()
    if used < ENOUGH_BYTES and time.process_time() < ENOUGH_SECONDS:
        return
    signal.signal(signal.SIGALRM, lambda number, frame: None)
    resource.setrlimit(resource.RLIMIT_DATA, DATA_LIMITS)
    # The public view of a trace is far slower to read.
    traces = getattr(tracemalloc.take_snapshot().traces, "_traces")
    tracemalloc.stop()
    sizes: collections.Counter[tuple[tuple[str, int], ...]] = collections.Counter()
    for trace in traces:
        sizes[trace[2]] += trace[1]
    stacks = (f"Stack {size}\n" + "".join(frame_text(*one) for one in frames) for frames, size in sizes.items())
    os.write(PROFILE, os.fsencode("".join(stacks)))
    os._exit(0)


if ENOUGH_BYTES > 0:
    # No handler runs while one huge list is filled, so that has to fail at once.
    if DATA_LIMITS[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (2 * ENOUGH_BYTES + (128 << 20), DATA_LIMITS[1]))
    # Only the main thread runs handlers. Unlike SIGPROF, this signal wakes it while it waits for another.
    signal.signal(signal.SIGALRM, watch_memory)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    tracemalloc.start(12)
else:
    # A handler in Python would run only at the next call or loop, which may be lines after a slow `in`.
    faulthandler.register(signal.SIGPROF, PROFILE, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
