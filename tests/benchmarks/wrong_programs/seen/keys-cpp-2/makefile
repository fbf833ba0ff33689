all: Maze

Maze: keys.cpp
	g++ -Wall -g keys.cpp -o Maze
