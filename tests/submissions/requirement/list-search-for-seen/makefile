CXXFLAGS = -g -Wall -pedantic -std=c++17

Maze: main.o
	g++ -o Maze main.o

main.o: maze.hpp
