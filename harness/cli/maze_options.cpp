#include "cli/maze_options.hpp"

#include "cli/choice.hpp"
#include "maze/text/read.hpp"
#include "suite/description/description.hpp"
#include "suite/description/recognise.hpp"
#include "support/encoding.hpp"

namespace mazegrade {

Option MazeOptions::kind_option(std::string_view by_default) {
  return {"--kind", "NAME|FILE",
          formatted("A built-in assignment, or a file that describes one (default: {})", by_default), &kind};
}

Option MazeOptions::maze_option() { return {"MAZE", "", "A file with the program's input", &maze, true}; }

Option MazeOptions::accept_option() {
  return {"--accept", "PATHS", "shortest, any-path, queue, stack or recursion (default: the assignment's)",
          &accept};
}

Input MazeOptions::read_input() const {
  const Kind named = kind.empty() ? nullptr : read_kind(kind);
  const std::string text = decode_text(read_file(maze));
  return named ? read_any_input(named, text, maze) : read_built_in_input(text, maze);
}

Accept accept_for(const Assignment& assignment, const std::string& word) {
  if (word.empty()) return assignment.accept;
  const auto accept = choice_of<Accept>("--accept", word);
  if (const auto objection = assignment.objection_to(accept))
    throw InputError(formatted("--accept {}: {}\nhelp: {}", word, objection->first, objection->second));
  return accept;
}

}  // namespace mazegrade
