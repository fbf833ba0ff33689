// The checks that every language has, on the model-written solvers of searches/.
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "maze/promises.hpp"
#include "requirements/recursion/twins.hpp"
#include "requirements/specimen.hpp"
#include "suite/description/description.hpp"

namespace mazegrade::testing {
namespace {

// The design is named by the arguments of the suite's cases.
Suite suite_in(Language language, const std::string& design = "") {
  Suite suite{.kind = walls(), .language = language, .groups = {{.rules = {Accept::any_path}}}};
  if (language != Language::cpp) suite.build = suite.run = "";
  for (int side = 8; side < 12; ++side) {
    Input input = generate(walls(), "forks", side, side, 1);
    input.arguments = design;
    suite.groups.front().cases.push_back({.input = input});
  }
  return suite;
}

Files solvers(const std::string& file) {
  return {{file, {read_file(project_folder() / "tests/requirements/searches" / file)}}};
}

std::string account(Check check, Language language, const std::string& design) {
  constexpr std::array files{"main.cpp", "Main.java", "main.py"};
  return account_of(
      Specimen(suite_in(language, design), solvers(files.at(static_cast<std::size_t>(language))))
          .check(check));
}

void check_designs(Language language, const std::map<std::string, std::string>& expected) {
  for (const auto& [design, words] : expected) {
    INFO(design);
    const std::string said = account(Check::uses_recursion, language, design);
    CHECK(said.starts_with(words.starts_with("pass") ? "pass" : "fail"));
    CHECK_SAYS(said, words);
  }
}

}  // namespace

TEST_CASE("uses-recursion in C++ passes a recursive search and nothing else") {
  check_designs(Language::cpp, {{"direct", "pass: `direct` (main.cpp:"},
                                {"mutual", "pass"},
                                {"lambda", "pass: `lambda`"},
                                {"self", "pass: `lambda`"},
                                {"levels", "pass: `levels`"},
                                {"dead", "no function calls itself"},
                                {"decoy", "`countdown` is recursive, but it recurses in the same way"},
                                {"busy-decoy", "`countdown` is recursive, but the answers are the same"},
                                {"ignored", "`flood` is recursive, but the answers are the same"},
                                {"wrapped", "`with_queue` is recursive, but it recurses in the same way"},
                                {"parser", "`read_rest` is recursive, but it recurses in the same way"},
                                {"printer", "`print_to` is recursive, but it recurses in the same way"}});
}

TEST_CASE("uses-recursion in Java passes a recursive search and nothing else") {
  check_designs(Language::java, {{"direct", "pass"},
                                 {"lambda", "pass: `lambda` (Main.java:"},
                                 {"levels", "pass: `levels`"},
                                 {"wrapped", "`wrapped` is recursive, but it recurses in the same way"},
                                 {"constructor", "pass: `Node`"},
                                 {"dead", "no function calls itself"}});
  const std::string said = account(Check::uses_recursion, Language::java, "decoys");
  CHECK_SAYS(said, "fail: the program's recursion has no part in the search");
  for (const std::string name : {"readRest", "textTo", "factorial"})
    CHECK_SAYS(said, '`' + name + "` is recursive, but it recurses in the same way");
  CHECK_SAYS(said, "`flood` is recursive, but the answers are the same");
}

TEST_CASE("uses-recursion in Python passes a recursive search and nothing else") {
  check_designs(Language::python, {{"direct", "pass: `direct` (main.py:"},
                                   {"mutual", "pass"},
                                   {"lambda", "pass: `lambda`"},
                                   {"generator", "pass: `walk`"},
                                   {"trampoline", "pass: `delegate`"},
                                   {"memoised", "pass"},
                                   {"levels", "pass: `levels`"},
                                   {"wrapped", "`wrapped` is recursive, but it recurses in the same way"},
                                   {"iterators", "no function calls itself"},
                                   {"dead", "`wrapper` is recursive, but it goes only a few calls deep"},
                                   {"decoy", "`lambda` is recursive, but it recurses in the same way"},
                                   {"ignored", "`flood` is recursive, but the answers are the same"},
                                   {"parser", "`read_all` is recursive, but it recurses in the same way"},
                                   {"traced", "`path_to` is recursive, but it recurses in the same way"},
                                   {"printer", "`path_to` is recursive, but it recurses in the same way"}});
}

TEST_CASE("uses-recursion works under a suite's own commands, and with no description") {
  Suite java = suite_in(Language::cpp, "levels");
  java.build = "mkdir out && javac -d out Main.java";
  java.run = "java -cp out course.maze.Main {maze}";
  CHECK_SAYS(account_of(Specimen(java, solvers("Main.java")).check(Check::uses_recursion)), "pass: `levels`");

  const auto [design, status] = GENERATE(std::pair("levels", "pass: "), std::pair("ignored", "fail: "));
  Suite python = suite_in(Language::cpp, design);
  python.build = "true";
  python.run = "python3 main.py {maze}";
  python.solution = "solution";
  CHECK_SAYS(account_of(Specimen(python, solvers("main.py")).check(Check::uses_recursion)), status);
}

TEST_CASE("recursion that cannot be counted costs no points") {
  Files files = solvers("main.py");
  files.at("main.py").content += "sys.stdout.flush()\nimport os\nos._exit(0)\n";
  CHECK(Specimen(suite_in(Language::python, "direct"), files).check(Check::uses_recursion).status ==
        Status::inconclusive);
  CHECK(account(Check::uses_recursion, Language::python, "forked").starts_with("inconclusive"));
}

TEST_CASE("each built-in assignment has mazes that only a search tells apart") {
  for (const std::string& name : built_in_kinds()) {
    INFO(name);
    const std::vector<Twins> pairs = twins_for(read_kind(name));
    CHECK(pairs.size() == 4);
    for (const auto& [first, second] : pairs) {
      CHECK((keeps_promises(first) && keeps_promises(second)));
      CHECK(least_cost(first) == least_cost(second));
      CHECK(std::ranges::is_permutation(first.cells, second.cells));
      CHECK(first.cells + first.sides != second.cells + second.sides);
      if (name != "terrain") CHECK(cells_by_distance(first).size() < cells_by_distance(second).size());
    }
  }
}

TEST_CASE("no-warnings lists javac's warnings in the files that the program uses") {
  Suite suite = suite_in(Language::java);
  suite.provided = {{"Given.java", {"class Given { static java.util.List raw; }\n"}}};
  Specimen specimen(suite,
                    {{"src/Main.java", {R"(package maze;
public class Main {
  static class Lost extends Exception {}
  public static void main(String[] arguments) {
    java.util.List cells = Given.raw;  // here
    if (cells == null);  // here
    new Helper();
  }
}
)"}},
                     {"src/Helper.java", {"package maze;\nclass Helper { int half = 1 / 0; }  // here\n"}},
                     {"src/Unused.java", {"package maze;\nclass Unused { java.util.List raw; }\n"}}});
  const RequirementResult result = specimen.check(Check::no_warnings);
  CHECK(result.status == Status::fail);
  CHECK(places_of(result) == specimen.marked("// here"));
  CHECK_SAYS(account(Check::no_warnings, Language::java, ""), "pass: ");
}

TEST_CASE("no-warnings lists Python's warnings in the files that the program uses") {
  Specimen specimen(
      suite_in(Language::python),
      {{"main.py", {"def solve():\n    from parts import grid\nprint(input() is 'a')  # here\n"}},
       {"parts/grid.py", {"digits = '\\d+'  # here\nassert (digits, 'none')  # here\n"}},
       {"unused.py", {"digits = '\\d+'\n"}}});
  const RequirementResult result = specimen.check(Check::no_warnings);
  CHECK(result.status == Status::fail);
  CHECK(places_of(result) == specimen.marked("# here"));
  CHECK_SAYS(account(Check::no_warnings, Language::python, ""), "pass: ");
}

TEST_CASE("linear-time tells a linear search from a quadratic one in Java and Python") {
  const Language language = GENERATE(Language::java, Language::python);
  const std::string linear = account(Check::linear_time, language, "queue");
  INFO(linear);
  CHECK((linear.starts_with("pass") || linear.starts_with("inconclusive")));
  CHECK_SAYS(account(Check::linear_time, language, "list"), "fail: on mazes with one very long path");
}

TEST_CASE("linear-time passes a linear solver under each built-in description") {
  const Workspace workspace;
  workspace.run("cp \"$(command -v mazegrade)\" solver");
  const Files files{{"solver", {workspace.read("solver"), true}}};
  for (const std::string& name : built_in_kinds()) {
    const Suite suite{
        .kind = read_kind(name), .build = "true", .run = "./solver solve --kind " + name + " {maze}"};
    INFO(name);
    CHECK_SAYS(account_of(Specimen(suite, files).check(Check::linear_time)), "pass: ");
  }
}

TEST_CASE("linear-time leaves mazes that are all small to a person") {
  Suite suite = suite_in(Language::python, "list");
  suite.kind = described(walls()->text + "mazes: {rows: [1, 20], columns: [1, 20]}\n");
  suite.groups.front().cases.front().input.kind = suite.kind;
  CHECK_SAYS(account_of(Specimen(suite, solvers("main.py")).check(Check::linear_time)),
             "inconclusive: the assignment has no mazes that are large enough");
}

}  // namespace mazegrade::testing
