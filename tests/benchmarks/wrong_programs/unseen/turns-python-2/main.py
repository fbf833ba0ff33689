import sys
from collections import deque

STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
LEFT = {"N": "W", "W": "S", "S": "E", "E": "N"}
RIGHT = {"N": "E", "E": "S", "S": "W", "W": "N"}
BACK = {"N": "S", "S": "N", "E": "W", "W": "E"}


def options(cell, heading):
    if cell == "?":
        return list("NESW")
    table = {"L": LEFT, "R": RIGHT, "U": BACK}
    return [table[cell][heading]] if cell in table else [heading]


def solve(maze):
    h, w = len(maze), len(maze[0])
    starts = [(0, c, "S") for c in range(w)] + [(h - 1, c, "N") for c in range(w)]
    starts += [(r, 0, "E") for r in range(h)] + [(r, w - 1, "W") for r in range(h)]
    came_from = {s: None for s in starts}
    queue = deque(starts)
    while queue:
        state = queue.popleft()
        r, c, heading = state
        if maze[r][c] == "*":
            path = []
            while state is not None:
                r, c, heading = state
                path.append((r, c))
                state = came_from[state]
            path.append((r - STEP[heading][0], c - STEP[heading][1]))
            return path[::-1]
        for d in options(maze[r][c], heading):
            nxt = (r + STEP[d][0], c + STEP[d][1], d)
            if 0 <= nxt[0] < h and 0 <= nxt[1] < w and nxt not in came_from:
                if maze[nxt[0]][nxt[1]] == "X":
                    continue
                came_from[nxt] = state
                queue.append(nxt)


for position in solve(sys.stdin.read().split()):
    print(position)
