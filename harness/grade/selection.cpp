#include "grade/selection.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "maze/maze_text.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool matches(const std::string& pattern, const Group& group, const Case& one) {
  const std::string name = group.name + '/' + one.name;
  return pattern == name || pattern == group.name || pattern == one.name ||
         fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

void require_match(const std::string& pattern, const Suite& suite) {
  std::vector<std::string> names;
  for (const Group& group : suite.groups) {
    if (std::ranges::any_of(group.cases, [&](const Case& one) { return matches(pattern, group, one); }))
      return;
    names.push_back(group.name);
  }
  throw InputError(
      formatted("no case matches \"{}\"\nhelp: cases are named GROUP/NAME, and the groups are {}", pattern,
                join(names, ", ")));
}

}  // namespace

void select_cases(Suite& suite, const std::vector<std::string>& patterns) {
  if (patterns.empty()) return;
  for (const std::string& pattern : patterns) require_match(pattern, suite);
  for (Group& group : suite.groups) {
    const auto total = static_cast<double>(group.cases.size());
    std::erase_if(group.cases, [&](const Case& one) {
      return std::ranges::none_of(patterns,
                                  [&](const std::string& pattern) { return matches(pattern, group, one); });
    });
    group.points *= static_cast<double>(group.cases.size()) / total;
    group.needs.clear();  // Whoever names a case wants to see it run.
  }
  std::erase_if(suite.groups, [](const Group& group) { return group.cases.empty(); });
  suite.is_selection = true;
}

void select_maze(Suite& suite, const std::string& file, Rules rules) {
  Maze maze = read_maze(decode_text(read_file(file)), file);
  if (maze.kind != suite.kind) {
    throw InputError(
        formatted("{0}: is a {1} maze, and the suite is for {2}\nhelp: name a {1} suite with --suite", file,
                  name_of(maze.kind), name_of(suite.kind)));
  }
  suite.groups = {
      {.name = "own", .points = 1, .rules = rules, .cases = {{"maze", std::move(maze), suite.limits}}}};
  suite.requirements.clear();
  suite.is_selection = true;
}

}  // namespace mazegrade
