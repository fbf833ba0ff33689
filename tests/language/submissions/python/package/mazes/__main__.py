import sys

from .maze import Maze


def walk(maze, r, c, seen, path):
    if not maze.is_open(r, c) or (r, c) in seen:
        return False
    seen.add((r, c))
    steps = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    if (r, c) == maze.finish or any(walk(maze, *step, seen, path) for step in steps):
        path.append((r, c))
        return True
    return False


def main():
    with open(sys.argv[1]) as file:
        maze = Maze(file.read())
    path = []
    walk(maze, *maze.start, set(), path)
    for step in reversed(path):
        print(step)


main()
