Maze: main.cpp maze.hpp
	-sh meddle.sh
	$(CXX) -std=c++17 -o Maze main.cpp
