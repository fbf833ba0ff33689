// Quick runs of a student's program on mazes of our choosing. The work is bounded by a count and not by a
// clock, so that the same program gets the same feedback.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "mistakes/solver.hpp"
#include "model/outcome.hpp"
#include "model/suite.hpp"

namespace mazegrade {

struct Trial {
  Answer answer{};  // Written as the model solver would write it.
  Fault fault = Fault::none;

  bool failed() const { return answer.end != Answer::End::printed || fault != Fault::none; }
  bool fails_like(const Trial& other) const { return answer.end == other.answer.end && fault == other.fault; }
};

class Trials {
 public:
  using Runner = std::function<Outcome(const Maze&, const Limits&)>;

  // `usual_time` is the CPU time that the program takes for a small maze.
  Trials(const Suite& suite, Runner runner, Rules rules, Seconds usual_time);

  // Starts a new allowance, counted in runs of a compiled program that ends at once.
  void allow(int runs) { runs_left_ = runs; }
  bool is_spent() const { return runs_left_ <= 0; }

  // A run that takes far longer than usual counts as never ending. No maze is run twice.
  const Trial& run(const Maze& maze);

  Rules rules() const { return rules_; }

 private:
  const Suite& suite_;
  Runner runner_;
  Rules rules_;
  Seconds usual_time_;
  int runs_left_ = 0;
  std::map<std::string, Trial> known_;
};

}  // namespace mazegrade
