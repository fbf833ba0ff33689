CC = g++
CXXFLAGS = -Wall -pedantic -std=c++17 -g

Maze: main.o maze.o
	$(CC) $(CXXFLAGS) -o $@ $^

main.o: maze.hpp
maze.o: maze.hpp
