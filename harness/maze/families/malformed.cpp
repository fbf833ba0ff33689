#include "maze/families/malformed.hpp"

#include <algorithm>

#include "maze/palette.hpp"
#include "maze/random.hpp"
#include "maze/text/read.hpp"
#include "maze/text/write.hpp"

namespace mazegrade {
namespace {

// Takes the end away, or doubles it.
void spoil_end(Maze& maze, Position& given, const std::string& codes, std::size_t spare, bool doubles) {
  given.row = maze.rows;
  if (codes.empty()) return;
  if (doubles) {
    maze.cells[spare] = codes.front();
  } else {
    std::ranges::replace_if(
        maze.cells, [&](char code) { return codes.find(code) != std::string::npos; }, maze.cells[spare]);
  }
}

std::string spoilt_text(Maze maze, Flaw flaw, bool in_second_way, Random& random) {
  const Palette palette(maze.kind->movement);
  std::size_t spare = maze.cells.find_first_of(palette.floors, random.below(maze.cells.size()));
  if (spare == std::string::npos) spare = maze.cells.find_first_of(palette.floors);
  if (spare == std::string::npos) return to_text(maze);
  if (flaw == Flaw::start) spoil_end(maze, maze.start, palette.starts, spare, in_second_way);
  if (flaw == Flaw::goal)
    spoil_end(maze, maze.goal, palette.goals, spare,
              in_second_way && maze.kind->promises.goals == Goals::one);
  if (flaw == Flaw::cell) {
    const std::string_view strangers = in_second_way ? "qQ&%" : "%&Qq";
    maze.cells[spare] = strangers[strangers.find_first_not_of(maze.kind->movement.legend) % strangers.size()];
  }
  std::string text = to_text(maze);
  const std::size_t digit = text.find_first_of("0123456789");
  if (flaw == Flaw::header && digit != std::string::npos)
    text.replace(digit, text.find_first_not_of("0123456789", digit) - digit, "x");
  if (flaw == Flaw::shape) text.erase(text.size() - 2, 1);
  if (const std::size_t last = text.find_last_of("0123456789");
      flaw == Flaw::position && last != std::string::npos)
    text.insert(last + 1, "999");
  return text;
}

}  // namespace

std::optional<Input> with_flaw(const Maze& maze, std::uint64_t seed) {
  const std::vector<Flaw>& flaws = maze.kind->output.flaws_to_try;
  Random random(seed);
  for (std::size_t skipped = 0; skipped < flaws.size(); ++skipped) {
    const Flaw flaw = flaws[(seed + skipped) % flaws.size()];
    try {
      Input input =
          read_any_input(maze.kind, spoilt_text(maze, flaw, seed / flaws.size() % 2 == 1, random), "");
      if (input.flaw == flaw) return input;
    } catch (const BadMaze&) {
      continue;  // It came out with a flaw that has no answer.
    }
  }
  return std::nullopt;
}

}  // namespace mazegrade
