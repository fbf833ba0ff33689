#include <nlohmann/json.hpp>

#include "course/code/course_code.hpp"
#include "course/code_runs.hpp"
#include "judge/answer.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "maze/text/read.hpp"
#include "suite/description/description.hpp"
#include "suite/description/keys.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

std::string descriptions_text() { return read_file(project_folder() / "tests/course/descriptions.yaml"); }

std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds;
  for (const std::string& name : built_in_kinds()) kinds.push_back(read_kind(name));
  const std::string text = replace_all(descriptions_text(), "\n--- # ", "\f");
  for (std::string_view part : split(std::string_view(text).substr(text.find('\f') + 1), '\f')) {
    const std::string name(take_line(part));
    kinds.push_back(kind_described(part, name + ".yaml"));
  }
  return kinds;
}

Files with_provided(Files files, const CourseCode& code) {
  for (const auto& [name, file] : code.provided) files[name] = file;
  return files;
}

struct Trial {
  Input input;
  Accept accept;
};

// Mazes as teachers type them, which reach the program as they stand.
std::vector<std::string> typed_mazes(const Kind& kind) {
  if (kind->name == "redraw")
    return {"", "2 2\nS.\n", "1 2\nSF\n..\n", "0 2\n", "2 2\nS.\n.\n", "1 3\nSFF\n"};
  if (kind->name != "stairs") return {};
  return {
      "# typed\r\n\r\nextent 3  BY 2\r\nlevels 1\r\nLevel 0\r\n#.. \r\n # inside\r\n...\r\n\r\nend\r\n0 1 "
      "0\r\n0 0 2",
      "Levels 1\nSize 1 2\nLevel 0\n.#\nend\n0 0 0\n0 0 1\n",
      "Levels 1\nSize 1 2\nLevel 0\n..\nend\n0 0 -1\n0 0 1\n"};
}

std::vector<Trial> trials_for(const Kind& kind) {
  std::vector<Trial> trials;
  for (const std::string& text : typed_mazes(kind))
    trials.push_back({read_any_input(kind, text, "typed"), kind->accept});
  const FreshInputs fresh(kind, 1);
  const std::size_t count = 4 * families_of(kind).size();
  for (std::size_t index = 0; index < count; ++index) {
    Input input = fresh.at(index, 3 + static_cast<int>(index % 11)).input;
    const bool may_be_best = !is_exact(kind->accept) && !kind->objection_to(Accept::shortest);
    trials.push_back({input, may_be_best ? Accept::shortest : kind->accept});
    const Accept method = std::array{Accept::queue, Accept::stack, Accept::recursion}[index % 3];
    input.arguments = formatted("--{}", name_of(method));
    if (!kind->objection_to(method)) trials.push_back({input, method});
  }
  for (std::uint64_t seed = 0; seed < 2 * kind->output.flaws_to_try.size(); ++seed)
    trials.push_back({generate(kind, {"malformed", 5, 5, seed}), kind->accept});
  return trials;
}

std::string fault_in(const Trial& trial, const Ran& ran) {
  if (!is_answering_status(trial.input, ran.status)) return formatted("the status is {}", ran.status);
  return judge_run(trial.input, ran.output, ran.status, {trial.accept}).message;
}

// The starter finds no path and reaches no cell, so it is right just where that is the answer.
bool has_no_path(const Input& input) {
  return std::ranges::none_of(input.mazes, [](const Maze& maze) {
    return least_cost(maze) || (maze.kind->output.may_show(Slot::reached) && cells_reached(maze) > 0);
  });
}

void check_code_in(std::string_view language) {
  const std::vector<Kind> kinds = all_kinds();
  std::vector<std::vector<Trial>> trials;
  std::vector<CodeRuns> programs;
  for (const Kind& kind : kinds) {
    const CourseCode code = course_code(*kind, named<Language>(language).value());
    std::vector<Delivery> inputs;
    for (const Trial& trial : trials.emplace_back(trials_for(kind)))
      inputs.push_back(delivery_of(trial.input));
    const bool takes_file = kind->input.is_file || language != "cpp";
    programs.push_back({with_provided(code.solution, code), inputs, takes_file});
    inputs.resize(8);
    programs.push_back({with_provided(code.starter, code), inputs, takes_file});
  }
  build_and_run(language, programs);
  for (const CodeRuns& program : programs) {
    const std::size_t number = &program - programs.data();
    const bool is_starter = number % 2 == 1;
    for (std::size_t run = 0; run < program.results.size(); ++run) {
      const Trial& trial = trials[number / 2][run];
      const Ran& ran = program.results[run];
      const bool is_right =
          is_answering_status(trial.input, ran.status) &&
          judge_run(trial.input, ran.output, ran.status, {trial.accept}).fault == Fault::none;
      if (is_right == (!is_starter || has_no_path(trial.input)) && (is_right || ran.status != 1)) continue;
      FAIL_CHECK(formatted("the {} of {} {}: {}\n{}gave\n{}", is_starter ? "starter" : "solution",
                           kinds[number / 2]->name, trial.input.arguments, fault_in(trial, ran),
                           to_text(trial.input), ran.output));
      break;
    }
  }
}

