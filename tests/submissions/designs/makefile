Maze: main.cpp grid.hpp linear.hpp slow.hpp walls.hpp
	$(CXX) -std=c++17 $(CXXFLAGS) -o Maze main.cpp
