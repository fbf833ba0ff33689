# main.cpp is the course's, and is taken from the current directory.
CXXFLAGS = -std=c++17 -O2 -Wall -Wextra -pedantic

Maze: main.o maze.o
	$(CXX) $(LDFLAGS) -o $@ $^

main.o maze.o: maze.hpp

.PHONY: clean
clean:
	$(RM) Maze *.o
