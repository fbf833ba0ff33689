import re


class Maze:
    def __init__(self, text):
        lines = text.lower().splitlines()
        head = {line[:3]: tuple(map(int, re.findall(r"\d+", line))) for line in lines[:4]}
        self.start, self.finish = head["sta"], head["fin"]
        self.rows, self.cols = head["row"][0], head["col"][0]
        self.grid = [[False] * self.cols for _ in range(self.rows)]
        for line in lines[4:]:
            r, c = map(int, re.findall(r"\d+", line))
            self.grid[r][c] = True

    def is_open(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self.grid[r][c]
