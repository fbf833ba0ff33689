import re
import sys

sys.setrecursionlimit(1000000)


class Maze:
    def __init__(self, filename):
        cells = []
        for line in open(filename):
            line = line.strip().lower()
            nums = tuple(int(x) for x in re.findall(r"\d+", line))
            if line.startswith("row"):
                self.rows = nums[0]
            elif line.startswith("col"):
                self.cols = nums[0]
            elif line.startswith("start"):
                self.start = nums
            elif line.startswith("finish"):
                self.finish = nums
            elif nums:
                cells.append(nums)
        self.grid = [[False] * self.cols] * self.rows
        for r, c in cells:
            self.grid[r][c] = True

    def is_open(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self.grid[r][c]


class MazeSolver:
    def __init__(self, maze):
        self.maze = maze
        self.visited = set()
        self.path = []

    def solve(self):
        return self.solve_recursive(self.maze.start)

    def solve_recursive(self, pos):
        self.visited.add(pos)
        self.path.append(pos)
        if pos == self.maze.finish:
            return True
        r, c = pos
        for nxt in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            if self.maze.is_open(nxt[0], nxt[1]) and nxt not in self.visited:
                if self.solve_recursive(nxt):
                    return True
        self.path.pop()
        return False


solver = MazeSolver(Maze(sys.argv[1]))
if solver.solve():
    for r, c in solver.path:
        print(f"({r},{c})")
