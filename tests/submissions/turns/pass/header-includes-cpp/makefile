# maze.hpp pulls in both .cpp files, so there is only one thing to compile
FLAGS = -Wall -pedantic -std=c++17 -g

Maze: main.o
	g++ ${FLAGS} -o Maze main.o

main.o: main.cpp maze.hpp maze.cpp digraph.hpp digraph.cpp
	g++ ${FLAGS} -c main.cpp
