# main.cpp and maze_parser.hpp are the course's, and are taken from the current directory.
CXXFLAGS = -std=c++17 -O2 -Wall -Wextra -pedantic
OBJECTS = main.o maze_solver.o

Maze: $(OBJECTS)
	$(CXX) $(LDFLAGS) -o $@ $(OBJECTS)

$(OBJECTS): maze.hpp maze_parser.hpp maze_solver.hpp

.PHONY: clean
clean:
	$(RM) Maze $(OBJECTS)
