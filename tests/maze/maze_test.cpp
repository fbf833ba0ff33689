#include <algorithm>
#include <map>
#include <set>

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "maze/shrink.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade {
namespace {

using namespace std::string_literals;

const std::string walls_head = "Rows: 2\nColumns: 3\nStart: (0,0)\nFinish: (1,2)\n";
const std::string walls_example = walls_head + "(0,0)\n(0,1)\n(1,1)\n(1,2)\n";

std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "nothing was refused";
}

// The mazes of a family in many shapes, each under 16 seeds.
void for_each_maze(const Kind& kind, std::string_view name, const std::function<void(const Maze&)>& check) {
  const std::vector<Family> families = families_of(kind);
  const int least = std::ranges::find(families, name, &Family::name)->least_side;
  for (const auto& [high, wide] : {std::pair{least, least}, {least, 9}, {12, least}, {7, 8}, {13, 10}}) {
    const int rows = std::max(high, least);
    const int columns = std::max(wide, least);
    for (int seed = 0; seed < 16; ++seed) {
      const Maze maze = generate(kind, name, rows, columns, seed);
      INFO(name << " with seed " << seed << ":\n" << to_text(maze));
      REQUIRE((maze.rows == rows && maze.columns == columns));
      check(maze);
    }
  }
}

// Those that were made for just the rules of the first two handouts.
std::vector<std::pair<Kind, std::string_view>> special_families() {
  std::vector<std::pair<Kind, std::string_view>> found;
  for (const Kind& kind : {turns(), walls()}) {
    for (const Family& family : families_of(kind)) {
      if (!family.is_general) found.emplace_back(kind, family.name);
    }
  }
  return found;
}

// Zero for a tree.
std::ptrdiff_t loops_in(const Maze& maze) {
  std::ptrdiff_t links = 0;
  for (Position at; at.row < maze.rows; ++at.row) {
    for (at.column = 0; at.column < maze.columns; ++at.column) {
      for (const Position next : {step(at, Direction::right), step(at, Direction::down)}) {
        if (maze.contains(next) && maze[at] == '.' && maze[next] == '.') ++links;
      }
    }
  }
  return links - std::ranges::count(maze.cells, '.') + 1;
}

}  // namespace

TEST_CASE("a maze as people save it reads like the clean one") {
  for (const char* text : {"LS?\nUX*", "LS?\r\nUX*\r\n", "LS?\rUX*\r", "\n  ls? \t\n  ux*\n\n \n"}) {
    CHECK(to_text(read_maze(text, "m")) == "LS?\nUX*\n");
  }
  for (const std::string& text :
       {replace_all(walls_example, "\n", " \r\n"), replace_all(walls_example, ",", ", ") + "\n(0,1)",
        "FINISH:(1,2)\ncols : 3\n\nstart: ( 0 , 0 )\nrows:\t02\n\n(1,2)\n(1,1)\n(0,1)\n(0,0)\n\n"s}) {
    CHECK(to_text(read_maze(text, "m")) == walls_example);
  }
}

