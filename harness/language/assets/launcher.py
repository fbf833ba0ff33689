"""Starts a student's script. The exit status says what was raised and not caught.

The first argument is the recursion limit. The file `main` beside this one names the script, and then the folders
that hold its imports: those before Python's own library, an empty line, and those after it.
"""

from __future__ import annotations

import _thread
import builtins
import os
import sys

# Each run would pay for importing these.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import threading
    from collections.abc import Callable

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
    top = sys.modules["__submission__"] = type(sys)("__submission__")
    top.__path__ = [folder]
    return top.__name__


def set_recursion_limit(calls: int) -> None:
    sys.setrecursionlimit(calls)
    # The stack limit decides, as in other languages. A higher limit would turn an overflow into something else.
    setattr(sys, "setrecursionlimit", lambda limit: None)
    if sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    # These versions have a second, fixed limit for calls that pass through C, as those of any() and lru_cache do.
    # What is left of it follows the first limit in the thread's state: see Include/cpython/pystate.h.
    try:
        import ctypes

        state = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_int))(("PyThreadState_Get", ctypes.pythonapi))()
        state[state[:20].index(calls) + 1] = 3 * calls
    except (ImportError, AttributeError, ValueError):
        pass


def ignore_setrlimit() -> None:
    """Recursive programs often raise their stack limit. Python's own function would throw at the suite's."""
    import resource

    setattr(resource, "setrlimit", lambda kind, limits: None)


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


def main(once_compiled: Callable[[dict[str, object]], None] = lambda names: None) -> None:
    script, sys.path[:] = script_and_search_path()
    set_recursion_limit(int(sys.argv[1]))
    setattr(_thread, "_excepthook", end_thread)  # threading takes its hook from here when it is imported.
    if "threading" in sys.modules:
        setattr(sys.modules["threading"], "excepthook", end_thread)
    sys.argv[:2] = [script]
    module = type(sys)("__main__")
    vars(module).update(__file__=os.path.abspath(script), __package__=package_of(script), __builtins__=builtins)
    sys.modules["__launcher__"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        with open(script, "rb") as source:
            text = source.read()
        code = compile(text, os.path.abspath(script), "exec", dont_inherit=True)
        if b"setrlimit" in text:
            ignore_setrlimit()
        once_compiled(vars(module))
        exec(code, vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        end_with(error.with_traceback(error.__traceback__ and error.__traceback__.tb_next))


if __name__ == "__main__" and "MAZEGRADE_START_ONLY" not in os.environ:
    main()
