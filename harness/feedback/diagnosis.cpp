// A model is run under many habits, so it gives a spread of answers to each maze. It stays a hypothesis while
// the program's answers fall inside those spreads. It is named if it has reproduced several wrong answers
// exactly, the program fails where the model does, and no other mistake explains the answers nearly as well.
// Where no one mistake fits, pairs are tried in the same way, and each of the two must be needed.
#include "feedback/diagnosis.hpp"

#include <algorithm>
#include <cmath>

#include "feedback/spread.hpp"
#include "maze/families.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/witness.hpp"

namespace mazegrade {
namespace {

constexpr int runs_allowed = 300;
constexpr int ordinary_mazes = 36;
constexpr std::size_t witnesses_each = 8;
constexpr int least_reproduced = 3;
constexpr double least_odds = 1000;
constexpr int habits_searched = 256;

// A mistake, as the catalogue has it and as it shows in the form that the program prints.
struct MistakeForms {
  Mistake plain;
  Mistake taken;
};

struct Hypothesis {
  std::vector<const MistakeForms*> parts;
  Solver solver;
  double log_likelihood = 0;
  Runs reproduced{};
  std::ptrdiff_t unmatched = 0;  // Wrong answers of the right sort that the model was never seen to give.
  bool passed_a_witness = false;
  bool is_cleared = false;

  // Its mark is many wrong answers that the model only might give. A real depth-first search has those too,
  // but it also fails on every maze that was chosen to trip the model.
  bool is_merely_broad() const {
    constexpr std::ptrdiff_t many = 8;
    return std::ssize(reproduced) < 4 * unmatched && (passed_a_witness || std::ssize(reproduced) < many);
  }

  void weigh(const Run& run, Rules rules) {
    const Spread spread = spread_of(solver, run, rules);
    const int matches = spread.count(run.answer);
    if (matches == 0 && spread.count({Answer::End::unknown}) > 0) return;
    is_cleared = (matches == 0 && !spread.is_incomplete()) || !spread.has_one_like(run);
    if (matches > 0 && run.failed()) reproduced.push_back(&run);
    if (matches == 0 && run.failed()) ++unmatched;
    log_likelihood += std::log(std::max<double>(matches, 0.5) / spread.samples);
  }

  bool includes(const MistakeForms& mistake) const {
    return std::ranges::any_of(
        parts, [&](const MistakeForms* part) { return part->plain.advice == mistake.plain.advice; });
  }
};

class MistakeSearch {
 public:
  MistakeSearch(Trials& trials, const RunTest& is_relevant)
      : trials_(trials),
        terms_(trials.terms()),
        taken_(trials.reading().misprinted ? trials.reading().misprinted : terms_.kind),
        is_relevant_(is_relevant) {
    const Mistakes taken = taken_ == terms_.kind ? Mistakes() : mistakes_of(taken_, terms_.rules);
    for (const Mistake& mistake : mistakes_of(terms_.kind, terms_.rules)) {
      const auto same = std::ranges::find(taken, mistake.name(), &Mistake::name);
      if (mistake.large_case || (taken_ != terms_.kind && same == taken.end()) ||
          std::ranges::count(trials.reading().misprints, mistake.id, &NamedSlip::id) > 0)
        continue;
      known_.push_back({mistake, same == taken.end() ? mistake : *same});
    }
  }

  std::vector<Hypothesis> singles() const {
    std::vector<Hypothesis> hypotheses;
    hypotheses.reserve(known_.size());
    for (const MistakeForms& one : known_) hypotheses.push_back({{&one}, one.taken.solver});
    return hypotheses;
  }

