"""Starts a student's script. The exit status says what was raised and not caught.

The first argument is the recursion limit. The file `main` beside this one names the script, and then the folders
that hold its imports: those before Python's own library, an empty line, and those after it.
"""

from __future__ import annotations

import builtins
import os
import sys
import threading
import types

# language.cpp has the same numbers.
EXCEPTION = 229
STACK_OVERFLOW = 230
OUT_OF_MEMORY = 231


def script_and_search_path() -> tuple[str, list[str]]:
    with open(os.path.join(os.path.dirname(__file__), "main"), encoding="utf-8", errors="surrogateescape") as record:
        script, *folders = record.read().split("\n")
    library = sys.path[1:]
    return script, [path for folder in folders for path in ([os.path.abspath(folder)] if folder else library)]


def package_of(script: str) -> str:
    """Names the package that the script's relative imports start from."""
    folder = os.path.dirname(os.path.abspath(script))
    root = os.path.dirname(folder)
    while root not in sys.path and root != os.path.dirname(root):
        root = os.path.dirname(root)
    if root in sys.path:
        return os.path.relpath(folder, root).replace("/", ".")
    top = sys.modules["__submission__"] = types.ModuleType("__submission__")
    top.__path__ = [folder]
    return top.__name__


def end_with(error: BaseException | None) -> None:
    status = EXCEPTION
    try:
        if isinstance(error, RecursionError):
            status = STACK_OVERFLOW
        if isinstance(error, MemoryError):
            status = OUT_OF_MEMORY
        if error is not None:
            sys.tracebacklimit = 40
            sys.__excepthook__(type(error), error, error.__traceback__)
        sys.stderr.flush()
        sys.stdout.flush()
    finally:
        os._exit(status)


def end_thread(event: threading.ExceptHookArgs) -> None:
    if not isinstance(event.exc_value, SystemExit):
        end_with(event.exc_value)


def main() -> None:
    script, sys.path[:] = script_and_search_path()
    sys.setrecursionlimit(int(sys.argv[1]))
    # The stack limit decides, as in other languages. A higher limit would turn an overflow into something else.
    setattr(sys, "setrecursionlimit", lambda limit: None)
    threading.excepthook = end_thread
    sys.argv[:2] = [script]
    module = types.ModuleType("__main__")
    vars(module).update(__file__=os.path.abspath(script), __package__=package_of(script), __builtins__=builtins)
    sys.modules["__launcher__"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        with open(script, "rb") as source:
            code = compile(source.read(), os.path.abspath(script), "exec", dont_inherit=True)
        exec(code, vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        end_with(error.with_traceback(error.__traceback__ and error.__traceback__.tb_next))


if __name__ == "__main__" and "MAZEGRADE_START_ONLY" not in os.environ:
    main()
