// The models stand in for programs here, with habits that diagnosis has never sampled.
// Real programs are diagnosed in tests/submissions.
#include "feedback/diagnosis.hpp"

#include "kit/catch.hpp"
#include "maze/families.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"

namespace mazegrade {
namespace {

Rules rules_of(Kind kind) { return {kind == Kind::walls ? Accept::any_path : Accept::shortest}; }

std::string diagnosis_of(const Solver& solver, Kind kind, std::uint64_t habits,
                         std::string_view opening = "(") {
  const Rules rules = rules_of(kind);
  const auto run = [&](const Maze& maze, const Limits&) -> Outcome {
    const Answer answer = answer_of(solver, maze, rules, habits);
    if (answer.end == Answer::End::never) return {.ending = Ending::out_of_time};
    return {.code = answer.end == Answer::End::printed ? 0 : 1,
            .output = replace_all(answer.output, "(", opening)};
  };
  const Suite suite{.kind = kind};
  Trials trials(suite, run, rules, 0);
  const std::vector<Maze> witnesses = likely_witnesses(kind, solver, rules, 1);
  return diagnose(trials, witnesses.empty() ? fresh_maze(kind, 0, 0, 5) : witnesses[0])
      .value_or(Diagnosis{"none"})
      .id;
}

}  // namespace

TEST_CASE("the model solver is right under any habits") {
  for (int index = 0; index < 3000; ++index) {
    const Kind kind = index % 3 == 0 ? Kind::walls : Kind::turns;
    const Maze maze = fresh_maze(kind, 2, index / 3, 12);
    REQUIRE_FALSE(is_wrong(answer_of({}, maze, {}, index), maze, {}));
    REQUIRE_FALSE(is_wrong(answer_of({}, maze, rules_of(kind), index), maze, rules_of(kind)));
  }
}

TEST_CASE("nearly every modelled mistake is named, and none wrongly") {
  int total = 0;
  std::vector<std::string> unnamed;
  for (const Kind kind : {Kind::turns, Kind::walls}) {
    for (const Mistake& mistake : mistakes_of(kind, rules_of(kind))) {
      for (const Variant& variant : mistake.variants) {
        if (variant.large_case) continue;
        const std::string id = diagnosis_of(variant.solver, kind, 1000 + ++total);
        if (id == "none") unnamed.emplace_back(mistake.id);
        if (id != "none") CHECK(id == mistake.id);
      }
    }
  }
  INFO("not named: " << join(unnamed, ", "));
  CHECK(std::ssize(unnamed) <= total / 10);
}

TEST_CASE("right paths that are badly written are never blamed on the search") {
  CHECK(diagnosis_of({}, Kind::turns, 1000, "( ") == "space-missing");
  CHECK(diagnosis_of({}, Kind::walls, 1000, "( ") == "none");
  CHECK(diagnosis_of({}, Kind::walls, 1000, "(0") == "none");
}

TEST_CASE("a right solver, two mistakes at once and a mistake with no model get no diagnosis") {
  const std::vector<Solver> solvers{
      {},
      {.takes_entry = [](const Maze&, Walker) { return false; }},
      {.takes_entry = [](const Maze&, Walker entry) { return entry.at.row + entry.at.column != 2; }},
      {.ways_out = [](char cell, Heading heading) { return exits(cell == 'L' ? 'R' : cell, heading); }},
      {.ways_out = [](char cell, Heading heading) { return exits(cell == '?' ? 'S' : cell, heading); }},
      {.sees_goal_in_first_cell = false, .remembers = Remembers::cells},
      {.obeys_first_cell = false, .layout = Layout::tight}};
  for (const Solver& solver : solvers) CHECK(diagnosis_of(solver, Kind::turns, 1000) == "none");
}

}  // namespace mazegrade