  // On some mazes only one of two mistakes shows, which gives it away. Two in printing may always show.
  std::vector<Hypothesis> pairs() const {
    constexpr std::size_t failures_looked_at = 16;
    constexpr std::size_t most_firsts = 6;
    const Runs all = trials_.runs_where([&](const Run& run) { return counts(run) && run.failed(); });
    Runs failures;
    for (std::size_t index = 0; index < all.size(); index += 1 + all.size() / failures_looked_at)
      failures.push_back(all[index]);
    const bool is_never_right =
        trials_.runs_where([&](const Run& run) { return counts(run) && run.has_path && !run.failed(); })
            .empty();
    std::vector<std::pair<std::ptrdiff_t, const MistakeForms*>> firsts;
    for (const MistakeForms& one : known_) {
      const auto is_reproduced = [&](const Run* run) {
        return may_reproduce(one.taken.solver, *run, terms_.rules);
      };
      const auto count = std::ranges::count_if(failures, is_reproduced);
      if (count > 0 || (is_never_right && one.taken.solver.format)) firsts.emplace_back(-count, &one);
    }
    std::ranges::sort(firsts);
    firsts.resize(std::min(firsts.size(), most_firsts));
    std::vector<Hypothesis> hypotheses;
    for (const auto& [rank, first] : firsts) add_pairs(hypotheses, *first, failures);
    return hypotheses;
  }

  std::optional<Modelled> examine(std::vector<Hypothesis> hypotheses, const Input& failing) {
    hypotheses_ = std::move(hypotheses);
    asked_.clear();
    trials_.allow(runs_allowed);
    ask(failing);
    ask_ordinary_mazes(smaller_side);
    trials_.allow(runs_allowed);
    confront_suspects();
    // Larger mazes tell a hypothesis that is only nearly right from the truth.
    ask_ordinary_mazes(larger_side);
    return conclude();
  }

 private:
  bool counts(const Run& run) const { return run.is_ordinary() && is_relevant_(run); }
  bool is_open() const { return !std::ranges::all_of(hypotheses_, &Hypothesis::is_cleared); }

  void add_pairs(std::vector<Hypothesis>& hypotheses, const MistakeForms& first, const Runs& failures) const {
    for (Mistake& both : mistakes_after(first.taken, taken_, terms_.rules)) {
      const auto second =
          std::ranges::find(known_, both.name(), [](const MistakeForms& one) { return one.plain.name(); });
      if (second == known_.end()) continue;
      const std::vector parts{std::min(&first, &*second), std::max(&first, &*second)};
      std::size_t misses = 0;
      const auto is_plausible = [&](const Run* run) {
        return may_fail_like(both.solver, *run, terms_.rules) || ++misses <= failures.size() / 6;
      };
      if (std::ranges::count(hypotheses, parts, &Hypothesis::parts) == 0 &&
          std::ranges::all_of(failures, is_plausible))
        hypotheses.push_back({parts, std::move(both.solver)});
    }
  }

  // Null if the run does not count.
  const Run* ask(const Input& input) {
    if (input.mazes.size() != 1 || input.flaw) return nullptr;
    const Run& run = trials_.run(input);
    if (!counts(run)) return nullptr;
    if (std::ranges::count(asked_, &run) > 0) return &run;
    asked_.push_back(&run);
    for (Hypothesis& hypothesis : hypotheses_) {
      if (!hypothesis.is_cleared) hypothesis.weigh(run, terms_.rules);
    }
    return &run;
  }

  void ask_ordinary_mazes(int side) {
    if (!is_open()) return;
    for (const Input& input : ordinary_mazes_of(terms_.kind, side)) {
      if (is_open() && !trials_.is_spent()) ask(input);
    }
  }

  // A broad model can give nearly any answer, so the program must also fail where the model nearly always
  // does, unless it has a lucky habit such as trying the way to the goal first.
  void confront_suspects() {
    for (Hypothesis& hypothesis : hypotheses_) {
      for (auto part = hypothesis.parts.begin(); part != hypothesis.parts.end() && !hypothesis.is_cleared;
           ++part) {
        int balance = 0;
        for (const Input& input :
             likely_witnesses(terms_.kind, (*part)->plain.solver, terms_.rules, witnesses_each)) {
          const Run* run = hypothesis.is_cleared || trials_.is_spent() ? nullptr : ask(input);
          if (run == nullptr) continue;
          balance += run->failed() ? 1 : -2;
          hypothesis.passed_a_witness = hypothesis.passed_a_witness || !run->failed();
        }
        if (balance < 0 && !is_copied_by(hypothesis.solver)) hypothesis.is_cleared = true;
      }
    }
  }

