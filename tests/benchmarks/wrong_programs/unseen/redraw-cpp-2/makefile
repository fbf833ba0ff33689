Maze: maze.cpp
	g++ -g -Wall -std=c++11 maze.cpp -o Maze
