#include <unistd.h>

#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "maze/families.hpp"
#include "maze/maze_text.hpp"
#include "suite/read_suite.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

struct GenOptions {
  std::string family;
  std::string suite;
  int rows = 10;
  int columns = 10;
  std::optional<std::uint64_t> seed;
};

// With no suite, a family that only walls has is enough to say so.
Kind kind_of(const GenOptions& options) {
  if (!options.suite.empty()) return read_suite(options.suite).kind;
  const auto family = std::ranges::find(families(), options.family, &Family::name);
  return family == families().end() ? Kind::turns : family->kind;
}

std::string family_list() {
  std::string list;
  for (const Family& family : families()) {
    list += formatted("{}  {:<13} {}\n", name_of(family.kind), family.name, family.summary);
  }
  return list;
}

ExitStatus gen(const GenOptions& options) {
  const Maze maze =
      generate(kind_of(options), options.family, options.rows, options.columns, options.seed.value_or(1));
  write_descriptor(STDOUT_FILENO, "the maze", to_text(maze));
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<GenOptions>();
  return {.name = "gen",
          .summary = "Print a generated maze",
          .options = {{"FAMILY", "", "One of the families below", &options->family, true},
                      {"--rows", "R", "The height (default: 10)", &options->rows},
                      {"--columns", "C", "The width (default: 10)", &options->columns},
                      {"--seed", "N", "The same seed gives the same maze everywhere (default: 1)",
                       &options->seed},
                      {"--suite", "NAME|FILE", "Make a maze of this suite's kind (default: turns)",
                       &options->suite}},
          .examples =
              "mazegrade gen random --rows 9 --columns 14 --seed 1\n"
              "mazegrade gen long-path --suite walls --rows 50 --columns 50 > long.txt\n\n" +
              family_list(),
          .run = [options] { return gen(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