TEST_CASE("a bad maze is refused with its line, the cause and a fix") {
  const std::vector<std::pair<std::string, std::string>> mazes{
      {" \n\n", "m:1: the maze is empty"},
      {"SS\nS\n", "m:2: this row has 1 cell, but the first has 2"},
      {"SS\n\nSS\n", "m:2: there is a blank line inside the maze"},
      {"SS\nS S\n", "m:2: \" \", character 2 of the row, is not a cell"},
      {"S∗S", "m:1: \"∗\", character 2"},
      {"S\0\x1b"s, R"(m:1: "\x00", character 2)"},
      {"(0,0)\n", "m:1: \"(0,0)\" does not belong here\nhelp: a walls maze needs a line like \"Rows: ROWS\""},
      {"Rows: 1\nCols: 1\nStart: (0,0)\n(0,0)",
       "m:4: \"(0,0)\" does not belong here\nhelp: a walls maze needs a line like \"Finish: ("},
      {"Rows: 1\nHeight: 1", "m:2: \"Height: 1\" does not belong here"},
      {"Cols: 1\nColumns: 1", "m:2: \"Columns: 1\" does not belong here"},
      {"Rows: 0", "m:1: 0 is not a whole number from 1 up"},
      {"Rows: -2", "m:1: -2 is not a whole number"},
      {"Rows:", "m:1: \"Rows:\" does not belong here"},
      {"Rows: 99999999999999999999999", "m:1: the maze has more than the limit of 25000000 cells"},
      {"Rows: 65536\nCols: 65536", "m:2: the maze has more than the limit"},
      {std::string(max_cells + 1, 'S'), "m:1: the maze has more than the limit"},
      {walls_head + "0,0",
       "m:5: \"0,0\" does not belong here\nhelp: a walls maze needs a line like \"(ROW,COLUMN)\""},
      {walls_head + "(2,0)", "m:5: this position is outside the maze"},
      {walls_head + "(0,4294967296)", "m:5: this position is outside the maze"},
      {walls_head + "(0,0)", "m:4: the goal is a wall"},
      {"Start: (-1,0)\nFinish: (0,0)\nRows: 1\nCols: 1\n(0,0)", "m:1: the start is outside"},
      {"2 3\nA.B\n", "m:2: the maze ends after 1 row, but its height is 2"},
      {"2 3\nA.B\n.A.\n", "m:3: the maze has a second start"},
      {"1 3\nA.B\n...\n", "m:3: \"...\" comes after the end of the maze"}};
  for (const auto& maze : mazes) {
    const std::string refusal = refusal_of([&] { read_maze(maze.first, "m"); });
    CHECK_SAYS(refusal, maze.second);
    CHECK_SAYS(refusal, "\nhelp: ");
  }
}

TEST_CASE("an unknown family or an impossible size is refused") {
  CHECK_SAYS(refusal_of([] { generate(walls(), "spiral", 5, 5, 1); }), "the families are random, loop-free");
  CHECK_SAYS(refusal_of([] { generate(turns(), "crossings", 3, 9, 1); }), "at least 4 x 4");
  CHECK_SAYS(refusal_of([] { generate(turns(), "random", 65536, 65536, 1); }), "more than the limit");
}

// A course's hidden cases are made from seeds, so a family must never change. A new idea is a new family.
TEST_CASE("every family gives the same bytes everywhere, and they read back") {
  const std::map<std::string, std::string> golden{
      {"turns random", "cb387fe12bc6"},       {"turns ties", "9512585601e3"},
      {"turns crossings", "8fbf3b6dd956"},    {"turns turn-back", "714d6c751b9b"},
      {"turns near-miss", "adcef9db425c"},    {"turns many-goals", "ef0899cde3a6"},
      {"turns one-entry", "9b9f2d7bcf87"},    {"turns corridor", "4457b38f43f7"},
      {"turns open-field", "2ce66ec0354f"},   {"turns long-path", "86adc13b6425"},
      {"turns many-entries", "e385c182dd2f"}, {"turns unsolvable", "e58b5b0e177d"},
      {"walls random", "3628244b5c5e"},       {"walls loop-free", "9ff0d6a2960e"},
      {"walls loops", "7d97b8f0c730"},        {"walls cut-off", "f3b1391e81d9"},
      {"walls same-cell", "b3403460a92d"},    {"walls far-corner", "46009a67c6b8"},
      {"walls open-field", "80f14c807271"},   {"walls long-path", "6ff8fcea349f"},
      {"walls unsolvable", "91ea77692d76"},   {"turns forks", "2db98a151982"},
      {"turns one-door", "373a0ee2c346"},     {"turns short-entries", "fba7b198aca7"},
      {"walls forks", "6621ad28458d"}};
  for (const auto& [kind, family] : special_families()) {
    std::string texts;
    for_each_maze(kind, family, [&](const Maze& maze) {
      REQUIRE(read_maze(to_text(maze), "m") == maze);
      texts += to_text(maze);
    });
    const std::string name = formatted("{} {}", kind->name, family);
    CHECK(name + ' ' + hash_of({texts}).substr(0, 12) ==
          name + ' ' + (golden.contains(name) ? golden.at(name) : ""));
  }
}

