CXXFLAGS = -std=c++17 -g -Wall

Maze: main.o maze_solver.o
	$(CXX) -o Maze main.o maze_solver.o
