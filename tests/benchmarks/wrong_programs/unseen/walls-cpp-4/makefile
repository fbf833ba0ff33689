Maze: main.cpp maze_solver.hpp
	g++ -std=c++17 -Wall -g -o Maze main.cpp
