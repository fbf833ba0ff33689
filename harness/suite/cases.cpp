#include "suite/cases.hpp"

#include <limits>
#include <unordered_set>

#include "maze/families.hpp"
#include "maze/maze_text.hpp"
#include "maze/solve.hpp"
#include "suite/keys.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct Recipe {
  Field field;
  std::string family;
  int rows;
  int columns;
  std::uint64_t seed;
};

// What remains to be done for a case once the whole suite is known to be within its limits.
struct Chore {
  Group& group;
  std::size_t index;
  std::optional<Recipe> recipe;
  std::optional<Field> expect;
};

Maze read_inline_maze(const Field& field) {
  const std::string_view text = trim(field.node().text);
  constexpr std::string_view cure = "\"maze: |\", and the rows below it, indented";
  if (text.empty()) field.refuse_value(cure);
  if (contains(text, " ") && !contains(text, "\n")) {
    field.refuse("YAML has joined the maze's rows into one line", formatted("write {}", cure));
  }
  return read_maze(field.node().text, field.file(), field.node().text_line);
}

Maze make_maze(const Recipe& recipe, Kind kind) {
  try {
    return generate(kind, recipe.family, recipe.rows, recipe.columns, recipe.seed);
  } catch (const InputError& error) {
    throw InputError(formatted("{}:{}: {}", recipe.field.file(), recipe.field.node().line, error.what()));
  }
}

void check_expectation(const Field& expect, const Case& test) {
  std::size_t expected_lines = 0;
  if (lower_case(expect.node().text) != "unsolvable") {
    if (expect.node().type != YamlNode::Type::map) expect.refuse_value("{moves: N}, or unsolvable");
    expect.expect_keys("`expect`", expect_keys);
    expected_lines = expect.at("moves").whole_number(0, 4 * max_cells) + 1;
  }
  const std::size_t lines = shortest_path(test.maze).size();
  if (lines == expected_lines) return;
  const auto described = [](std::size_t count) {
    return count == 0 ? "no solution" : "a shortest path of " + count_of(count - 1, "move");
  };
  expect.refuse(formatted("the maze of {} has {}, but `expect` says {}", test.name, described(lines),
                          described(expected_lines)),
                "mend the maze or `expect`; the moves are the lines of the answer less one");
}

class CaseReader {
 public:
  CaseReader(SuiteSource& source, const Suite& suite) : source_(source), suite_(suite) {
    if (const auto secret = source.root().find("secret")) secret_ = secret->text();
  }

  void read_group(const Field& field, Group& group) {
    const LimitSettings limits = read_limits(field, run_limit_keys, suite_.limits);
    names_.clear();
    for (const Field& one : field.at("cases").list()) read_case(one, limits, group);
    if (group.cases.empty())
      field.refuse(formatted("the group {} has no cases", group.name), "add one, or remove the group");
  }

  void finish() const {
    for (const Chore& chore : chores_) {
      Case& test = chore.group.cases[chore.index];
      if (chore.recipe) test.maze = make_maze(*chore.recipe, suite_.kind);
      if (chore.expect) check_expectation(*chore.expect, test);
    }
  }

 private:
  void read_case(const Field& field, const LimitSettings& inherited, Group& group) {
    field.expect_keys("a case", case_keys);
    Case test{.name = field.at("name").name(), .limits = read_limits(field, run_limit_keys, inherited)};
    const auto is_given = [&](const char* key) { return field.find(key).has_value(); };
    if (std::ranges::count_if(std::array{"maze", "file", "generate"}, is_given) != 1) {
      field.refuse(formatted("the case {} must have exactly one of `maze`, `file` and `generate`", test.name),
                   "check the indentation, and that each case starts with \"- name:\"");
    }
    if (is_given("generate")) return read_generated(field, test, group);
    if (is_given("file")) {
      const auto [name, text] = source_.read_maze_file(field.at("file"));
      test.maze = read_maze(text, name);
    } else {
      test.maze = read_inline_maze(field.at("maze"));
    }
    if (test.maze.kind != suite_.kind) {
      field.refuse(formatted("the maze of {} is for {}, but the suite's kind is {}", test.name,
                             name_of(test.maze.kind), name_of(suite_.kind)),
                   "change the maze or `kind`");
    }
    count_cells(field, test.maze.cells.size());
    add(field, std::move(test), std::nullopt, group);
  }

  void read_generated(const Field& field, const Case& pattern, Group& group) {
    const Field settings = field.at("generate");
    settings.expect_keys("`generate`", generate_keys);
    const auto side = [&](const char* key) {
      return static_cast<int>(settings.at(key).whole_number(1, max_cells));
    };
    Recipe recipe{settings, lower_case(settings.at("family").text()), side("rows"), side("columns"), 0};
    const auto seed = settings.find("seed");
    const auto count = settings.find("count");
    const std::uint64_t first = seed ? seed->whole_number(0, std::numeric_limits<std::uint64_t>::max()) : 1;
    const std::uint64_t total = count ? count->whole_number(1, max_cases) : 1;
    for (std::uint64_t index = 0; index < total; ++index) {
      Case test = pattern;
      if (count) test.name += formatted("-{}", index + 1);
      recipe.seed = group.hidden && !secret_.empty() ? with_secret(first + index) : first + index;
      count_cells(settings, static_cast<std::size_t>(recipe.rows) * recipe.columns);
      add(field, std::move(test), recipe, group);
    }
  }

  std::uint64_t with_secret(std::uint64_t seed) const {
    return std::stoull(hash_of({secret_, std::to_string(seed)}).substr(0, 16), nullptr, 16);
  }

  void count_cells(const Field& field, std::size_t cells) {
    cells_ += cells;
    if (cells_ <= max_suite_cells) return;
    field.refuse(formatted("the suite's mazes are past the limit of {} cells in all", max_suite_cells),
                 formatted("use fewer or smaller mazes; one may have {} cells", max_cells));
  }

  void add(const Field& field, Case test, std::optional<Recipe> recipe, Group& group) {
    if (chores_.size() == max_cases)
      field.refuse(formatted("the suite is past the limit of {} cases", max_cases), "use fewer");
    if (!names_.insert(test.name).second) {
      field.refuse(formatted("the group {} has two cases named {}", group.name, test.name),
                   "rename one; a `count` makes the names NAME-1, NAME-2 and so on");
    }
    chores_.push_back({group, group.cases.size(), std::move(recipe), field.find("expect")});
    group.cases.push_back(std::move(test));
  }

  SuiteSource& source_;
  const Suite& suite_;
  std::string secret_;
  std::unordered_set<std::string> names_;
  std::vector<Chore> chores_;
  std::size_t cells_ = 0;
};

}  // namespace

LimitSettings read_limits(const Field& owner, Words keys, LimitSettings inherited) {
  const auto limits = owner.find("limits");
  if (!limits) return inherited;
  limits->expect_keys("`limits`", keys);
  if (const auto time = limits->find("time")) inherited.time = time->duration();
  if (const auto memory = limits->find("memory")) inherited.memory = memory->size(MiB, 1024 * GiB);
  if (const auto output = limits->find("output")) inherited.output = output->size(1, 4 * GiB);
  if (const auto stack = limits->find("stack")) inherited.stack = stack->size(64 * KiB, 1024 * GiB);
  return inherited;
}

void read_cases(const std::vector<Field>& groups, SuiteSource& source, Suite& suite) {
  CaseReader reader(source, suite);
  for (std::size_t index = 0; index < groups.size(); ++index)
    reader.read_group(groups[index], suite.groups[index]);
  reader.finish();
}

}  // namespace mazegrade
