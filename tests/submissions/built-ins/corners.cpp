#include <fstream>
#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> maze;
std::vector<std::vector<bool>> seen;
int height, width;

bool walk(int y, int x) {
    if (y < 0 || x < 0 || y >= height || x >= width) return false;
    if (maze[y][x] == 'X' || seen[y][x]) return false;
    seen[y][x] = true;
    maze[y][x] = 'o';
    if (y == height - 1 && x == width - 1) return true;
    if (walk(y, x + 1) || walk(y + 1, x) || walk(y, x - 1) || walk(y - 1, x)) return true;
    maze[y][x] = '*';
    return false;
}

int main(int argc, char** argv) {
    if (argc != 2) return 84;
    std::ifstream file(argv[1]);
    for (std::string line; std::getline(file, line);) maze.push_back(line);
    height = maze.size();
    width = maze[0].size();
    seen.assign(height, std::vector<bool>(width));
    if (!walk(0, 0)) {
        std::cout << "no solution found\n";
        return 0;
    }
    for (const std::string& line : maze) std::cout << line << '\n';
}