  // Whether enough of the wrong answers that the hypothesis reproduces are down to this part of it.
  bool is_needed(const MistakeForms& part, const Hypothesis& hypothesis) const {
    const auto needs_it = [&](const Run* run) {
      return std::ranges::all_of(hypothesis.parts, [&](const MistakeForms* other) {
        if (other == &part) return true;
        // A run that never ends does not show where the program goes, so it speaks only for a loop.
        if (run->answer.end == Answer::End::never && !may_reproduce(part.taken.solver, *run, terms_.rules))
          return false;
        const Spread alone = spread_of(other->taken.solver, *run, terms_.rules);
        return alone.count(run->answer) == 0 && !alone.is_incomplete();
      });
    };
    return std::ranges::count_if(hypothesis.reproduced, needs_it) >= least_reproduced;
  }

  std::optional<Modelled> conclude() {
    std::erase_if(hypotheses_, [](const Hypothesis& hypothesis) { return hypothesis.is_cleared; });
    const auto best = std::ranges::max_element(hypotheses_, {}, &Hypothesis::log_likelihood);
    if (best == hypotheses_.end() || best->is_merely_broad()) return std::nullopt;
    Modelled modelled;
    for (const MistakeForms* part : best->parts) {
      const auto is_rival = [&](const Hypothesis& other) {
        return !other.includes(*part) && best->log_likelihood - other.log_likelihood < std::log(least_odds);
      };
      if (std::ranges::none_of(hypotheses_, is_rival) && is_needed(*part, *best))
        modelled.diagnoses.push_back({part->plain.id, part->plain.advice});
    }
    if (modelled.diagnoses.empty()) return std::nullopt;
    const auto sole = std::ranges::find(best->parts, modelled.diagnoses.front().id,
                                        [](const MistakeForms* part) { return part->plain.id; });
    const bool is_whole = modelled.diagnoses.size() == best->parts.size();
    modelled.explains = [solver = is_whole ? best->solver : (*sole)->taken.solver,
                         rules = terms_.rules](const Run& run) {
      if (may_reproduce(solver, run, rules)) return true;
      const Spread spread = spread_of(solver, run, rules);
      return spread.count(run.answer) + spread.count({Answer::End::unknown}) > 0 || spread.is_incomplete();
    };
    return modelled;
  }

  // Whether one set of habits gives every answer that the program has given.
  bool is_copied_by(const Solver& solver) const {
    for (int habits = 0; habits < habits_searched; ++habits) {
      const auto agrees = [&](const Run* run) {
        const Answer answer = answer_of(solver, run->taken, terms_.rules, habits);
        return trial_of(answer, run->taken, terms_.rules).answer == run->answer;
      };
      if (std::ranges::all_of(asked_, agrees)) return true;
    }
    return false;
  }

  Trials& trials_;
  const Terms& terms_;
  Kind taken_;
  const RunTest& is_relevant_;
  std::vector<MistakeForms> known_;
  std::vector<Hypothesis> hypotheses_;
  Runs asked_;
};

}  // namespace

std::vector<Input> ordinary_mazes_of(const Kind& kind, int side) {
  const FreshInputs fresh(kind, 105 + side);
  std::vector<Input> inputs;
  for (int index = 0; index < ordinary_mazes; ++index) {
    Input input = fresh.at(index, side).input;
    inputs.push_back(input.mazes.size() > 1 ? Input(input.mazes.front()) : std::move(input));
  }
  return inputs;
}

std::optional<Modelled> diagnose(Trials& trials, const RunTest& is_relevant, bool tries_pairs) {
  const Runs failures = trials.runs_where(
      [&](const Run& run) { return run.is_ordinary() && run.failed() && is_relevant(run); });
  if (failures.empty()) return std::nullopt;
  MistakeSearch search(trials, is_relevant);
  std::optional<Modelled> one = search.examine(search.singles(), failures.front()->input);
  if (!tries_pairs) return one;
  // A second mistake may be too rare to show on the ordinary mazes.
  const auto unexplained =
      std::ranges::find_if(failures, [&](const Run* run) { return !one || !one->explains(*run); });
  if (unexplained == failures.end()) return one;
  std::optional<Modelled> two = search.examine(search.pairs(), (*unexplained)->input);
  return two && (!one || two->diagnoses.size() > 1) ? two : one;
}

}  // namespace mazegrade
