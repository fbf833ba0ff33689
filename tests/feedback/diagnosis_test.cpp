// The models stand in for programs here, with habits that diagnosis has never sampled.
// Real programs are diagnosed in tests/submissions.
#include "feedback/diagnosis.hpp"

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"
#include "suite/description/description.hpp"

namespace mazegrade {
namespace {

Rules rules_of(const Kind& kind) { return {kind == walls() ? Accept::any_path : kind->accept}; }

Diagnosis diagnosis_of(const Solver& solver, const Kind& kind, std::uint64_t habits,
                       std::string_view opening = "(") {
  const Rules rules = rules_of(kind);
  const auto run = [&](const Input& input, const Limits&) -> Outcome {
    const Answer answer = answer_of(solver, input, rules, habits);
    if (answer.end == Answer::End::never) return {.ending = Ending::out_of_time};
    return {.code = answer.end == Answer::End::printed ? 0 : 1,
            .output = replace_all(answer.output, "(", opening)};
  };
  const Suite suite{.kind = kind};
  Trials trials(suite, run, {kind, "", rules}, 0);
  const std::vector<Input> witnesses = likely_witnesses(kind, solver, rules, 1);
  return diagnose(trials, witnesses.empty() ? fresh_maze(kind, 0, 0, 5) : witnesses[0])
      .value_or(Diagnosis{"none"});
}

Solver leaving(char cell, std::uint8_t allowed) {
  Movement rules = turns()->movement;
  rules.cells[cell].turns = allowed;
  return {.rules = rules};
}

}  // namespace

TEST_CASE("the model solver is right under any habits") {
  for (const std::string& name : built_in_kinds()) {
    const Kind kind = read_kind(name);
    const FreshInputs fresh(kind, 2);
    for (int index = 0; index < 400; ++index) {
      const Input input = fresh.at(index, 12).input;
      INFO(name << ":\n" << to_text(input));
      for (const Rules rules : {Rules{}, rules_of(kind)})
        REQUIRE_FALSE(is_wrong(answer_of({}, input, rules, index), input, rules));
    }
  }
}

TEST_CASE("nearly every modelled mistake is named, and none wrongly") {
  int total = 0;
  std::vector<std::string> unnamed;
  for (const std::string& name : built_in_kinds()) {
    const Kind kind = read_kind(name);
    for (const Mistake& mistake : mistakes_of(kind, rules_of(kind))) {
      if (mistake.large_case || likely_witnesses(kind, mistake.solver, rules_of(kind), 1).empty()) continue;
      INFO(name << ' ' << mistake.name());
      const Diagnosis diagnosis = diagnosis_of(mistake.solver, kind, 1000 + ++total);
      if (diagnosis.id == "none") unnamed.push_back(name + ' ' + mistake.name());
      if (diagnosis.id != "none") CHECK(diagnosis.message == mistake.advice);
    }
  }
  INFO("not named: " << join(unnamed, ", "));
  CHECK(total > 200);
  CHECK(std::ssize(unnamed) <= total / 10);
}

TEST_CASE("right paths that are badly written are never blamed on the search") {
  CHECK(diagnosis_of({}, turns(), 1000, "( ").id == "space-missing");
  CHECK(diagnosis_of({}, walls(), 1000, "( ").id == "none");
  CHECK(diagnosis_of({}, walls(), 1000, "(0").id == "none");
}

TEST_CASE("a right solver, two mistakes at once and a mistake with no model get no diagnosis") {
  const std::vector<Solver> solvers{
      {},
      {.takes_start = [](const Maze&, const Walker&) { return false; }},
      {.takes_start =
           [](const Maze&, const Walker& entry) {
             return step(entry.at, entry.heading).row + step(entry.at, entry.heading).column != 2;
           }},
      leaving('L', only(Turn::right) | only(Turn::back)),
      leaving('U', only(Turn::back) | only(Turn::straight)),
      leaving('?', only(Turn::straight)),
      {.searches = [](SearchPlan& plan) {
        plan.sees_goal_in_first_cell = false, plan.remembers = Remembers::no_heading;
      }}};
  for (const Solver& solver : solvers) {
    INFO("solver " << &solver - solvers.data());
    CHECK(diagnosis_of(solver, turns(), 1000).id == "none");
  }
  CHECK(
      diagnosis_of({.searches = [](SearchPlan& plan) { plan.obeys_first_cell = false; }}, turns(), 1000, "( ")
          .id == "none");
}

}  // namespace mazegrade