TEST_CASE("each family is what its name says") {
  for (const auto& [kind, family] : special_families()) {
    const bool solvable = family != "near-miss" && family != "unsolvable" && family != "cut-off";
    for_each_maze(kind, family,
                  [&](const Maze& maze) { CHECK(shortest_route(maze).has_value() == solvable); });
  }
  for_each_maze(turns(), "crossings", [](const Maze& maze) {
    const Path path = shortest_path(maze);
    CHECK(std::ranges::any_of(path, [&](Position at) { return std::ranges::count(path, at) > 1; }));
  });
  for_each_maze(turns(), "long-path", [](const Maze& maze) {
    CHECK(std::ssize(shortest_path(maze)) == (maze.rows - 2) * (maze.columns - 2) + 2);
  });
  for_each_maze(walls(), "long-path",
                [](const Maze& maze) { CHECK(2 * shortest_path(maze).size() >= maze.cells.size()); });
  for_each_maze(walls(), "loop-free", [](const Maze& maze) { CHECK(loops_in(maze) == 0); });
  for_each_maze(walls(), "forks", [](const Maze& maze) { CHECK(loops_in(maze) == 0); });
  for_each_maze(turns(), "one-door", [](const Maze& maze) {
    CHECK(std::ranges::count(maze.cells, '*') >= std::ssize(maze.cells) / 32);
    CHECK(std::ssize(shortest_path(maze)) > std::max(maze.rows, maze.columns) / 3);
  });
  for_each_maze(turns(), "short-entries", [](const Maze& maze) { CHECK(shortest_path(maze).size() <= 4); });
  for_each_maze(walls(), "loops", [](const Maze& maze) { CHECK(loops_in(maze) > 0); });
  for_each_maze(walls(), "same-cell", [](const Maze& maze) { CHECK(shortest_path(maze).size() == 1); });

  std::set<std::pair<Direction, int>> ways_in;
  for (int seed = 5; seed < 5 + 16; ++seed) {
    const Path path = shortest_path(generate(turns(), "one-entry", 5, 5, seed));
    const bool is_corner = path[1].row % 4 == 0 && path[1].column % 4 == 0;
    ways_in.emplace(direction_between(path[0], path[1]), is_corner ? path[1].row * 5 + path[1].column : -1);
  }
  CHECK(ways_in.size() == 12);
}

TEST_CASE("no order of headings or of turns picks the path at every fork") {
  const Kind kind = GENERATE(turns(), walls());
  for_each_maze(kind, "forks", [](const Maze& maze) {
    const Path path = shortest_path(maze);
    const auto follows = [&](const std::array<Direction, 4>& order, bool is_relative) {
      for (std::size_t at = 1; at + 1 < path.size(); ++at) {
        const Direction arrived = direction_between(path[at - 1], path[at]);
        for (Direction way : order) {
          if (is_relative) way = turned(arrived, static_cast<int>(way));
          const Position to = step(path[at], way);
          if (to == path[at + 1]) break;
          const bool is_open = maze.contains(to) && maze[to] != '#' && maze[to] != 'X';
          if (is_open && to != path[at - 1] && is_among(way, Moves(maze).ways_out({path[at], arrived})))
            return false;
        }
      }
      return true;
    };
    std::array order = orthogonal;
    int followers = 0;
    for (bool more = true; more; more = std::ranges::next_permutation(order).found)
      followers += follows(order, false) || follows(order, true) ? 1 : 0;
    CHECK(followers == 0);
  });
}

TEST_CASE("a pattern is read up to its first whole list, which holds no number") {
  const Slot list = GENERATE(Slot::positions, Slot::grid, Slot::comments);
  Values values;
  std::string_view text = "3 4";
  CHECK_FALSE(take(Pattern{{Slot::rows}, {Slot::text, " "}, {list}}, text, values, Leeway::typing));
  CHECK(values[Slot::rows] == 3);
  CHECK(text == "4");
}

TEST_CASE("shrinking keeps the property, gives only well-formed mazes, and stops when told") {
  for (const Kind& kind : {turns(), walls()}) {
    int tries = 0;
    const auto is_long = [&](const Input& input) {
      const Maze& maze = input.mazes.at(0);
      ++tries;
      REQUIRE(read_maze(to_text(maze), "m") == maze);
      return shortest_path(maze).size() >= 5;
    };
    const Maze large = generate(kind, "random", 30, 40, 1);
    const Input small = shrink(large, is_long, [] { return false; });
    CHECK(is_long(small));
    CHECK(small.cell_count() <= 25);
    tries = 0;
    shrink(large, is_long, [&] { return tries == 3; });
    CHECK(tries == 3);
  }
}

}  // namespace mazegrade
