Maze: main.cpp maze_solver.hpp maze_parser.hpp
	$(CXX) -Wall -pedantic -std=c++17 -O1 -o Maze main.cpp
