#include "maze/suite_case.hpp"

#include "maze/maze_text.hpp"
#include "maze/solve.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

std::string suite_case(std::string_view name, const Maze& maze) {
  const std::optional<Route> route = shortest_route(maze);
  return formatted("      - name: {}\n        maze: |\n          {}\n        expect: {}\n", name,
                   replace_all(trim(to_text(maze)), "\n", "\n          "),
                   route ? formatted("{{moves: {}}}", route->moves.size()) : "unsolvable");
}

std::string suite_case(std::string_view name, const MazeRecipe& recipe) {
  return formatted("      - name: {}\n        generate: {{family: {}, rows: {}, columns: {}, seed: {}}}\n",
                   name, recipe.family, recipe.rows, recipe.columns, recipe.seed);
}

}  // namespace mazegrade
