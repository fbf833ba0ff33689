#include <unistd.h>

#include <algorithm>
#include <memory>

#include "cli/maze_options.hpp"
#include "maze/families.hpp"
#include "maze/text/write.hpp"
#include "suite/description/description.hpp"
#include "suite/read_suite.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

struct GenOptions : MazeOptions {
  std::string family;
  std::string suite;
  MazeSpec spec{.rows = 10, .columns = 10};
  std::optional<std::uint64_t> seed;
};

// With no other word on it, a family that was made for one built-in's rules is enough to say which.
Kind kind_of(const GenOptions& options) {
  if (!options.kind.empty() && !options.suite.empty())
    throw InputError("there is both --kind and --suite\nhelp: name one of them");
  if (!options.kind.empty()) return read_kind(options.kind);
  if (!options.suite.empty()) {
    if (Kind kind = read_suite(options.suite).kind) return kind;
    throw InputError(formatted("{}: has no `kind`, so no maze can be made for it", options.suite));
  }
  const auto is_its_own = [&](const Family& family) {
    return family.name == options.family && !family.is_general;
  };
  for (const std::string& name : built_in_kinds()) {
    if (std::ranges::any_of(families_of(read_kind(name)), is_its_own)) return read_kind(name);
  }
  return read_kind(default_kind);
}

std::string family_list(const Kind& kind) {
  std::string list;
  for (const Family& family : families_of(kind))
    list += formatted("{:<14} {}\n", family.name, family.summary);
  return list;
}

ExitStatus gen(GenOptions& options) {
  const Kind kind = kind_of(options);
  options.spec.family = options.family;
  options.spec.seed = options.seed.value_or(1);
  write_descriptor(STDOUT_FILENO, "the maze",
                   options.family == "list" ? family_list(kind) : file_of(generate(kind, options.spec)));
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<GenOptions>();
  return {
      .name = "gen",
      .summary = "Print a generated maze",
      .options = {{"FAMILY", "", "Such as random or long-path; `list` prints those that the assignment has",
                   &options->family, true},
                  {"--rows", "R", "The height (default: 10)", &options->spec.rows},
                  {"--columns", "C", "The width (default: 10)", &options->spec.columns},
                  {"--levels", "L", "Where the assignment has levels (default: 3)", &options->spec.levels},
                  {"--mazes", "N", "Where an input may have many (default: 1)", &options->spec.mazes},
                  {"--seed", "N", "The same seed gives the same maze everywhere (default: 1)",
                   &options->seed},
                  options->kind_option(default_kind),
                  {"--suite", "NAME|FILE", "Make a maze of this suite's kind", &options->suite}},
      .examples =
          "mazegrade gen random --rows 9 --columns 14 --seed 1\n"
          "mazegrade gen list --kind keys\n"
          "mazegrade gen long-path --kind walls --rows 50 --columns 50 > long.txt",
      .run = [options] { return gen(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
