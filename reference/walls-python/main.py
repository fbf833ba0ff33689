"""Finds a shortest path through a maze by recursion, in time proportional to the number of cells.

Backtracking from cell to cell finds some path, which in a maze with loops need not be a shortest one. So this solver
recurses on the whole frontier: all the cells that are the same number of moves from the start.
"""

from __future__ import annotations

import sys
from typing import Iterable, Tuple

Position = Tuple[int, int]


def position_in(text: str) -> Position:
    row, column = text.strip().strip("()").split(",")
    return int(row), int(column)


class Maze:
    """Four lines of heading, in any order, and a line for each open cell."""

    def __init__(self, lines: Iterable[str]) -> None:
        headings: dict[str, str] = {}
        self.open_cells: set[Position] = set()
        for line in lines:
            name, colon, value = line.partition(":")
            if colon:
                headings[name.strip().lower()] = value
            elif line.strip():
                self.open_cells.add(position_in(line))
        self.start = position_in(headings["start"])
        self.finish = position_in(headings["finish"])


class MazeSolver:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.came_from = {maze.start: maze.start}
        self.frontier = [maze.start]  # The cells that the latest move reached for the first time.

    def solve(self) -> list[Position]:
        """From start to finish, both included. Empty if there is no path."""
        # No path has as many moves as the maze has open cells.
        if not self.solve_recursive(len(self.maze.open_cells)):
            return []
        path = [self.maze.finish]
        while path[-1] != self.maze.start:
            path.append(self.came_from[path[-1]])
        return path[::-1]

    def solve_recursive(self, moves: int) -> bool:
        """Whether the finish is reached within so many more moves.

        Making them in two halves, and not as one move and then the rest, keeps the recursion some twenty calls deep
        on a path of a million cells.
        """
        if not self.frontier:
            return False
        if moves > 1:
            return self.solve_recursive(moves // 2) or self.solve_recursive(moves - moves // 2)
        self.advance_frontier()
        return self.maze.finish in self.came_from

    def advance_frontier(self) -> None:
        reached = []
        for row, column in self.frontier:
            for to in ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)):
                if to in self.maze.open_cells and to not in self.came_from:
                    self.came_from[to] = (row, column)
                    reached.append(to)
        self.frontier = reached


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") if len(sys.argv) > 1 else sys.stdin as lines:
        maze = Maze(lines)
    for row, column in MazeSolver(maze).solve():
        print(f"({row}, {column})")


if __name__ == "__main__":
    main()
