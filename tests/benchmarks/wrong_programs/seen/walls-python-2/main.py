import re
import sys


class Maze:
    def __init__(self, lines):
        header = {}
        for line in lines[:4]:
            header[line.lower()[:3]] = [int(n) for n in re.findall(r"\d+", line)]
        self.rows, self.cols = header["row"][0], header["col"][0]
        self.start, self.finish = tuple(header["sta"]), tuple(header["fin"])
        self.grid = [[False] * self.cols for _ in range(self.rows)]
        for line in lines[4:]:
            r, c = map(int, re.findall(r"\d+", line))
            self.grid[r][c] = True

    def is_open(self, r, c):
        try:
            return self.grid[r][c]
        except IndexError:
            return False


class MazeSolver:
    def __init__(self, maze):
        self.maze = maze
        self.seen = set()
        self.path = []

    def solve(self):
        return self.solve_recursive(*self.maze.start)

    def solve_recursive(self, r, c):
        if not self.maze.is_open(r, c) or (r, c) in self.seen:
            return False
        self.seen.add((r, c))
        self.path.append((r, c))
        if (r, c) == self.maze.finish:
            return True
        for dr, dc in ((0, -1), (-1, 0), (0, 1), (1, 0)):
            if self.solve_recursive(r + dr, c + dc):
                return True
        self.path.pop()
        return False


if __name__ == "__main__":
    with open(sys.argv[1]) as f:
        solver = MazeSolver(Maze([line.strip() for line in f if line.strip()]))
    if solver.solve():
        for r, c in solver.path:
            print("(%d,%d)" % (r, c))
