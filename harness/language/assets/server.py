"""Takes the launcher's arguments, and forks the student's script for each case, as Sandbox::serve describes.

The script's first imports are done once, and then each case has a process that runs no other. vetting.py has let
the program through. Where a case might still go otherwise than in a new process, the server ends.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import marshal
import os
import sys

import launcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

START_DESCRIPTOR = 97
STATUS_DESCRIPTOR = 98


def watch_for_hashes_by_address(dataclasses: set[str]) -> None:
    """The order of a set of plain objects follows their addresses, which differ in a new process."""
    build_class, folder = builtins.__build_class__, os.getcwd()

    def give_up(_: object) -> None:
        os.abort()

    def build_watched_class(body: Any, name: str, /, *bases: Any, **options: Any) -> Any:
        made = build_class(body, name, *bases, **options)
        is_own = isinstance(made, type) and body.__code__.co_filename.startswith(folder)
        if is_own and getattr(made, "__hash__") is object.__hash__ and name not in dataclasses:
            setattr(made, "__hash__", give_up)
        return made

    setattr(builtins, "__build_class__", build_watched_class)


def import_ahead(imports: CodeType, names: dict[str, Any]) -> None:
    """What these leave is the same for every case, unless one of them touches a case's input or output."""
    is_importing = True

    def watch(event: str, arguments: tuple[Any, ...]) -> None:
        if is_importing and event == "open" and not str(arguments[0]).endswith((".py", ".pyc")):
            os.abort()

    streams = (sys.stdin, sys.stdout, sys.stderr)
    sys.addaudithook(watch)
    exec(imports, dict(names))
    is_importing = False
    sys.stdout.flush()
    sys.stderr.flush()
    if streams != (sys.stdin, sys.stdout, sys.stderr) or any(os.lseek(stream, 0, os.SEEK_CUR) for stream in range(3)):
        os.abort()


def await_case(names: dict[str, Any]) -> None:
    """Returns in a process that is to run one. `names` are the script's."""
    with open(os.path.join(os.path.dirname(__file__), "orders"), "rb") as record:
        imports, dataclasses = marshal.load(record)
    watch_for_hashes_by_address(dataclasses)
    gc.freeze()  # The collector now sees only what the program makes.
    import_ahead(imports, names)
    if has_finalizers():
        os.abort()
    gc.freeze()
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
del sys.modules["launcher"]
atexit.register(leave)
try:
    launcher.main(await_case)
    has_succeeded = True
except SystemExit as request:
    has_succeeded = request.code is None or (type(request.code) is int and request.code == 0)
    raise
