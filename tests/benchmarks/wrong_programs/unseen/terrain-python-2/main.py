import heapq
import sys

tokens = iter(sys.stdin.read().split())
costs = {}
for _ in range(int(next(tokens))):
    tile = next(tokens)
    costs[tile] = int(next(tokens))
height, width = int(next(tokens)), int(next(tokens))
world = [[next(tokens) for _ in range(width)] for _ in range(height)]
start = (int(next(tokens)), int(next(tokens)))
goal = (int(next(tokens)), int(next(tokens)))


def neighbours(r, c):
    around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(a, b) for a, b in around if 0 <= a < height and 0 <= b < width]


best = {start: 0}
parent = {}
frontier = [(0, start)]
while frontier:
    d, here = heapq.heappop(frontier)
    if here == goal:
        break
    for there in neighbours(*here):
        total = d + costs[world[here[0]][here[1]]]
        if there not in best or total < best[there]:
            best[there] = total
            parent[there] = here
            frontier.append((total, there))

path = [goal]
node = parent[goal]
while node != start:
    path.append(node)
    node = parent[node]
path.append(start)
print(best[goal])
for r, c in reversed(path):
    print(r, c)
