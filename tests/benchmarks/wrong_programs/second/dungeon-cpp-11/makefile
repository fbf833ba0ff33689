CXX = g++
CXXFLAGS = -Wall -pedantic -std=c++17 -g

Maze: dungeon.o
	$(CXX) $(CXXFLAGS) -o Maze dungeon.o

clean:
	rm -f Maze *.o
