"""Solvers for `walls`, with and without a recursive search. The argument after the file names one."""
import functools
import os
import sys
import threading

design = sys.argv[2]
cells = set()
named = {}


def read(line):
    if "(" in line:
        at = tuple(map(int, line[line.index("(") + 1 : line.index(")")].split(",")))
        named[line[0]] = at
        if line[0] == "(":
            cells.add(at)


def read_all(lines):
    if lines:
        read(lines[0])
        read_all(lines[1:])


def logged(function):
    def wrapper(*arguments):
        return function(*arguments)

    return wrapper


@logged
def around(at):
    row, column = at
    return [one for one in ((row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)) if one in cells]


def onward(at):
    for one in around(at):
        if one not in parent:
            parent[one] = at
            yield one


def direct(at):
    return at == finish or any(direct(one) for one in onward(at))


def nested():
    def visit(at):
        for one in onward(at):
            move(one)

    def move(to):
        visit(to)

    thread = threading.Thread(target=visit, args=(start,))
    thread.start()
    thread.join()


def walk(at):
    yield at
    for one in onward(at):
        yield from walk(one)


def delegate(at):
    for one in onward(at):
        yield delegate(one)


def trampoline(stack):
    while stack:
        call = next(stack[-1], None)
        stack.append(call) if call else stack.pop()


@functools.lru_cache(maxsize=None)
@logged
def memoised(at):
    return at == finish or any(map(memoised, onward(at)))


def levels(level):
    if level and finish not in parent:
        levels([one for at in level for one in onward(at)])


def iterators():
    stack = [onward(start)]
    while stack:
        one = next(stack[-1], None)
        stack.append(onward(one)) if one else stack.pop()


def flood(at, seen):
    seen.add(at)
    for one in around(at):
        if one not in seen:
            flood(one, seen)


@logged
def with_queue():
    if not cells:
        with_queue()
    queue = [start]
    for at in queue:
        queue += [one for one in onward(at) if design != "list" or one not in queue]


def wrapped(again):
    return wrapped(again - 1) if again else with_queue()


def path_to(at):
    return [at] if at == start else path_to(parent[at]) + [at]


factorial = lambda count: 1 if count < 2 else count * factorial(count - 1)
reaches = lambda at: at == finish or any(map(reaches, onward(at)))

lines = sys.stdin.readlines()
if design == "parser":
    read_all(lines)
else:
    for line in lines:
        read(line)
start, finish = named["S"], named["F"]
parent = {start: start}
if design == "decoy":
    factorial(10)
if design == "ignored":
    flood(start, set())
if design == "traced":
    print("the maze has", len(cells), "open cells, which add up to", hash(tuple(sorted(cells))))
if design == "forked" and os.fork() > 0:
    os.wait()
    sys.exit()
{
    "forked": lambda: direct(start),
    "direct": lambda: direct(start),
    "mutual": nested,
    "lambda": lambda: reaches(start),
    "generator": lambda: finish in walk(start),
    "trampoline": lambda: trampoline([delegate(start)]),
    "memoised": lambda: memoised(start),
    "levels": lambda: levels([start]),
    "wrapped": lambda: wrapped(len(cells)),
    "iterators": iterators,
}.get(design, with_queue)()
if finish in parent:
    path = [finish]
    while path[-1] != start:
        path.append(parent[path[-1]])
    print("\n".join(map(str, path_to(finish) if design in ("printer", "traced") else reversed(path))), flush=True)
if design == "forked":
    os._exit(0)
