class Maze
