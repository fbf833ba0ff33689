import sys


def read_maze(filename):
    maze = []
    for line in open(filename):
        if line.strip():
            maze.append(list(line.strip()))
    return maze


def find_route(maze):
    last = (len(maze) - 1, len(maze[0]) - 1)
    if maze[0][0] == "X":
        return None
    stack = [(0, 0)]
    origin = {(0, 0): None}
    while len(stack) > 0:
        spot = stack.pop()
        if spot == last:
            route = []
            while spot:
                route.append(spot)
                spot = origin[spot]
            return route
        for dy, dx in [(1, 0), (0, 1)]:
            y, x = spot[0] + dy, spot[1] + dx
            if y < 0 or x < 0 or y > last[0] or x > last[1]:
                continue
            if maze[y][x] == "*" and (y, x) not in origin:
                origin[(y, x)] = spot
                stack.append((y, x))
    return None


maze = read_maze(sys.argv[1])
route = find_route(maze)
if route is None:
    print("no solution found")
else:
    for y, x in route:
        maze[y][x] = "o"
    print("\n".join("".join(row) for row in maze))
