CC = g++
FLAGS = -std=c++14 -Wall

Maze: dungeon.cpp
	$(CC) $(FLAGS) -o Maze dungeon.cpp
