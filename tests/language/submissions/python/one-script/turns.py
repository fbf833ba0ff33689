import sys
from collections import deque

rows = sys.stdin.read().split()
h, w = len(rows), len(rows[0])
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": [0], "R": [1], "U": [2], "L": [3], "?": [0, 1, 2, 3], "X": []}

entries = [(r, c, d) for r in range(h) for c, d in ((-1, 1), (w, 3))]
entries += [(r, c, d) for c in range(w) for r, d in ((-1, 2), (h, 0))]
parent = dict.fromkeys(entries)
queue = deque(entries)
path = []
while queue and not path:
    state = r, c, d = queue.popleft()
    cell = rows[r][c] if parent[state] else "S"
    if cell == "*":
        while state:
            path.append(state[:2])
            state = parent[state]
        break
    for turn in TURNS[cell]:
        e = (d + turn) % 4
        after = (r + STEP[e][0], c + STEP[e][1], e)
        if 0 <= after[0] < h and 0 <= after[1] < w and after not in parent:
            parent[after] = state
            queue.append(after)
for position in path[::-1]:
    print(position)
