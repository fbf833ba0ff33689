CXX=g++
CXXFLAGS=-Wall -pedantic -std=c++17 -g3
OBJ=main.o maze.o state.o

all: Maze

Maze: $(OBJ)
	$(CXX) $(CXXFLAGS) $(OBJ) -o Maze

%.o: %.cpp maze.hpp state.hpp
	$(CXX) $(CXXFLAGS) -c $<

clean:
	rm -f *.o Maze
