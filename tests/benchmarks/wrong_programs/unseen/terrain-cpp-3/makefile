CXXFLAGS = -Wall -std=c++17
Maze: dijkstra.o
	$(CXX) dijkstra.o -o Maze
