CXX = g++
CXXFLAGS = -std=c++17 -Wall -pedantic

Maze: main.cpp maze.hpp
	$(CXX) $(CXXFLAGS) main.cpp -o Maze
