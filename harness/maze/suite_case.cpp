#include "maze/suite_case.hpp"

#include <algorithm>

#include "maze/optimum.hpp"
#include "maze/text/write.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string expectation_of(const Input& input) {
  if (input.flaw) return "malformed";
  std::vector<std::string> each;
  for (const Maze& maze : input.mazes) {
    const std::optional<Cost> cost = least_cost(maze);
    each.push_back(cost ? formatted("{{{}: {}}}", maze.kind->has_costs() ? "cost" : "moves", *cost)
                        : "unsolvable");
  }
  return each.size() == 1 ? each.front() : '[' + join(each, ", ") + ']';
}

std::string in_quotes(std::string_view text) {
  return '"' + replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

// YAML has to be told the margin of a block that starts with a blank, and may drop the blanks that end one.
std::string scalar_of(const std::string& text) {
  if (text.ends_with(" \n")) return in_quotes(text) + '\n';
  return formatted("|{}\n{}", text.starts_with(' ') || text.starts_with('\n') ? "2" : "",
                   indented(trim_end(text), "          "));
}

std::string opening_of(std::string_view name, std::string_view arguments) {
  const bool is_plain = shell_word(name) == name && !contains(name, ":");
  return formatted("      - name: {}\n{}", is_plain ? std::string(name) : in_quotes(name),
                   arguments.empty() ? "" : formatted("        arguments: {}\n", in_quotes(arguments)));
}

}  // namespace

std::string suite_case(std::string_view name, const Input& input) {
  return formatted("{}        maze: {}        expect: {}\n", opening_of(name, input.arguments),
                   scalar_of(to_text(input)), expectation_of(input));
}

std::string suite_case(std::string_view name, const MazeSpec& spec, std::string_view arguments, int count) {
  return formatted("{}        generate: {{family: {}, rows: {}, columns: {}{}{}, seed: {}{}}}\n",
                   opening_of(name, arguments), spec.family, spec.rows, spec.columns,
                   spec.levels > 0 ? formatted(", levels: {}", spec.levels) : "",
                   spec.mazes > 1 ? formatted(", mazes: {}", spec.mazes) : "", spec.seed,
                   count > 1 ? formatted(", count: {}", count) : "");
}

}  // namespace mazegrade
