Maze: main.cpp maze.hpp
	g++ -Wall -pedantic -std=c++17 -g -o Maze main.cpp
