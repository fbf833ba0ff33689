#include "grade/selection.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "maze/text/read.hpp"
#include "suite/description/recognise.hpp"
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
    group.needs.clear();         // Whoever names a case wants to see it run.
    group.extra_credit = false;  // And to know whether it passes.
  }
  std::erase_if(suite.groups, [](const Group& group) { return group.cases.empty(); });
  suite.is_selection = true;
}

Terms terms_of_case(const Suite& suite, const std::string& name) {
  for (const Group& group : suite.groups) {
    for (const Case& one : group.cases) {
      if (!group.hidden && matches(name, group, one)) return terms_like(suite, one.input);
    }
  }
  throw InputError(formatted("no public case matches \"{}\"\nhelp: cases are named GROUP/NAME", name));
}

void select_maze(Suite& suite, const std::string& file, const Terms& terms) {
  if (!is_described(suite) && suite.solution.empty())
    throw InputError(formatted(
        "{}: has the outputs of its own cases, and of no others\nhelp: pick one with --case", suite.name));
  const std::string text = decode_text(read_file(file));
  Input input;
  if (terms.kind) {
    input = read_input_for(terms.kind, text, file, 1, true);
  } else {
    input.text = as_typed(text);
  }
  suite.groups = {{.name = "own",
                   .points = 1,
                   .rules = terms.rules,
                   .cases = {{"maze", terms.applied_to(std::move(input)), suite.limits}}}};
  suite.requirements.clear();
  suite.is_selection = true;
}

}  // namespace mazegrade
