CXXFLAGS=-Wall -pedantic -std=c++17 -g
all: Maze
Maze: main.o maze.o
	$(CXX) -o $@ $^
clean:
	rm -f Maze *.o
