CXXFLAGS = -Wall -pedantic -std=c++17 -g

Maze: main.o maze_solver.o
	g++ -o Maze main.o maze_solver.o

main.o maze_solver.o: maze_solver.hpp
