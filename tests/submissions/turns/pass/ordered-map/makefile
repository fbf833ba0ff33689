Maze: main.cpp maze.cpp maze.hpp
	g++ -Wall -pedantic -std=c++17 -g -O0 main.cpp maze.cpp -o Maze
