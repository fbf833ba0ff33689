#include "course/suite_plan.hpp"

#include <algorithm>
#include <numeric>

#include "assignment/misreadings.hpp"
#include "course/examples.hpp"
#include "course/maze_specs.hpp"
#include "maze/families/general.hpp"
#include "maze/suite_case.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int most_rule_cases = 16;
constexpr int small_side = 16;
constexpr int case_points = 90;  // The rest of 100 are for output-format.

class Planner {
 public:
  Planner(const Kind& kind, bool uses_forks)
      : kind_(kind),
        solvable_(solvable_example(kind)),
        unsolvable_(unsolvable_example(kind)),
        says_yes_or_no_(says_only_yes_or_no(*kind)),
        has_forks_(uses_forks && !says_yes_or_no_ && fitted(kind, forks(false)) &&
                   fitted(kind, forks(true))) {
    if (!solvable_) {
      throw InputError(
          formatted("no maze with a path can be made under the rules of {}\nhelp: check its cells, and what "
                    "`mazes` promises",
                    kind->name));
    }
  }

  std::vector<PlannedGroup> plan() && {
    add_examples();
    add_rules();
    add_ties();
    add_refusals();
    add_many_mazes();
    add_shapes();
    add_large();
    add_hidden();
    return std::move(groups_);
  }

 private:
  static MazeRequest forks(bool is_hidden) {
    return {{"forks", 13, 15, is_hidden ? 900U : 1U}, is_hidden ? 12 : 4, is_hidden};
  }
  const char* search_group() const { return has_forks_ ? "unseen-forks" : "unseen"; }

  void open(std::string name, int weight, std::string needs, std::string comment) {
    const bool hidden = name.starts_with("unseen");
    groups_.push_back({std::move(name), std::move(comment), weight, std::move(needs), hidden});
  }

  bool add(std::string_view name, MazeSpec spec, int count = 1) {
    PlannedGroup& group = groups_.back();
    const bool is_large = std::max(spec.rows, spec.columns) > small_side;
    const std::optional<MazeSpec> fit = fitted(kind_, {spec, count, group.hidden, is_large});
    if (fit) group.cases += suite_case(name, *fit, "", count);
    return fit.has_value();
  }

  void add_typed(std::string_view name, const std::optional<Input>& input) {
    if (!input || !is_small(*input) || std::ranges::count(typed_, *input) > 0) return;
    groups_.back().cases += suite_case(name, *input);
    typed_.push_back(*input);
  }

  // Where the answer is one of two words, either word is right half of the time.
  void close() {
    PlannedGroup& group = groups_.back();
    if (!says_yes_or_no_ || group.cases.empty()) return;
    const MazeSpec spec{"near-miss", 7, 8, 40 * groups_.size()};
    group.needs_all = add("no-path", spec, 2) || add("no-path", {"unsolvable", 5, 5});
  }

  // For a group with no path in it, whose answers are fixed words.
  void close_pathless() {
    PlannedGroup& group = groups_.back();
    if (has_forks_ || group.cases.empty()) return;
    group.needs_all = true;
    add("with-a-path", {"long-path", 5, 6, 1});
    add("with-a-search", {"random", 7, 8, 40 * groups_.size()}, 2);
  }

  void add_examples() {
    open("examples", 6, "",
         "All else needs a pass here. These mazes are few, so a program that never ends is soon done with.");
    add_typed("example", solvable_);
    add_typed("one-move", cut_down(solvable_.value(), 1));
    add_typed("another-way", another_way(solvable_.value()));
    add_typed("a-few-moves", cut_down(solvable_.value(), 4));
    if (groups_.back().cases.empty() && !add("random", {"random", 4, 6, 1}, 2))
      add("corridor", {"long-path", 4, 6, 1});
    close();
  }

  void add_rules() {
    open(rules_group, 16, "unseen",
         "One rule at a time. Every group but `large` keeps to small mazes, so that a slow program loses "
         "only there.");
    const int rules = std::clamp(static_cast<int>(misreadings_of(*kind_).size()), 1, most_rule_cases);
    if (!add("each-rule", {"each-rule", 6, 7, 0}, rules)) add("loop-free", {"loop-free", 6, 7, 1}, 4);
    add("start-is-goal", {"same-cell", 4, 4, 1});
    add("many-goals", {"many-goals", 8, 9, 1}, 2);
    close();
  }

  void add_ties() {
    const char* comment = kind_->accept == Accept::shortest
                              ? "Many ways lead to the goal, and any of the best passes."
                          : kind_->accept == Accept::any_path
                              ? "Many ways lead to the goal, and any of them passes."
                              : "Many ways lead to the goal, and the order of the search picks one.";
    open("ties", 10, search_group(), comment);
    add("open-field", {"open-field", 6, 7, 1});
    add("ties", {"ties", 8, 9, 1}, 3);
    add("loops", {"loops", 9, 11, 1}, 3);
    close();
    if (!has_forks_) return;
    open("forks", 6, "examples",
         "Only a search gets through these. In a student kit, they stand in for unseen-forks.");
    add("forks", forks(false).spec, forks(false).count);
  }

  void add_refusals() {
    open("unsolvable", 6, search_group(), "No path leads to the goal.");
    add_typed("example", unsolvable_);
    add("shut-off", {"unsolvable", 5, 6, 1});
    add("near-miss", {"near-miss", 7, 8, 1}, 3);
    close_pathless();

    open("malformed", 6, search_group(), "Each has one flaw, and must be refused.");
    add_typed("example", malformed_example(kind_));
    add("flaw", {"malformed", 5, 6, 0}, 2 * static_cast<int>(kind_->output.flaws_to_try.size()));
    close_pathless();
  }

