COURSE = /c/cs427/hw4/Required
CXXFLAGS = -Wall -pedantic -std=c++17 -g -I. -I$(COURSE)
VPATH = $(COURSE)

Maze: main.o
	$(CXX) -o $@ $^

main.o: main.cpp maze.hpp
