#include "suite/description/recognise.hpp"

#include "maze/text/read.hpp"
#include "suite/description/description.hpp"
#include "support/format.hpp"

namespace mazegrade {

Input read_built_in_input(std::string_view text, std::string_view file) {
  std::optional<BadMaze> furthest;
  for (const std::string& name : built_in_kinds()) {
    try {
      return read_input(read_kind(name), text, file);
    } catch (const BadMaze& bad) {
      if (!furthest || bad.progress > furthest->progress) furthest = bad;
    }
  }
  throw InputError(furthest.value().what() +
                   std::string("\nhelp: --kind names the assignment, if it is another"));
}

Input read_input_for(const Kind& kind, std::string_view text, std::string_view file, int first_line,
                     bool may_be_malformed) try {
  return (may_be_malformed ? read_any_input : read_input)(kind, text, file, first_line);
} catch (const BadMaze& bad) {
  Kind other;
  try {
    other = read_built_in_input(text, file).kind;
  } catch (const InputError&) {
    throw bad;
  }
  throw InputError(formatted("{}\nhelp: this reads as a maze for {}, but the suite's kind is {}", bad.what(),
                             other->name, kind->name));
}

}  // namespace mazegrade
