#pragma once

#include <string>
#include <vector>

namespace cs427_527 {
class Maze {
public:
    Maze(const std::vector<std::string>&);
    const std::vector<std::string>& shortestPath() const { return solution; }

private:
    std::vector<std::string> solution;  // found once, by the constructor
};
}
