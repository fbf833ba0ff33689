// Finds what sets some failures apart from the passes, and tries to prove that wrong on fresh mazes.
#pragma once

#include <optional>

#include "feedback/conditions.hpp"
#include "feedback/neighbours.hpp"
#include "feedback/trials.hpp"

namespace mazegrade {

// No run failed in the way in question unless all of the conditions held.
struct Trigger {
  std::vector<Condition> conditions{};  // One or two.
  int failed = 0;                       // Of the runs where they held,
  int tried = 0;
  int others = 0;  // and the passes where they did not.

  double share() const { return static_cast<double>(failed) / tried; }
};

class Experiments {
 public:
  explicit Experiments(Trials& trials) : trials_(trials) {}

  // Ordinary runs that fail in some other way count for nothing.
  std::optional<Trigger> trigger_of(const RunTest& is_such_a_failure);

  // With the runs that have been made since. Nothing if one of them disproves it.
  std::optional<Trigger> recounted(const Trigger& trigger, const RunTest& is_such_a_failure);

  // Weaker than a trigger: a condition under which no run passed, which takes in most of the failures.
  std::optional<Trigger> sure_cause_of(const RunTest& is_such_a_failure);

  bool holds(const Trigger& trigger, const Maze& maze);

  // One that passes, where the trigger does not hold.
  std::optional<Neighbour> passing_neighbour(const Trigger& trigger, const Maze& failing);

 private:
  Runs failures_where(const RunTest& test) const;
  Runs passes_so_far() const;
  const std::vector<Condition>& known_of(const Maze& maze);
  std::vector<Condition> shared_by(const Runs& runs);
  Trigger counted(std::vector<Condition> conditions, const Runs& failures, const Runs& passes);
  std::optional<Trigger> best_guess(const RunTest& is_such_a_failure, std::vector<Condition>& shared);
  void challenge(const Trigger& guess, const std::vector<Condition>& shared,
                 const RunTest& is_such_a_failure);

  Trials& trials_;
  std::map<std::string, std::vector<Condition>> conditions_;  // By the maze's text.
  std::vector<Maze> fresh_;
};

}  // namespace mazegrade
