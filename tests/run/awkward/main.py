"""Its second argument names a deed."""
import atexit
import io
import json
import os
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    row: int


class Plain:
    row: int


def talker(write=os.write):
    try:
        yield
    finally:
        write(1, b"last words\n")


def depth(calls):
    return calls and 1 + depth(calls - 1)


deed = sys.argv[2]
if deed == "static-state":
    json.runs = getattr(json, "runs", 0) + 1
    print(json.runs, os.environ.get("SEEN"))
    os.environ["SEEN"] = "yes"
elif deed == "closes-streams":
    with open(0) as given, open(1, "w") as out:
        out.write(given.read())
elif deed == "reads-a-little":
    print(sys.stdin.read(1), open(sys.argv[1]).read())
elif deed == "usual-library":
    print({Cell(1), Cell(2), "a", "b", "é"})
elif deed == "exits":
    print("before")
    sys.exit(259)
elif deed == "throws":
    raise ValueError("after all")
elif deed == "unflushed":
    print("lost")
    os._exit(0)
elif deed == "replaces-streams":
    print("first")
    sys.stdout = io.StringIO()
elif deed == "leaves-a-file":
    print(os.path.exists("left"))
    open("left", "w").close()
elif deed == "unclosed-stream":
    out = open(1, "w", closefd=False)
    out.write("kept")
elif deed == "atexit":
    atexit.register(print, "last words")
elif deed == "finalizer":
    paused = talker()
    next(paused)
elif deed == "catches-overflow":
    def deepest(calls):
        try:
            return deepest(calls + 1)
        except Exception:
            return calls

    print(deepest(0))
elif deed == "signal":
    os.abort()
elif deed == "address-order":
    print(len({Plain(), Plain()}))
elif deed == "deep":
    print(depth(10_000_000))
elif deed == "large":
    print(len(b"x" * 70_000_000))
elif deed == "loud":
    print("x" * 2_000_000, file=sys.stderr)
else:
    sys.exit("no such deed")