  void add_many_mazes() {
    if (!kind_->input.has_many) return;
    open("many-mazes", 8, "unseen",
         "Several mazes in one input. Nothing of one may be left over for the next.");
    Input mixed = solvable_.value();
    for (const std::optional<Input>& next : {unsolvable_, cut_down(solvable_.value(), 2)}) {
      if (next) mixed.mazes.push_back(next->mazes.front());
    }
    add_typed("example", mixed);
    add("random", {"random", 8, 9, 1, 0, 4}, 2);
    add("loop-free", {"loop-free", 7, 7, 1, 0, 12});
    close();
  }

  void add_shapes() {
    const Promises& promises = kind_->promises;
    if (kind_->is_square() ||
        (promises.rows.least == promises.rows.most && promises.columns.least == promises.columns.most))
      return;
    open("shapes", 8, "unseen", "Mazes that are far from square.");
    add("flattest", {"long-path", 1, 9, 1, 1});
    add("narrowest", {"open-field", 9, 1, 1, 1});
    add("wide", {"loop-free", 4, 15, 1}, 2);
    add("tall", {"loop-free", 15, 4, 1}, 2);
    if (kind_->movement.has_levels()) add("deep", {"loop-free", 3, 3, 1, 9});
    close();
  }

  void add_large() {
    open(large_group, 8, search_group(),
         "Faults that only size brings out: narrow integers, fixed capacities and searches that are too "
         "slow.");
    const bool may_be_wide = kind_->promises.columns.most > small_side;
    const bool may_be_tall = kind_->promises.rows.most > small_side;
    if (!may_be_wide && !may_be_tall) return;
    const int side = kind_->movement.has_levels() ? 30 : 80;
    if (may_be_wide && !kind_->is_square()) add("wide", {"long-path", 3, 1100, 1, 1});
    if (may_be_tall && !kind_->is_square()) add("tall", {"long-path", 1100, 3, 1, 1});
    if (!add("random", {"random", side, side + side / 4, 1, 12})) add("loop-free", {"loop-free", 40, 50, 1});
    add("long-path", {"long-path", 100, 100, 1, 1});
    close();
  }

  void add_hidden() {
    open("unseen", 16, "examples",
         "Students see only the verdicts of a hidden group. Public groups need a pass in this one, so that\n"
         "memorised answers earn little. Its first mazes are easy, for a search with many faults.");
    add("small", {"loop-free", 4, 5, 50}, 2);
    add("wide", {"random", 9, 14, 100}, 4);
    add("tall", {"random", 14, 9, 200}, 4);
    add("ties", {"ties", 10, 10, 300}, 2);
    add("loop-free", {"loop-free", 12, 13, 400}, 2);
    add("each-rule", {"each-rule", 8, 8, 500}, 4);
    add("many-goals", {"many-goals", 11, 12, 600}, 2);
    if (kind_->input.has_many) add("many-mazes", {"random", 10, 11, 700, 0, 4}, 2);
    close();

    if (has_forks_) {
      open("unseen-forks", 10, "forks",
           "The answer to an unsolvable maze needs no search, "
           "and a walker that never goes back is often lucky. So\n"
           "such points need a pass here. The mazes are many, so that a search with a fault passes some.");
      add("forks", forks(true).spec, forks(true).count);
    }
    open("unseen-unsolvable", 3, search_group(), "");
    add("near-miss", {"near-miss", 8, 9, 800}, 2);
    close_pathless();
  }

  const Kind& kind_;
  std::optional<Input> solvable_;
  std::optional<Input> unsolvable_;
  bool says_yes_or_no_;
  bool has_forks_;
  std::vector<Input> typed_;
  std::vector<PlannedGroup> groups_;
};

}  // namespace

std::vector<PlannedGroup> plan_suite(const Kind& kind, bool uses_forks) {
  return Planner(kind, uses_forks).plan();
}

std::string plan_text(std::vector<PlannedGroup> groups) {
  std::erase_if(groups, [](const PlannedGroup& group) { return group.cases.empty(); });
  const int total = std::transform_reduce(groups.begin(), groups.end(), 0, std::plus(),
                                          [](const PlannedGroup& group) { return group.weight; });
  std::string text = "groups:\n";
  int weights = 0;
  for (const PlannedGroup& group : groups) {
    const int points = case_points * (weights + group.weight) / total - case_points * weights / total;
    weights += group.weight;
    for (const std::string_view line : lines_of(group.comment)) text += formatted("  # {}\n", line);
    text += formatted("  - name: {}\n    points: {}\n", group.name, points);
    if (group.needs_all)
      text += "    scoring: all   # So that the same answer to every maze earns nothing.\n";
    if (group.hidden) text += "    hidden: true\n";
    if (std::ranges::count(groups, group.needs, &PlannedGroup::name) > 0)
      text += formatted("    needs: {}\n", group.needs);
    text += formatted("    cases:\n{}\n", group.cases);
  }
  const bool has_forks = std::ranges::count(groups, "unseen-forks", &PlannedGroup::name) > 0;
  return text + replace_all(asset("harness/course/assets/requirements.yaml"), "{search}",
                            has_forks ? "unseen-forks" : "unseen");
}

}  // namespace mazegrade
