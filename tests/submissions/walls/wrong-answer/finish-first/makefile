Maze: main.cpp maze_solver.hpp
	g++ -Wall -pedantic -std=c++17 -g -o Maze main.cpp
