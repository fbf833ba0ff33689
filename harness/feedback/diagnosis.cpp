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
constexpr int habits_searched = 256;

struct Spread {
  struct Share {
    Trial trial;
    int count = 0;
  };
  std::map<Answer, Share> shares;  // By the answer as it was printed.
  int samples = 0;

  int count(const Answer& answer) const {
    int sum = 0;
    for (const auto& [printed, share] : shares) sum += share.trial.answer == answer ? share.count : 0;
    return sum;
  }

  // While answers are still turning up for the first time, there are others that we have not seen.
  bool is_incomplete() const {
    return std::ranges::count_if(shares, [](const auto& entry) { return entry.second.count <= 2; }) > 1;
  }
};

// Looks harder when `sought` does not turn up, unless habits seem to make no difference.
Spread spread_of(const Solver& solver, const Input& input, Rules rules, const Answer& sought) {
  Spread spread;
  for (bool is_found = false; spread.samples < (is_found ? 32 : spread.shares.size() == 1 ? 96 : 400);) {
    const Answer answer = answer_of(solver, input, rules, spread.samples++);
    auto& [trial, count] = spread.shares[answer];
    if (count++ == 0) trial = trial_of(answer, input, rules);
    is_found = is_found || trial.answer == sought;
  }
  return spread;
}

struct Suspect {
  const Mistake* mistake;
  double log_likelihood = 0;
  int reproduced = 0;
  bool is_cleared = false;

  void weigh(const Input& input, const Trial& trial, Rules rules) {
    const Spread spread = spread_of(mistake->solver, input, rules, trial.answer);
    const int matches = spread.count(trial.answer);
    if (matches == 0 && spread.count({Answer::End::unknown}) > 0) return;
    const auto is_alike = [&](const auto& entry) { return entry.second.trial.fails_like(trial); };
    is_cleared = (matches == 0 && !spread.is_incomplete()) || std::ranges::none_of(spread.shares, is_alike);
    if (matches > 0 && trial.failed()) ++reproduced;
    log_likelihood += std::log(std::max<double>(matches, 0.5) / spread.samples);
  }
};

class Inquiry {
 public:
  explicit Inquiry(Trials& trials)
      : trials_(trials), terms_(trials.terms()), mistakes_(mistakes_of(terms_.kind, terms_.rules)) {
    for (const Mistake& mistake : mistakes_) {
      if (!mistake.large_case) suspects_.push_back({&mistake});
    }
  }

  // Returns whether the program failed.
  bool ask(const Input& input) {
    const Trial& trial = trials_.run(input);
    if (std::ranges::count(asked_, &trial, &Question::trial) > 0) return trial.failed();
    asked_.push_back({input, &trial});
    for (Suspect& suspect : suspects_) {
      if (!suspect.is_cleared) suspect.weigh(input, trial, terms_.rules);
    }
    return trial.failed();
  }

  void ask_ordinary_mazes(int side) {
    const FreshInputs fresh(terms_.kind, 105 + side);
    const auto is_open = [&] { return !std::ranges::all_of(suspects_, &Suspect::is_cleared); };
    for (int index = 0; index < ordinary_mazes && is_open() && !trials_.is_spent(); ++index)
      ask(fresh.at(index, side).input);
  }

  // A broad model can give nearly any answer, so the program must also fail where the model nearly always
  // does, unless it has a lucky habit such as trying the way to the goal first.
  void confront_suspects() {
    for (Suspect& suspect : suspects_) {
      if (suspect.is_cleared) continue;
      int balance = 0;
      for (const Input& input :
           likely_witnesses(terms_.kind, suspect.mistake->solver, terms_.rules, witnesses_each)) {
        if (!suspect.is_cleared && !trials_.is_spent()) balance += ask(input) ? 1 : -2;
      }
      if (balance < 0 && !is_copied_by(suspect.mistake->solver)) suspect.is_cleared = true;
    }
  }

  std::optional<Diagnosis> conclude() {
    std::erase_if(suspects_, [](const Suspect& suspect) { return suspect.is_cleared; });
    const auto best = std::ranges::max_element(suspects_, {}, &Suspect::log_likelihood);
    if (best == suspects_.end() || best->reproduced < least_reproduced) return std::nullopt;
    const auto is_rival = [&](const Suspect& other) {
      return other.mistake->advice != best->mistake->advice &&
             best->log_likelihood - other.log_likelihood < std::log(least_odds);
    };
    if (std::ranges::any_of(suspects_, is_rival)) return std::nullopt;
    return Diagnosis{best->mistake->id, best->mistake->advice};
  }

 private:
  struct Question {
    Input input;
    const Trial* trial;
  };

  // Whether one set of habits gives every answer that the program has given.
  bool is_copied_by(const Solver& solver) const {
    for (int habits = 0; habits < habits_searched; ++habits) {
      const auto agrees = [&](const Question& one) {
        const Answer answer = answer_of(solver, one.input, terms_.rules, habits);
        return trial_of(answer, one.input, terms_.rules).answer == one.trial->answer;
      };
      if (std::ranges::all_of(asked_, agrees)) return true;
    }
    return false;
  }

  Trials& trials_;
  const Terms& terms_;
  std::vector<Mistake> mistakes_;
  std::vector<Suspect> suspects_;
  std::vector<Question> asked_;
};

}  // namespace

std::optional<Diagnosis> diagnose(Trials& trials, const Input& failing) {
  Inquiry inquiry(trials);
  trials.allow(runs_allowed);
  inquiry.ask(failing);
  inquiry.ask_ordinary_mazes(6);
  trials.allow(runs_allowed);
  inquiry.confront_suspects();
  // Larger mazes tell a suspect that is only nearly right from the truth.
  inquiry.ask_ordinary_mazes(9);
  return inquiry.conclude();
}

}  // namespace mazegrade
