EXE = Maze

$(EXE): main.cpp maze.hpp
	$(CXX) -Wall -pedantic -std=c++17 -g -o $(EXE) $<
