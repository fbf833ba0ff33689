CXXFLAGS=-Wall -pedantic -std=c++17
Maze: main.o
	$(CXX) main.o -o Maze
main.o: maze.hpp maze_solver.hpp
