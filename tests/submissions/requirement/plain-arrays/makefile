CC=g++
CFLAGS=-Wall -pedantic -std=c++17 -g
Maze: main.cpp maze.cpp
	$(CC) $(CFLAGS) -o Maze main.cpp maze.cpp
