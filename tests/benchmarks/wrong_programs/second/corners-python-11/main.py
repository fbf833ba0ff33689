import sys


def readMaze():
    maze = []
    for line in sys.stdin:
        if line.strip() != "":
            maze.append(list(line[:-1]))
    return maze


def findPath(maze):
    lastRow = len(maze) - 1
    lastCol = len(maze[0]) - 1
    if maze[0][0] == "X":
        return False
    stack = [(0, 0)]
    maze[0][0] = "o"
    while len(stack) > 0:
        row, col = stack[-1]
        if row == lastRow and col == lastCol:
            return True
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if 0 <= r <= lastRow and 0 <= c <= lastCol and maze[r][c] == "*":
                maze[r][c] = "o"
                stack.append((r, c))
                break
        else:
            maze[row][col] = "-"
            stack.pop()
    return False


maze = readMaze()
if findPath(maze):
    for row in maze:
        print("".join(row).replace("-", "*"))
else:
    print("no solution found")
