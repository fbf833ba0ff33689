Maze: labyrinth.cpp
	g++ -std=c++17 -o Maze labyrinth.cpp
