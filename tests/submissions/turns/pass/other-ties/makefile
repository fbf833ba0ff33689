CPPFLAGS = -Wall -pedantic -std=c++17
LINK.o = $(LINK.cc)

Maze: main.o
	$(LINK.o) main.o -o $@
main.o: main.cpp maze.hpp
