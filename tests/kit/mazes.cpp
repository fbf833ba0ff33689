#include "kit/mazes.hpp"

#include "suite/description/description.hpp"
#include "suite/description/recognise.hpp"

namespace mazegrade {

Kind turns() { return read_kind("turns"); }
Kind walls() { return read_kind("walls"); }
Kind described(std::string_view yaml) { return kind_described(yaml, "own.yaml"); }

Maze read_maze(std::string_view text, std::string_view file) {
  return read_built_in_input(text, file).mazes.at(0);
}

Maze fresh_maze(const Kind& kind, std::uint64_t seed, std::uint64_t index, int side) {
  return FreshInputs(kind, seed).at(index, side).input.mazes.at(0);
}

Path shortest_path(const Maze& maze) {
  const std::optional<Route> route = shortest_route(maze);
  return route ? stops_of(Moves(maze), *route) : Path();
}

std::string to_text(const Path& path) {
  std::string text;
  for (const Position at : path)
    text += '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ")\n";
  return text;
}

}  // namespace mazegrade
