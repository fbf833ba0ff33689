# Model-written. The last argument names a way to waste time or memory, and a comment marks its line.
import copy
import sys


def scan():
    seen = []
    for cell in range(3_000_000):
        if cell in seen:  # scan
            continue
        seen.append(cell)


def library():
    grid = [[0] * 30 for _ in range(30)]
    for _ in range(1_000_000):
        grid = copy.deepcopy(grid)  # library


def keep():
    queue, path = [], [0] * 1000
    for step in range(20_000):
        brief = [step] * 3000
        queue.append(path + brief[:1])  # keep


def ask():
    return [0] * (1 << 50)  # ask


if __name__ == "__main__":
    globals().get(sys.argv[-1], print)()
