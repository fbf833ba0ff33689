#include "suite/cases.hpp"

#include <limits>
#include <unordered_set>

#include "maze/families.hpp"
#include "maze/optimum.hpp"
#include "maze/text/read.hpp"
#include "suite/description/recognise.hpp"
#include "suite/keys.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct GeneratedCase {
  Field field;
  std::string family;
  MazeSpec sizes;  // All but its family.
};

// What remains to be done for a case once the whole suite is known to be within its limits.
struct PendingCase {
  Group& group;
  std::size_t index;
  std::optional<GeneratedCase> generate;
  std::optional<Field> expect;
};

std::string_view inline_text(const Field& field) {
  const std::string& text = field.node().text;
  constexpr std::string_view help = "\"maze: |\", and the rows below it, indented";
  if (field.node().type != YamlNode::Type::text || trim(text).empty()) field.refuse_value(help);
  // Only in quotes can a single row keep a blank at either end.
  const bool is_quoted_row = text.ends_with('\n') && trim(text).size() + 1 < text.size();
  if (!field.node().is_block && !is_quoted_row && contains(trim(text), " ") && !contains(trim(text), "\n"))
    field.refuse("YAML has joined the maze's rows into one line", formatted("write {}", help));
  return text;
}

Input generated(const GeneratedCase& wanted, const Kind& kind) {
  try {
    MazeSpec whole = wanted.sizes;
    whole.family = wanted.family;
    return generate(kind, whole);
  } catch (const InputError& error) {
    throw InputError(formatted("{}:{}: {}", wanted.field.file(), wanted.field.node().line, error.what()));
  }
}

bool expects_malformed(const std::optional<Field>& expect) {
  return expect && lower_case(expect->node().text) == "malformed";
}

void check_expectation(const Field& expect, const Maze& maze, const std::string& name) {
  const bool has_costs = maze.kind->has_costs();
  std::optional<Cost> expected;
  if (lower_case(expect.node().text) != "unsolvable") {
    if (!expect.is_map() || (has_costs && !expect.find("cost")))
      expect.refuse_value(has_costs ? "{cost: N}, or unsolvable" : "{moves: N}, or unsolvable");
    expect.expect_keys("`expect`", expect_keys);
    expected = static_cast<Cost>(
        expect.at(expect.find("cost") ? "cost" : "moves").whole_number(0, std::numeric_limits<Cost>::max()));
  }
  const std::optional<Cost> least = least_cost(maze);
  if (least == expected) return;
  const auto described = [&](std::optional<Cost> cost) {
    return !cost       ? "no solution"
           : has_costs ? formatted("a least cost of {}", *cost)
                       : "a shortest path of " + count_of(*cost, "move");
  };
  expect.refuse(
      formatted("the maze of {} has {}, but `expect` says {}", name, described(least), described(expected)),
      has_costs ? "correct the maze or `expect`"
                : "correct the maze or `expect`; the moves are the positions of the path less one");
}

void check_expectations(const Field& expect, const Case& test) {
  if (!test.input.kind) expect.refuse("with no `kind`, nothing can be expected of a maze", "remove `expect`");
  if (expects_malformed(expect) != test.input.flaw.has_value())
    expect.refuse(formatted("the maze of {} is {}", test.name, test.input.flaw ? "malformed" : "well formed"),
                  "correct the maze or `expect`");
  if (test.input.flaw) return;
  const std::vector<Field> each = expect.one_or_list();
  if (each.size() != test.input.mazes.size())
    expect.refuse_value(formatted("one for each maze, in a list; this case has {}", test.input.mazes.size()));
  for (std::size_t index = 0; index < each.size(); ++index)
    check_expectation(each[index], test.input.mazes[index], test.name);
}

class CaseReader {
 public:
  CaseReader(SuiteSource& source, const Suite& suite) : source_(source), suite_(suite) {
    if (const auto secret = source.root().find("secret")) secret_ = secret->text();
  }

  void read_group(const Field& field, Group& group) {
    Case inherited{.limits = read_limits(field, run_limit_keys, suite_.limits)};
    const auto kind = field.find("kind");
    if (kind && !suite_.kind)
      kind->refuse("a group has a `kind`, and the suite has none", "give the suite its usual one");
    inherited.input.kind = kind ? source_.read_kind(*kind) : suite_.kind;
    if (const auto arguments = field.find("arguments")) inherited.input.arguments = arguments->text();
    read_accept(field, inherited.input.kind, group);
    names_.clear();
    for (const Field& one : field.at("cases").list()) read_case(one, inherited, group);
    if (group.cases.empty())
      field.refuse(formatted("the group {} has no cases", group.name), "add one, or remove the group");
  }

  void finish() const {
    for (const PendingCase& pending : pending_) {
      Case& test = pending.group.cases[pending.index];
      if (pending.generate) set_input(test, generated(*pending.generate, test.input.kind));
      if (pending.expect) check_expectations(*pending.expect, test);
    }
  }

 private:
  static void set_input(Case& test, Input input) {
    input.arguments = std::move(test.input.arguments);
    test.input = std::move(input);
  }

