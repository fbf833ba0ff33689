// Mistakes in the search itself.
#include <algorithm>

#include "mistakes/mistakes.hpp"

namespace mazegrade {
namespace {

void keep_goal(Maze& maze, std::size_t index) {
  if (index == std::string::npos) return;
  std::ranges::replace(maze.cells, '*', 'X');
  maze.cells[index] = '*';
}

}  // namespace

std::vector<Mistake> searching_mistakes() {
  return {
      {"not-breadth-first",
       "the search seems to follow one way as far as it goes; to find a shortest path, try nearer cells "
       "before farther ones",
       {{"first-found", {.depth_first = true, .entries = EntryOrder::all_at_once}},
        {"from-each-entry", {.depth_first = true, .entries = EntryOrder::one_by_one}}},
       Kind::turns},
      {"not-breadth-first",
       "the first path found seems to be kept, but where there are loops another may be shorter",
       just({.depth_first = true}), Kind::walls},
      {"visited-ignores-heading",
       "a cell seems to count as seen whichever way it was entered, but from another heading it can lead "
       "somewhere new",
       just({.remembers = Remembers::cells}), Kind::turns},
      {"parent-overwritten",
       "a place that is already waiting in the queue seems to be given a new, longer way there: check when a "
       "place starts to count as seen",
       just({.overwrites_parents = true, .entries = EntryOrder::all_at_once}), Kind::turns},
      {"first-entry-wins",
       "each path seems to be the best from its own entry, but another entry has a shorter one: all have to "
       "be compared",
       just({.entries = EntryOrder::until_one_works}), Kind::turns},
      {"visited-kept-between-entries",
       "the entries seem to be searched one after another, with what an earlier one saw blocking a later "
       "one's shorter path",
       just({.entries = EntryOrder::with_shared_memory}), Kind::turns},
      {"one-goal-only",
       "only one * seems to count as a goal, but a maze may have many, and the nearest wins",
       {{"first", {.misread = [](Maze& maze) { keep_goal(maze, maze.cells.find('*')); }}},
        {"last", {.misread = [](Maze& maze) { keep_goal(maze, maze.cells.rfind('*')); }}}},
       Kind::turns},
      {"edge-goal-missed",
       "a goal seems to be noticed only after a move on the board, but the first cell may be one",
       just({.sees_goal_in_first_cell = false}), Kind::turns},
      {"start-is-finish", "the finish seems to be noticed only after a move, but the start may be the finish",
       just({.sees_goal_in_first_cell = false}), Kind::walls},
      {"no-visited-set",
       "the search seems to go round in circles: it has to remember where it has already been",
       just({.remembers = Remembers::nothing})},
      {"only-previous-cell-remembered",
       "the search seems to avoid only the cell that it has just left, so it goes round any loop for ever",
       just({.remembers = Remembers::previous_cell}), Kind::walls},
      {"fixed-capacity",
       {},
       {{"grid-of-100", {.longest_side = 100}, MazeRecipe{"long-path", 3, 101}},
        {"grid-of-1024", {.longest_side = 1024}, MazeRecipe{"long-path", 3, 1025}},
        {"path-of-1024", {.longest_path = 1024}, MazeRecipe{"long-path", 50, 50}}}},
      {"deep-recursion",
       {},
       {{"", {.longest_path = 65'536}, MazeRecipe{"long-path", 260, 260}}},
       Kind::turns},
  };
}

}  // namespace mazegrade
