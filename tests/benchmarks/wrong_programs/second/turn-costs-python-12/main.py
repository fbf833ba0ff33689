import sys
from heapq import heappush, heappop

# east, south, west, north
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def find(grid, letter):
    for y, row in enumerate(grid):
        if letter in row:
            return y, row.index(letter)


def lowest_score(grid):
    y, x = find(grid, "S")
    heap = [(0, y, x, 0)]
    closed = set()
    while heap:
        score, y, x, facing = heappop(heap)
        if grid[y][x] == "E":
            return score
        if (y, x) in closed:
            continue
        closed.add((y, x))
        for new, (dy, dx) in enumerate(STEPS):
            if grid[y + dy][x + dx] == "#":
                continue
            turns = min((new - facing) % 4, (facing - new) % 4)
            heappush(heap, (score + 1 + 1000 * turns, y + dy, x + dx, new))


print(lowest_score(sys.stdin.read().split()))
