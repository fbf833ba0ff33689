CXXFLAGS = -Wall -pedantic -std=c++17 -g

Maze: main.o maze.o
	$(CXX) -o Maze main.o maze.o

main.o: maze.hpp
maze.o: maze.hpp

clean:
	rm -f Maze *.o
