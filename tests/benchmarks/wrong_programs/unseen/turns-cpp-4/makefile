CXXFLAGS = -Wall -pedantic -std=c++17 -g

Maze: main.o maze.o
	g++ $(CXXFLAGS) -o Maze main.o maze.o

main.o maze.o: maze.hpp
