// A model is run under many habits, so it gives a spread of answers to each maze. It stays a suspect while
// the program's answers fall inside those spreads. It is named if it has reproduced several wrong answers
// exactly, the program fails where the model does, and no other mistake explains the answers nearly as well.
#include "feedback/diagnosis.hpp"

#include <algorithm>
#include <cmath>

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

struct Spread {
  std::map<Answer, int> counts;
  int samples = 0;

  int count(const Answer& answer) const { return counts.contains(answer) ? counts.at(answer) : 0; }

  // While answers are still turning up for the first time, there are others that we have not seen.
  bool is_incomplete() const {
    return std::ranges::count_if(counts, [](const auto& entry) { return entry.second <= 2; }) > 1;
  }
};

// Looks harder when `sought` does not turn up.
Spread spread_of(const Solver& solver, const Maze& maze, Rules rules, const Answer& sought) {
  Spread spread;
  while (spread.samples < (spread.counts.contains(sought) ? 32 : 400)) {
    ++spread.counts[answer_of(solver, maze, rules, spread.samples++)];
  }
  return spread;
}

struct Suspect {
  const Mistake* mistake;
  const Solver* solver;
  double log_likelihood = 0;
  int reproduced = 0;
  bool is_cleared = false;

  void weigh(const Maze& maze, const Trial& trial, Rules rules) {
    const Spread spread = spread_of(*solver, maze, rules, trial.answer);
    const int matches = spread.count(trial.answer);
    if (matches == 0 && spread.count({Answer::End::unknown}) > 0) return;
    const auto is_alike = [&](const auto& entry) {
      const Answer& answer = entry.first;
      return answer.end == trial.answer.end &&
             (answer.end != Answer::End::printed ||
              judge_answer(maze, answer.output, rules).fault == trial.fault);
    };
    is_cleared = (matches == 0 && !spread.is_incomplete()) || std::ranges::none_of(spread.counts, is_alike);
    if (matches > 0 && trial.failed()) ++reproduced;
    log_likelihood += std::log(std::max<double>(matches, 0.5) / spread.samples);
  }
};

class Inquiry {
 public:
  Inquiry(Trials& trials, Kind kind)
      : trials_(trials), kind_(kind), mistakes_(mistakes_of(kind, trials.rules())) {
    for (const Mistake& mistake : mistakes_) {
      for (const Variant& variant : mistake.variants) {
        if (!variant.large_case) suspects_.push_back({&mistake, &variant.solver});
      }
    }
  }

  // Returns whether the program failed.
  bool ask(const Maze& maze) {
    const Trial& trial = trials_.run(maze);
    if (std::ranges::find(asked_, maze) != asked_.end()) return trial.failed();
    asked_.push_back(maze);
    for (Suspect& suspect : suspects_) {
      if (!suspect.is_cleared) suspect.weigh(maze, trial, trials_.rules());
    }
    return trial.failed();
  }

  void ask_ordinary_mazes() {
    const auto is_open = [&] { return !std::ranges::all_of(suspects_, &Suspect::is_cleared); };
    for (int index = 0; index < ordinary_mazes && is_open() && !trials_.is_spent(); ++index) {
      ask(fresh_maze(kind_, 111, index, 6));
    }
  }

  // A broad model can give nearly any answer, so the program must also fail where the model nearly always
  // does.
  void confront_suspects() {
    for (Suspect& suspect : suspects_) {
      if (suspect.is_cleared) continue;
      int balance = 0;
      for (const Maze& maze : likely_witnesses(kind_, *suspect.solver, trials_.rules(), witnesses_each)) {
        if (!suspect.is_cleared && !trials_.is_spent()) balance += ask(maze) ? 1 : -2;
      }
      if (balance < 0) suspect.is_cleared = true;
    }
  }

  std::optional<Diagnosis> conclude() {
    std::erase_if(suspects_, [](const Suspect& suspect) { return suspect.is_cleared; });
    const auto best = std::ranges::max_element(suspects_, {}, &Suspect::log_likelihood);
    if (best == suspects_.end() || best->reproduced < least_reproduced) return std::nullopt;
    const auto is_rival = [&](const Suspect& other) {
      return other.mistake != best->mistake &&
             best->log_likelihood - other.log_likelihood < std::log(least_odds);
    };
    if (std::ranges::any_of(suspects_, is_rival)) return std::nullopt;
    return Diagnosis{std::string(best->mistake->id), std::string(best->mistake->advice)};
  }

 private:
  Trials& trials_;
  Kind kind_;
  std::vector<Mistake> mistakes_;
  std::vector<Suspect> suspects_;
  std::vector<Maze> asked_;
};

}  // namespace

std::optional<Diagnosis> diagnose(Trials& trials, const Maze& failing) {
  Inquiry inquiry(trials, failing.kind);
  trials.allow(runs_allowed);
  inquiry.ask(failing);
  inquiry.ask_ordinary_mazes();
  trials.allow(runs_allowed);
  inquiry.confront_suspects();
  return inquiry.conclude();
}

}  // namespace mazegrade
