// Counting a real program's work: no loop goes unseen, in its own code or in a library's.
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/processor.hpp"
#include "requirements/specimen.hpp"
#include "requirements/time/work_growth.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// Takes the step that its argument names, once for each cell.
constexpr std::string_view stepper = R"(
#include <cstring>
#include <iostream>
#include <map>
#include <sstream>
#include <vector>
static int table[1000000];
int main(int, char** arguments) {
  const std::string step = arguments[1];
  std::string row, text;
  std::cin >> row;
  std::vector<int> numbers;
  std::map<int, int> tree;
  std::ostringstream stream;
  std::size_t sum = 0;
  std::memset(table, 1, sizeof table);
  for (int cell = 0; cell < static_cast<int>(row.size()); ++cell) {
    if (step == "appends") numbers.push_back(cell), text += "step";
    if (step == "grows-a-tree") tree[cell * 7919 % 10007] = cell;
    if (step == "starts-late" && cell > 1000) for (int turn = 0; turn < 3; ++turn) sum += table[cell + turn] % 7 ? 1 : 0;
    if (step == "prepends") numbers.insert(numbers.begin(), cell);
    if (step == "prepends-text") text.insert(0, "step");
    if (step == "finds") sum += row.find('?', cell % 2);
    if (step == "measures") sum += std::strlen(row.c_str() + cell);
    if (step == "clears") std::memset(table, cell, row.size() * sizeof(int));
    if (step == "compares") sum += std::memcmp(table, table + 1, row.size() * sizeof(int) - cell % 2);
    if (step == "copies-a-stream") sum += (stream << "step", stream.str().size());
    if (step == "seldom-scans" && cell % 100 == 0) for (char one : row) sum = sum * 31 + one;
  }
  std::cout << sum << ' ' << numbers.size() << ' ' << text.size() << ' ' << tree.size() << ' ' << table[5];
}
)";

Specimen specimen_of(std::string_view source, std::string_view flags = "") {
  return {{.kind = turns()},
          {{"main.cpp", {std::string(source)}},
           {"makefile", {formatted("Maze:\n\tg++ {} -o Maze main.cpp\n", flags)}}}};
}

Outcome run_on(Program& program, const std::string& step, std::size_t cells) {
  Input input = read_maze(std::string(cells, 'S') + '\n');
  input.arguments = step;
  return program.run(input, limits_for(input, {.time = 60}));
}

TEST_CASE("counts tell linear steps from quadratic ones, and change no answer") {
  SKIP_UNLESS(is_x86_64, "work is counted only on x86-64");
  Specimen specimen = specimen_of(stepper, GENERATE("-O0", "-O2"));
  const Subject subject = specimen.subject();
  Program counting(subject.containment, counting_copy(subject).value(), subject.suite.run);
  const auto work_of = [&](const std::string& step) {
    const auto run = [&](std::size_t cells) {
      const Outcome outcome = run_on(counting, step, cells);
      CHECK(outcome.output == run_on(subject.program, step, cells).output);
      return CountedRun{cells, counts_in(outcome.errors)};
    };
    CHECK(run(100).counts == run(100).counts);
    return count_growth(run(25), run).work;
  };
  for (const char* step : {"appends", "grows-a-tree"}) {
    INFO(step);
    CHECK(work_of(step) == Work::linear);
  }
  CHECK(work_of("starts-late") != Work::quadratic);
  for (const char* step : {"prepends", "prepends-text", "finds", "measures", "clears", "compares",
                           "copies-a-stream", "seldom-scans"}) {
    INFO(step);
    CHECK(work_of(step) == Work::quadratic);
  }
}

TEST_CASE("counts of which a part was cut from the error output are not read") {
  std::string choices;
  for (int number = 0; number < 5000; ++number) choices += formatted("if (count == {}) ++sum;\n", number);
  // The one quadratic loop lies in the middle, which is the part that is cut.
  Specimen specimen =
      specimen_of(formatted("#include <iostream>\nint main(int count, char**) {{\nstd::string row;\nstd::cin "
                            ">> row;\nlong sum = 0;\n{0}"
                            "for (std::size_t one = 0, size = row.size(); one < size * size; ++one) "
                            "++sum;\n{0}std::cout << sum;\n}}\n",
                            choices));
  const Subject subject = specimen.subject();
  Program counting(subject.containment, counting_copy(subject).value(), subject.suite.run);
  const auto run = [&](std::size_t cells) {
    return CountedRun{cells, counts_in(run_on(counting, "", cells).errors)};
  };
  CHECK(count_growth(run(25), run).work == Work::unknown);
}

TEST_CASE("a program whose work could go unseen is not counted") {
  const auto is_counted = [](std::string_view deed, std::string_view flags = "") {
    Specimen specimen = specimen_of(formatted("#include <cstdio>\n#include <cstdlib>\n#include <string>\n"
                                              "int main(int count, char** words) {{ {}; }}\n",
                                              deed),
                                    flags);
    return counting_copy(specimen.subject()).has_value();
  };
  CHECK(is_counted("std::puts(words[0])") == is_x86_64);
  CHECK_FALSE(is_counted("std::puts(words[0])", "-static"));
  for (const char* deed :
       {"std::string(words[0]).rfind('?')", "std::sscanf(words[0], \"%d\", &count)",
        "return std::calloc(count, 1) == nullptr", "return std::system(words[0])", "asm(\"nop\")"}) {
    INFO(deed);
    CHECK_FALSE(is_counted(deed));
  }
}

}  // namespace
}  // namespace mazegrade::testing
