all: Maze
Maze: maze.hpp main.cpp
	c++ -Wall -pedantic -std=c++17 -g main.cpp -o Maze
clean:
	rm Maze
