import sys
from collections import deque

AROUND = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def minutes(cells, start):
    dist = {start: 0}
    line = deque([start])
    while line:
        z, y, x = here = line.popleft()
        if cells[here] == "E":
            return dist[here]
        for dz, dy, dx in AROUND:
            step = (z + dz, y + dy, x + dx)
            if cells.get(step, "#") != "#" and step not in dist:
                dist[step] = dist[here] + 1
                line.append(step)
    return -1


def main():
    data = deque(sys.stdin.read().split())
    cells = {}
    while True:
        levels, rows, columns = (int(data.popleft()) for _ in range(3))
        if levels == 0:
            break
        for z in range(levels):
            for y in range(rows):
                for x, ch in enumerate(data.popleft()):
                    cells[z, y, x] = ch
                    if ch == "S":
                        start = (z, y, x)
        answer = minutes(cells, start)
        if answer >= 0:
            print("Escaped in {} minute(s).".format(answer))
        else:
            print("Trapped!")


main()