  void read_accept(const Field& field, const Kind& kind, Group& group) const {
    if (kind) group.rules.accept = kind->accept;
    const auto accept = field.find("accept");
    if (!accept) return;
    if (!is_described(suite_))
      accept->refuse("outputs are compared, so there is no choice of paths", "remove `accept`");
    group.rules.accept = accept->choice<Accept>();
    if (const auto objection = kind->objection_to(group.rules.accept))
      accept->refuse(objection->first, objection->second);
  }

  void read_case(const Field& field, Case test, Group& group) {
    field.expect_keys("a case", case_keys);
    test.name = field.at("name").name();
    test.limits = read_limits(field, run_limit_keys, test.limits);
    if (const auto arguments = field.find("arguments")) test.input.arguments = arguments->text();
    const auto is_given = [&](const char* key) { return field.find(key).has_value(); };
    if (std::ranges::count_if(std::array{"maze", "file", "generate"}, is_given) != 1) {
      field.refuse(formatted("the case {} must have exactly one of `maze`, `file` and `generate`", test.name),
                   "check the indentation, and that each case starts with \"- name:\"");
    }
    const int outputs =
        static_cast<int>(std::ranges::count_if(std::array{"output", "output_file"}, is_given));
    if (outputs > (is_given("generate") ? 0 : 1))
      field.refuse(formatted("the case {} has an output too many", test.name),
                   "give one of `output` and `output_file`, and only beside `maze` or `file`");
    if (!test.input.kind && (is_given("generate") || (outputs == 0 && suite_.solution.empty())))
      source_.root().refuse(
          "`kind` is missing",
          "name a built-in assignment or a description, as in \"kind: turns\"; with none, each case needs a "
          "`maze` or a `file`, and its `output` or the suite's `solution`");
    if (suite_.compares_outputs && suite_.solution.empty() && outputs == 0)
      field.refuse(formatted("the case {} has no output to compare with", test.name),
                   "give it an `output` or an `output_file`, or give the suite a `solution`");
    if (is_given("generate")) return read_generated(field, test, group);
    if (is_given("file")) {
      const auto [name, text] = source_.read_maze_file(field.at("file"));
      read_typed(field, text, name, 1, test);
    } else {
      const Field maze = field.at("maze");
      read_typed(field, inline_text(maze), maze.file(), maze.node().text_line, test);
    }
    if (outputs > 0)
      test.input.expected = is_given("output") ? as_typed(field.at("output").exact_text())
                                               : source_.read_maze_file(field.at("output_file")).text;
    count_cells(field, test.input.cell_count());
    add(field, std::move(test), std::nullopt, group);
  }

  // A maze is malformed only on purpose.
  static void read_typed(const Field& field, std::string_view text, std::string_view file, int first_line,
                         Case& test) {
    const Kind kind = test.input.kind;
    const bool may_be_malformed = expects_malformed(field.find("expect"));
    if (!kind) {
      test.input.text = as_typed(text);
    } else if (may_be_malformed && kind->output.malformed.empty()) {
      field.at("expect").refuse(formatted("{} has no answer for a malformed maze", kind->name),
                                "add `malformed` to the output in its description");
    } else {
      set_input(test, read_input_for(kind, text, file, first_line, may_be_malformed));
    }
  }

  void read_generated(const Field& field, const Case& pattern, Group& group) {
    const Field settings = field.at("generate");
    settings.expect_keys("`generate`", generate_keys);
    const auto number = [&](const char* key) {
      return static_cast<int>(settings.at(key).whole_number(1, max_cells));
    };
    GeneratedCase wanted{settings,
                         lower_case(settings.at("family").text()),
                         {.rows = number("rows"), .columns = number("columns")}};
    MazeSpec& sizes = wanted.sizes;
    if (settings.find("levels")) sizes.levels = number("levels");
    if (settings.find("mazes")) sizes.mazes = number("mazes");
    const double cells = static_cast<double>(sizes.rows) * sizes.columns *
                         size_of(*pattern.input.kind, sizes).levels * sizes.mazes;
    const auto seed = settings.find("seed");
    const auto count = settings.find("count");
    const std::uint64_t first = seed ? seed->whole_number(0, std::numeric_limits<std::uint64_t>::max()) : 1;
    const std::uint64_t total = count ? count->whole_number(1, max_cases) : 1;
    for (std::uint64_t index = 0; index < total; ++index) {
      Case test = pattern;
      if (count) test.name += formatted("-{}", index + 1);
      sizes.seed = group.hidden && !secret_.empty() ? with_secret(first + index) : first + index;
      count_cells(settings, static_cast<std::size_t>(std::min<double>(cells, max_suite_cells + 1)));
      add(field, std::move(test), wanted, group);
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

  void add(const Field& field, Case test, std::optional<GeneratedCase> wanted, Group& group) {
    if (pending_.size() == max_cases)
      field.refuse(formatted("the suite is past the limit of {} cases", max_cases), "use fewer");
    if (!names_.insert(test.name).second) {
      field.refuse(formatted("the group {} has two cases named {}", group.name, test.name),
                   "rename one; a `count` makes the names NAME-1, NAME-2 and so on");
    }
    pending_.push_back({group, group.cases.size(), std::move(wanted), field.find("expect")});
    group.cases.push_back(std::move(test));
  }

  SuiteSource& source_;
  const Suite& suite_;
  std::string secret_;
  std::unordered_set<std::string> names_;
  std::vector<PendingCase> pending_;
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