TEST_CASE("course code: C++ solutions are right, and starters read the maze") { check_code_in("cpp"); }

TEST_CASE("course code: Java solutions are right, and starters read the maze") { check_code_in("java"); }
TEST_CASE("course code: Python solutions are right, and starters read the maze") { check_code_in("python"); }

TEST_CASE("course code: a course that names a class or a function provides the rest") {
  const std::string cells = "cells: {.: open, S: start, G: goal}\n";
  CHECK(course_code(*described(cells), Language::cpp).provided.empty());
  const Kind kind = described(cells + "code: {class: Maze, function: search}");
  CourseCode code = course_code(*kind, Language::cpp);
  CHECK(code.provided.contains("main.cpp"));
  CHECK_FALSE(code.starter.contains("main.cpp"));
  CHECK_SAYS(code.starter["solver.hpp"].content, "explicit Maze(const CourseMaze& maze)");
  CHECK_SAYS(code.starter["solver.cpp"].content, "Path Maze::search() {\n  // Your search goes here.");
  code = course_code(*kind, Language::java);
  CHECK(code.provided.contains("CourseMaze.java"));
  CHECK_SAYS(code.starter["Maze.java"].content, "Path search() {");
  for (const char* names :
       {"{program: clean}", "{program: main.o}", "{function: main}", "{class: go, function: go}"})
    CHECK_THROWS_AS(described(cells + "code: " + names), InputError);
}

TEST_CASE("course code: a solution meets every demand on its source") {
  const std::string name = GENERATE("exact-paths", "king-from-the-edges");
  const std::vector<Kind> kinds = all_kinds();
  const Kind kind = *std::ranges::find(kinds, name, &Assignment::name);
  const CourseCode code = course_code(*kind, Language::cpp);
  const Workspace here;
  write_files(here.path() / "solution", with_provided(code.solution, code));
  here.write("assignment.yaml", kind->text);
  here.write("suite.yaml", R"(
kind: assignment.yaml
groups: [{name: all, points: 1, cases: [{name: one, generate: {family: random, rows: 8, columns: 8, seed: 1}}]}]
requirements: [{check: makefile, points: 1}, {check: no-plain-arrays, points: 1}, {check: prefer-stl, points: 1},
               {check: no-warnings, points: 1}])");
  const Ran ran = here.run("mazegrade check solution --suite suite.yaml && make -C solution clean");
  INFO(ran.output + ran.errors);
  CHECK(ran.status == 0);
}

TEST_CASE("course code: the solutions of walls in Java and Python earn all its points") {
  const std::string language = GENERATE("java", "python");
  const Workspace here;
  write_files(here.path() / "solution", course_code(*walls(), named<Language>(language).value()).solution);
  here.write("suite.yaml",
             read_file(project_folder() / "cases/walls/suite.yaml") + "language: " + language + '\n');
  const Ran ran = here.run("mazegrade check solution --suite suite.yaml --report json");
  INFO(clip(ran.output + ran.errors));
  CHECK(ran.json()["score"] == 100);
}

TEST_CASE("course code: the descriptions use every key") {
  const std::string text = descriptions_text();
  const auto check_keys = [&](const auto& keys) {
    for (const std::string_view key : keys) {
      INFO(key);
      CHECK(std::ranges::any_of(std::array{"\n", " ", "{"}, [&](const char* before) {
        return contains(text, formatted("{}{}:", before, key));
      }));
    }
  };
  std::apply([&](const auto&... lists) { (check_keys(lists), ...); },
             std::tie(description_keys, cell_keys, cost_keys, input_keys, side_keys, many_keys, output_keys,
                      status_keys, promise_keys, code_keys));
}

}  // namespace
}  // namespace mazegrade::testing
