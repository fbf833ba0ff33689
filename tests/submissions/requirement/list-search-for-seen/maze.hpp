#pragma once

#include <algorithm>
#include <iostream>
#include <list>
#include <string>
#include <vector>

namespace cs427_527
{
struct Step
{
    int row, column;
    char facing;  // one of ^ > v <
    int parent;

    bool operator==(const Step& rhs) const { return row == rhs.row && column == rhs.column && facing == rhs.facing; }
    friend std::ostream& operator<<(std::ostream& o, const Step& s) { return o << "(" << s.row << ", " << s.column << ")"; }
};

class Maze
{
    const std::vector<std::string> layout;
    const int numRows, numColumns;
    std::vector<Step> explored;

    void explore(int index, char facing)
    {
        Step s = explored[index];
        s = {s.row + (facing == 'v') - (facing == '^'), s.column + (facing == '>') - (facing == '<'), facing, index};
        if (s.row < 0 || s.column < 0 || s.row >= numRows || s.column >= numColumns)
            return;
        if (std::find(explored.begin(), explored.end(), s) == explored.end())
            explored.push_back(s);
    }

public:
    Maze(const std::vector<std::string>& l) : layout{l}, numRows(l.size()), numColumns(l[0].size()) {}

    std::list<Step> shortestPath()
    {
        for (int r = 0; r < numRows; ++r)
            explored.insert(explored.end(), {{r, -1, '>', -1}, {r, numColumns, '<', -1}});
        for (int c = 0; c < numColumns; ++c)
            explored.insert(explored.end(), {{-1, c, 'v', -1}, {numRows, c, '^', -1}});

        const std::string compass = "^>v<^>v", turns = "SRUL";
        std::list<Step> route;
        for (int i = 0; i < int(explored.size()) && route.empty(); ++i)
        {
            const Step s = explored[i];
            const char symbol = s.parent < 0 ? 'S' : layout[s.row][s.column];
            if (symbol == '*')
                for (int at = i; at >= 0; at = explored[at].parent)
                    route.push_front(explored[at]);
            for (char turn : turns)
                if (symbol == turn || symbol == '?')
                    explore(i, compass[compass.find(s.facing) + turns.find(turn)]);
        }
        return route;
    }
};
}
