import sys
from collections import deque


def exits(cell, dr, dc):
    straight, back = (dr, dc), (-dr, -dc)
    left, right = (-dc, dr), (dc, -dr)
    table = {"S": [straight], "U": [back], "L": [left], "R": [right],
             "?": [straight, left, right, back]}
    return table.get(cell, [])


def solve(grid):
    h, w = len(grid), len(grid[0])
    starts = [(0, c, 1, 0) for c in range(w)] + [(h - 1, c, -1, 0) for c in range(w)]
    starts += [(r, 0, 0, 1) for r in range(h)] + [(r, w - 1, 0, -1) for r in range(h)]
    came_from = {s: None for s in starts}
    frontier = deque(starts)
    while frontier:
        state = frontier.pop()
        r, c, dr, dc = state
        if grid[r][c] == "*":
            path = []
            while state is not None:
                r, c, dr, dc = state
                path.append((r, c))
                state = came_from[state]
            path.append((r - dr, c - dc))
            return path[::-1]
        for a, b in exits(grid[r][c], dr, dc):
            nxt = (r + a, c + b, a, b)
            if 0 <= nxt[0] < h and 0 <= nxt[1] < w and nxt not in came_from:
                came_from[nxt] = state
                frontier.append(nxt)
    return None


for position in solve(sys.stdin.read().split()):
    print(position)
