import sys
from queue import Queue


def parse(text):
    lines = text.rstrip().splitlines()
    try:
        rows, cols = [int(x) for x in lines[0].split()]
    except (ValueError, IndexError):
        return None
    body = [line.rstrip() for line in lines[1:]]
    everything = "".join(body)
    if len(body) != rows or any(len(line) != cols for line in body):
        return None
    if everything.count("S") != 1 or everything.count("F") != 1:
        return None
    return [list(line) for line in body]


def mark_path(maze):
    rows, cols = len(maze), len(maze[0])
    start = next((r, row.index("S")) for r, row in enumerate(maze) if "S" in row)
    prev = {start: None}
    todo = Queue()
    todo.put(start)
    while not todo.empty():
        r, c = todo.get()
        if maze[r][c] == "F":
            r, c = prev[r, c]
            while (r, c) != start:
                maze[r][c] = "*"
                r, c = prev[r, c]
            return True
        for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            if nr in range(rows) and nc in range(cols) and maze[nr][nc] != "#" and (nr, nc) not in prev:
                prev[nr, nc] = (r, c)
                todo.put((nr, nc))
    return False


maze = parse(sys.stdin.read())
if maze is None:
    print("Invalid maze.")
elif mark_path(maze):
    print(len(maze[0]), len(maze))
    for row in maze:
        print("".join(row))
else:
    print("No path could be found!")
