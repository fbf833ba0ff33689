// The models stand in for programs here, with habits that diagnosis has never sampled.
// Real programs are diagnosed in tests/submissions.
#include <csignal>

#include "feedback/investigation.hpp"
#include "judge/print.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"
#include "suite/description/description.hpp"

namespace mazegrade {
namespace {

Rules rules_of(const Kind& kind) { return {kind == walls() ? Accept::any_path : kind->accept}; }

// Changes what the solver did.
using Twist = std::function<void(const Input&, Outcome&)>;

struct Said {
  std::vector<Diagnosis> diagnoses{};
  std::optional<Neighbour> contrast{};

  std::string ids() const {
    std::vector<std::string> all;
    for (const Diagnosis& one : diagnoses) all.push_back(one.id);
    std::ranges::sort(all);
    return join(all, " ");
  }
  std::string text() const {
    std::string all;
    for (const Diagnosis& one : diagnoses) all += one.message + '\n';
    return all;
  }
  bool guesses() const { return !std::ranges::all_of(diagnoses, &Diagnosis::is_observed); }
};

// The suite is one maze, which shows the mistake that is `caught`.
Said said_of(const Solver& solver, const Kind& kind, const Twist& twist = {}, std::uint64_t habits = 1000,
             const std::optional<Solver>& caught = std::nullopt) {
  const Rules rules = rules_of(kind);
  const auto run = [&](const Input& input, const Limits&) {
    const Answer answer = answer_of(solver, input, rules, habits);
    Outcome outcome{.ending = answer.end == Answer::End::never ? Ending::out_of_time : Ending::exited,
                    .code = answer.end == Answer::End::printed ? 0 : 1,
                    .output = answer.output};
    if (twist) twist(input, outcome);
    return outcome;
  };
  const Suite suite{.kind = kind};
  Trials trials(suite, run, {kind, "", rules}, 0);
  const std::vector<Input> witnesses =
      twist ? std::vector<Input>() : likely_witnesses(kind, caught.value_or(solver), rules, 1);
  Investigation investigation(
      trials, witnesses.empty() ? std::vector<const Input*>() : std::vector{witnesses.data()});
  const FreshInputs fresh(kind, 3);
  for (int index = 0; index < 200 && trials.runs_where(&Run::failed).empty(); ++index)
    trials.run(fresh.at(index, 7).input);
  const Runs failures = trials.runs_where(&Run::failed);
  Said said;
  if (!failures.empty())
    said = {investigation.diagnoses(failures.front()->input),
            investigation.contrast_to(failures.front()->input)};
  said.diagnoses.insert(said.diagnoses.end(), investigation.slips().begin(), investigation.slips().end());
  return said;
}

Solver making(const Kind& kind, std::string_view first, std::string_view second = "") {
  const auto among = [](const Mistakes& all, std::string_view name) {
    const auto found = std::ranges::find(all, name, &Mistake::name);
    REQUIRE(found != all.end());
    return *found;
  };
  const Mistake one = among(mistakes_of(kind, rules_of(kind)), first);
  return second.empty() ? one.solver : among(mistakes_after(one, kind, rules_of(kind)), second).solver;
}

Twist replacing(const std::string& from, const std::string& to) {
  return [=](const Input&, Outcome& outcome) { outcome.output = replace_all(outcome.output, from, to); };
}

Twist crashing_if(const std::function<bool(const Maze&)>& test) {
  return [=](const Input& input, Outcome& outcome) {
    if (std::ranges::any_of(input.mazes, test)) outcome = {.ending = Ending::signalled, .code = SIGABRT};
  };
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

TEST_CASE("nearly every modelled mistake is named, none wrongly, and the rest get a finding") {
  int total = 0;
  std::vector<std::string> unnamed;
  for (const std::string& name : built_in_kinds()) {
    const Kind kind = read_kind(name);
    for (const Mistake& mistake : mistakes_of(kind, rules_of(kind))) {
      if (mistake.large_case || likely_witnesses(kind, mistake.solver, rules_of(kind), 1).empty()) continue;
      const Said said = said_of(mistake.solver, kind, {}, 1000 + ++total);
      INFO(name << ' ' << mistake.name() << '\n' << said.text());
      CHECK_FALSE(said.diagnoses.empty());
      const auto is_it = [&](const Diagnosis& one) {
        return one.id == mistake.id || one.message == mistake.advice;
      };
      for (const Diagnosis& one : said.diagnoses) CHECK((one.is_observed || is_it(one)));
      if (std::ranges::none_of(said.diagnoses, is_it)) unnamed.push_back(name + ' ' + mistake.name());
    }
  }
  INFO("not named: " << join(unnamed, ", "));
  CHECK(total > 200);
  CHECK(std::ssize(unnamed) <= total / 10);
}

TEST_CASE("right paths that are badly written are never blamed on the search") {
  CHECK(said_of({}, turns()).ids().empty());
  CHECK(said_of({}, turns(), replacing("(", "( ")).ids() == "space-added");
  CHECK(said_of({}, walls(), replacing("(", "[")).ids() == "other-punctuation");
  CHECK(said_of({}, read_kind("dungeon"), replacing("Escaped", "Escpaed")).ids() == "misworded");
  const Said traced =
      said_of({}, turns(), [](const Input&, Outcome& outcome) { outcome.output += "done\n"; });
  CHECK(traced.ids() == "extra-lines");
  CHECK_SAYS(traced.text(), "\"done\" is no part of the answer: print it to standard error");
}

TEST_CASE("two mistakes are both named") {
  const auto [name, first, second, ids] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"turns", "left-right-swapped", "path-reversed", "left-right-swapped path-reversed"},
      {"turns", "visited-ignores-heading", "space-missing", "space-missing visited-ignores-heading"},
      {"turns", "counts-from-one", "path-reversed", "counts-from-one path-reversed"},
      {"turns", "u-turn-is-trap", "side-missing/top", "side-missing u-turn-is-trap"},
      {"walls", "start-line-missing", "goal-line-missing", "goal-line-missing start-line-missing"},
      {"keys", "keys-used-up", "off-by-one/too-high", "keys-used-up off-by-one"},
      {"terrain", "wrong-cells-paid/entering", "row-column-swapped", "row-column-swapped wrong-cells-paid"},
      {"dungeon", "levels-not-joined", "no-solution-misworded", "levels-not-joined no-solution-misworded"},
  }));
  const Kind kind = read_kind(name);
  const Said said = said_of(making(kind, first, second), kind, {}, 1000, making(kind, first));
  INFO(said.text());
  CHECK(said.ids() == ids);
}

