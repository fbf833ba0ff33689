CXX = g++
CXXFLAGS = -Wall -pedantic -std=c++17 -g

Maze: labyrinth.o
	$(CXX) $(CXXFLAGS) -o Maze labyrinth.o

clean:
	rm -f Maze *.o
