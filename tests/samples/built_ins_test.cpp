// A right program and some wrong ones for each built-in assignment. submissions_test.cpp has turns and walls.
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "maze/text/read.hpp"
#include "suite/description/description.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using nlohmann::json;
using testing::Ran;

const fs::path samples_folder = testing::project_folder() / "tests/submissions";

struct Program {
  std::string kind{};
  std::string source{};
  std::string mistake{};  // Empty for a right one.
  Ran graded{};
  Ran confirmed{};  // On its counterexample alone.
};

std::vector<Program> all_programs() {
  const json mistakes = json::parse(read_file(samples_folder / "built-ins/mistakes.json"));
  std::vector<Program> programs;
  for (const std::string& kind : built_in_kinds()) {
    if (fs::exists(samples_folder / kind)) continue;
    const std::string right = read_file(samples_folder / "built-ins" / (kind + ".cpp"));
    programs.push_back({kind, right});
    REQUIRE(mistakes.at(kind).size() >= 2);
    for (const auto& [id, edit] : mistakes.at(kind).items()) {
      const std::string wrong =
          replace_all(right, edit.at(0).get<std::string>(), edit.at(1).get<std::string>());
      REQUIRE(wrong != right);
      programs.push_back({kind, wrong, id});
    }
  }
  return programs;
}

void grade(Program& program) {
  const testing::Workspace here;
  here.write("work/maze.cpp", program.source);
  here.write("work/makefile", "Maze: maze.cpp\n\tg++ -std=c++17 -Wall -o Maze maze.cpp\n");
  const std::string check = "mazegrade check work --jobs 1 --report json --suite " + program.kind;
  program.graded = here.run(check);
  const json counterexample = program.graded.json().at("counterexample");
  if (counterexample.is_null()) return;
  here.write("small.txt", counterexample.at("maze").get<std::string>());
  program.confirmed = here.run(check + " --maze small.txt");
}

}  // namespace

TEST_CASE(
    "on each built-in a right program scores 100, and a wrong one gets a small maze and its diagnosis") {
  std::vector<Program> programs = all_programs();
  parallel_for(programs.size(), usable_cpus(), [&](std::size_t index) { grade(programs[index]); });
  for (const Program& program : programs) {
    INFO(program.kind << ' ' << program.mistake << '\n' << program.graded.errors);
    const json report = program.graded.json();
    REQUIRE(report.at("build").at("ok") == true);
    std::vector<std::string> ids;
    for (const json& diagnosis : report.at("diagnoses")) ids.push_back(diagnosis.at("id"));
    CHECK(join(ids, ", ") == program.mistake);
    CHECK((report.at("score") == 100) == program.mistake.empty());
    const json& small = report.at("counterexample");
    REQUIRE(small.is_null() == program.mistake.empty());
    if (small.is_null()) continue;
    const std::string maze = small.at("maze");
    CHECK(read_any_input(read_kind(program.kind), maze, "small").cell_count() <= 50);
    CHECK(program.confirmed.json().at("cases").at(0).at("verdict") == small.at("verdict"));
  }
}

}  // namespace mazegrade
