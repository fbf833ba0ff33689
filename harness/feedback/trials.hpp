// Quick runs of a student's program on inputs of our choosing. The work is bounded by a count and not by a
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
  Answer answer{};  // Less all that two programs with one mistake need not share, such as their spacing.
  Fault fault = Fault::none;

  bool failed() const { return answer.end != Answer::End::printed || fault != Fault::none; }
  bool fails_like(const Trial& other) const { return answer.end == other.answer.end && fault == other.fault; }
};

// Of a program, or of a model of one, that gave `answer`.
Trial trial_of(const Answer& answer, const Input& input, Rules rules);

class Trials {
 public:
  using Runner = std::function<Outcome(const Input&, const Limits&)>;

  // `usual_time` is the CPU time that the program takes for a small maze.
  Trials(const Suite& suite, Runner runner, Terms terms, Seconds usual_time);

  // Starts a new allowance, counted in runs of a compiled program that ends at once.
  void allow(int runs) { runs_left_ = runs; }
  bool is_spent() const { return runs_left_ <= 0; }

  // A run that takes far longer than usual counts as never ending. No input is run twice.
  const Trial& run(const Input& input);

  const Terms& terms() const { return terms_; }

 private:
  const Suite& suite_;
  Runner runner_;
  Terms terms_;
  Seconds usual_time_;
  int runs_left_ = 0;
  std::map<std::string, Trial> known_;
};

}  // namespace mazegrade
