# List every object file here. make knows how to get NAME.o from NAME.cpp.
OBJECTS = main.o maze_solver.o
CXXFLAGS = -std=c++17 -g -Wall -Wextra -pedantic

Maze: $(OBJECTS)
	$(CXX) -o Maze $(OBJECTS)
$(OBJECTS): $(wildcard *.hpp)

.PHONY: clean
clean:
	$(RM) Maze $(OBJECTS)
