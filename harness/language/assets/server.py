"""Takes the launcher's arguments, and forks the student's script for each case, as Box::serve describes.

Each case has a process that runs no other. Where that might still differ from a new one, the server ends.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys

import launcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

START_DESCRIPTOR = 97
STATUS_DESCRIPTOR = 98
MOST_SOURCES = 100

# Importing these does nothing that a program could notice, so it is done once.
QUIET_MODULES = set("""abc argparse array bisect collections contextlib copy csv dataclasses decimal enum fileinput
    fractions functools heapq itertools json math operator pathlib queue random re string textwrap traceback
    typing""".split())

# By these a program could meet the server's lower limits, its child, its modules or its shorter shutdown.
TELLTALE_WORDS = "RecursionError MemoryError getrecursionlimit getrlimit os.wait sys.modules weakref ctypes __del__".split()


def student_sources() -> list[str]:
    texts = []
    for folder, subfolders, names in os.walk("."):
        subfolders[:] = [name for name in subfolders if not name.startswith(".") and "pyvenv.cfg" not in names]
        for name in names:
            if name.endswith(".py"):
                with open(os.path.join(folder, name), encoding="utf-8", errors="replace") as source:
                    texts.append(source.read())
            if len(texts) > MOST_SOURCES:
                sys.exit()
    return texts


def import_ahead() -> None:
    text = "\n".join(student_sources())
    before = set(sys.modules)
    for line in text.splitlines():
        if line.startswith(("import ", "from ")):
            keyword, *names = line.replace(",", " ").replace(".", " ").split()
            for name in names if keyword == "import" else names[:1]:
                if name in QUIET_MODULES:
                    __import__(name)
    loaded = set(sys.modules) - before
    _, search_path = launcher.script_and_search_path()
    own_names = {entry.partition(".")[0] for folder in search_path if folder not in sys.path for entry in os.listdir(folder)}
    # A student's module must still take the place of Python's, and `a.b.c` must still need `import a.b`.
    if loaded & own_names or any(word in text for word in TELLTALE_WORDS + [name + "." for name in loaded if "." in name]):
        sys.exit()


def watch_for_hashes_by_address() -> None:
    """The order of a set of plain objects follows their addresses, which differ in a new process."""
    build_class, folder = builtins.__build_class__, os.getcwd()

    def give_up(_: object) -> None:
        os.abort()

    def build_watched_class(body: Any, name: str, /, *bases: Any, **options: Any) -> Any:
        made = build_class(body, name, *bases, **options)
        if not isinstance(made, type) or not body.__code__.co_filename.startswith(folder):
            return made
        may_be_dataclass = "dataclasses" in sys.modules and getattr(made, "__annotations__", None)  # Its hash comes later.
        if getattr(made, "__hash__") is object.__hash__ and not may_be_dataclass:
            setattr(made, "__hash__", give_up)
        return made

    setattr(builtins, "__build_class__", build_watched_class)


def await_case() -> None:
    """Returns in a process that is to run one."""
    gc.freeze()  # The collector now sees only what a case makes.
    while os.read(START_DESCRIPTOR, 1):
        if os.fork() != 0:
            os.close(START_DESCRIPTOR)
            os.close(STATUS_DESCRIPTOR)
            return
    os._exit(0)


def has_finalizers() -> bool:
    made = gc.get_objects()
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    return bool(kinds) and any(type(one) in kinds and getattr(one, "closed", None) is not True for one in made)


def leave() -> None:
    """Runs after the program's threads and exit functions. The rest of a shutdown only frees objects, slowly."""
    try:
        if has_succeeded and sys.stdout is sys.__stdout__ and sys.stderr is sys.__stderr__ and not has_finalizers():
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)
    except (OSError, ValueError):
        pass  # Python's own shutdown decides what a closed stream means.
    gc.unfreeze()


has_succeeded = False
import_ahead()
watch_for_hashes_by_address()
del sys.modules["launcher"]
atexit.register(leave)
try:
    launcher.main(await_case)
    has_succeeded = True
except SystemExit as request:
    has_succeeded = request.code is None or (type(request.code) is int and request.code == 0)
    raise
