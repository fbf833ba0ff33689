Maze: slide.cpp
	$(CXX) -std=c++17 -Wall -o $@ $<
