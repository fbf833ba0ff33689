from collections import deque

MOVES = [("U", -1, 0), ("R", 0, 1), ("D", 1, 0), ("L", 0, -1)]


def main():
    n, m = map(int, input().split())
    grid = [input().strip() for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if grid[i][j] == "A":
                start = (i, j)

    back = {}
    visited = [start]
    q = deque([start])
    end = None
    while q:
        i, j = q.popleft()
        if grid[i][j] == "B":
            end = (i, j)
            break
        for letter, di, dj in MOVES:
            y, x = i + di, j + dj
            if 0 <= y < n and 0 <= x < m and grid[y][x] != "#" and (y, x) not in visited:
                visited.append((y, x))
                back[(y, x)] = ((i, j), letter)
                q.append((y, x))

    if end is None:
        print("NO")
        return
    route = []
    while end != start:
        end, letter = back[end]
        route.append(letter)
    route.reverse()
    print("YES")
    print(len(route))
    print("".join(route))


main()
