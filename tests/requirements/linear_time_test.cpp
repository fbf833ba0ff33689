// linear-time on real programs: the designs of tests/submissions/designs, which are compiled once.
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "requirements/specimen.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

enum class Means { counts_too, times_alone };

// For each design whose line starts with "KIND SPEED".
std::map<std::string, RequirementResult> results_of(const Kind& kind, const std::string& speed, Means means) {
  Files files;
  for (const auto& entry : fs::directory_iterator(project_folder() / "tests/submissions/designs"))
    files[entry.path().filename()].content = read_file(entry.path());
  Specimen specimen(
      {.kind = kind, .groups = {{.rules = {kind == walls() ? Accept::any_path : Accept::shortest}}}}, files);
  const Subject built = specimen.subject();
  const Maze any = read_maze("*\n", "any");
  const std::string listing = built.program.run(any, limits_for(any, {})).output;
  std::vector<std::string> designs;
  for (const std::string_view line : lines_of(listing)) {
    if (line.starts_with(kind->name + ' ' + speed)) designs.emplace_back(line);
  }
  Build build = built.build;
  if (means == Means::times_alone) build.assembly = {};
  std::map<std::string, RequirementResult> results;
  for (const std::string& design : designs) results[design];
  parallel_for(designs.size(), usable_cpus(), [&](std::size_t index) {
    Suite suite = built.suite;
    suite.run = "./Maze " + designs[index];
    Program program(built.containment, build.files, suite.run);
    const Subject subject{suite, built.containment, built.sources, build, program};
    results.at(designs[index]) = check_requirements({Check::linear_time}, subject).front();
  });
  return results;
}

}  // namespace

TEST_CASE("each linear design passes linear-time, beside no steep exponent") {
  const Kind kind = GENERATE(turns(), walls());
  const auto results = results_of(kind, "linear", GENERATE(Means::counts_too, Means::times_alone));
  CHECK(results.size() >= (kind == turns() ? 10 : 3));
  for (const auto& [design, result] : results) {
    INFO(design << ": " << account_of(result));
    CHECK(result.status == Status::pass);
    for (const Growth& growth : result.growth) CHECK(growth.exponent < 1.4);
  }
}

TEST_CASE("each slow design fails linear-time") {
  const Kind kind = GENERATE(turns(), walls());
  const auto results = results_of(kind, "slow", GENERATE(Means::counts_too, Means::times_alone));
  CHECK(results.size() >= (kind == turns() ? 20 : 4));
  for (const auto& [design, result] : results) {
    INFO(design << ": " << account_of(result));
    CHECK(result.status == Status::fail);
  }
}

}  // namespace mazegrade::testing
