SRCS := $(wildcard *.cpp)
CXXFLAGS := -Wall -pedantic -std=c++17 -O2

Maze: $(SRCS:.cpp=.o)
	$(CXX) $^ -o $@
