"""python_loop.py COMMAND... MAZES: the usual course autograder. Prints how many of the mazes the program passes.

Beside each MAZES/N.txt lies N.answer, a model answer, whose length is the one to match. In the
command, {maze} stands for the maze's file.
"""

import subprocess
import sys
from pathlib import Path

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": [0], "R": [1], "U": [2], "L": [3], "?": [0, 1, 2, 3]}


def is_walk_to_goal(rows: list[str], lines: list[str]) -> bool:
    path = [(int(row), int(column)) for row, column in (line.strip("()").split(", ") for line in lines)]
    inside = [0 <= row < len(rows) and 0 <= column < len(rows[0]) for row, column in path]
    if inside[0] or not all(inside[1:]):
        return False
    headings = [STEPS.index((to[0] - at[0], to[1] - at[1])) for at, to in zip(path, path[1:])]
    cells = [rows[row][column] for row, column in path[1:]]
    turns = zip(cells, headings, headings[1:])
    return cells[-1] == "*" and all((after - before) % 4 in TURNS.get(cell, []) for cell, before, after in turns)


def passes(command: list[str], maze: Path) -> bool:
    text = maze.read_text()
    words = [word.replace("{maze}", str(maze)) for word in command]
    try:
        lines = subprocess.run(words, input=text, capture_output=True, text=True, timeout=5, check=True).stdout.splitlines()
        same_length = len(lines) == len(maze.with_suffix(".answer").read_text().splitlines())
        return same_length and (not lines or is_walk_to_goal(text.split(), lines))
    except (subprocess.SubprocessError, ValueError):
        return False


if __name__ == "__main__":
    print(sum(passes(sys.argv[1:-1], maze) for maze in Path(sys.argv[-1]).glob("*.txt")))