TEST_CASE("runs that never end are no evidence of the order of a search") {
  const Kind kind = read_kind("labyrinth");
  const Twist hanging_if_wrong = [&](const Input& input, Outcome& outcome) {
    if (is_wrong({.output = outcome.output}, input, rules_of(kind)))
      outcome = {.ending = Ending::out_of_time};
  };
  const Said said = said_of(making(kind, "not-breadth-first", "no-visited-set"), kind, hanging_if_wrong);
  INFO(said.text());
  CHECK_FALSE(said.diagnoses.empty());
  CHECK_FALSE(contains(said.ids(), "not-breadth-first"));
}

TEST_CASE("a cut corner is not put down to diagonal steps where those are allowed") {
  const Kind kind =
      described("cells: {'#': wall, '.': open, S: start, G: goal}\nmoves: king\ncut_corners: false");
  // Too rare for the model of that mistake to fit.
  const Twist cutting_in_wide_mazes = [&, solver = making(kind, "corners-misjudged")](const Input& input,
                                                                                      Outcome& outcome) {
    if (input.mazes.front().columns > input.mazes.front().rows)
      outcome.output = answer_of(solver, input, rules_of(kind), 1).output;
  };
  const std::string text = said_of({}, kind, cutting_in_wide_mazes).text();
  CHECK_SAYS(text, "cuts the corner of a wall");
  CHECK_FALSE(contains(text, "steps diagonally"));
}

TEST_CASE("a mistake with no model is not taken for one that has") {
  const std::vector<Solver> solvers{
      {.takes_start =
           [](const Maze&, const Walker& entry) {
             return step(entry.at, entry.heading).row + step(entry.at, entry.heading).column != 2;
           }},
      leaving('L', only(Turn::right) | only(Turn::back)),
      leaving('U', only(Turn::back) | only(Turn::straight))};
  for (const Solver& solver : solvers) {
    const Said said = said_of(solver, turns());
    INFO("solver " << &solver - solvers.data() << '\n' << said.text());
    CHECK_FALSE(said.diagnoses.empty());
    CHECK_FALSE(said.guesses());
  }
}

TEST_CASE("experiments find when a program fails, and a maze like it that passes") {
  const Said tall =
      said_of({}, turns(), crashing_if([](const Maze& maze) { return maze.rows > maze.columns; }));
  CHECK(tall.ids() == "fails-only-when-taller");
  REQUIRE(tall.contrast);
  CHECK(tall.contrast->maze.rows <= tall.contrast->maze.columns);

  const Said lost = said_of({}, walls(), crashing_if([](const Maze& maze) { return !least_cost(maze); }));
  CHECK(lost.ids() == "fails-only-with-no-solution");
  REQUIRE(lost.contrast);
  CHECK(least_cost(lost.contrast->maze));

  const auto spoiling = [](const std::function<bool(const Maze&, const Path&)>& test) -> Twist {
    return [=](const Input& input, Outcome& outcome) {
      outcome.output = right_answer(input, Accept::shortest);
      const Path path = shortest_path(input.mazes.front());
      if (!path.empty() && test(input.mazes.front(), path)) outcome.output += "(0, 0)\n";
    };
  };
  const auto crosses_an_l = [](const Maze& maze, const Path& path) {
    return std::any_of(path.begin() + 1, path.end(), [&](Position at) { return maze[at] == 'L'; });
  };
  CHECK_SAYS(said_of({}, turns(), spoiling(crosses_an_l)).text(), " to cross a \"L\" (");
  const auto enters_at_a_corner = [](const Maze& maze, const Path& path) {
    return path[1].row % std::max(maze.rows - 1, 1) == 0 &&
           path[1].column % std::max(maze.columns - 1, 1) == 0;
  };
  CHECK(said_of({}, turns(), spoiling(enters_at_a_corner)).ids() == "fails-only-at-a-corner");
  CHECK(said_of({}, turns(), [](const Input&, Outcome& outcome) { outcome.output.clear(); }).ids() ==
        "never-prints");
}

TEST_CASE("a failure that comes at random is given no condition") {
  for (const std::string name : {"turns", "walls", "labyrinth", "keys"}) {
    for (const std::size_t one_in : {2, 5, 12}) {
      const auto by_chance = [=](const Maze& maze) {
        return std::hash<std::string>()(to_text(maze)) % one_in == 0;
      };
      const Said said = said_of({}, read_kind(name), crashing_if(by_chance));
      INFO(name << ' ' << one_in << '\n' << said.text());
      CHECK(said.ids() == "crashes");
    }
  }
}

TEST_CASE("a finding stands beside a modelled mistake") {
  const Said said = said_of(making(turns(), "visited-ignores-heading"), turns(),
                            crashing_if([](const Maze& maze) { return !least_cost(maze); }));
  CHECK(said.ids() == "fails-with-no-solution visited-ignores-heading");
}

}  // namespace mazegrade
