CXXFLAGS += -Wall -pedantic -std=c++17 -g
objects = main.o maze.o
Maze : $(objects)
	$(CXX) -o Maze $(objects)
$(objects) : maze.hpp
