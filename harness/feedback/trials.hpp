// Quick runs of a student's program on inputs of our choosing. The work is bounded by a count and not by a
// clock, so that the same program gets the same feedback.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "judge/slips.hpp"
#include "mistakes/solver.hpp"
#include "model/outcome.hpp"
#include "model/suite.hpp"

namespace mazegrade {

inline constexpr std::size_t cells_of_a_small_case = 400;

struct Trial {
  Answer answer{};  // Less all that two programs with one mistake need not share, such as their spacing.
  Fault fault = Fault::none;

  bool failed() const { return answer.end != Answer::End::printed || fault != Fault::none; }
  bool fails_like(const Trial& other) const { return answer.end == other.answer.end && fault == other.fault; }
};

// Of a program, or of a model of one, that gave `answer`.
Trial trial_of(const Answer& answer, const Input& input, Rules rules);

// A trial of the program itself, under the reading that is in force.
struct Run : Trial {
  Input input{};
  Outcome outcome{};
  Answer::End end = Answer::End::printed;
  bool has_path = false;
  Input taken{};  // These two are for the judge.
  std::string output{};

  bool ends_like(const Run& other) const {
    return end == other.end && (end != Answer::End::printed || outcome.output == other.outcome.output);
  }

  // One small, well formed maze, with no comments. Only such runs are compared with each other.
  bool is_ordinary() const {
    return input.mazes.size() == 1 && !input.text && !input.expected &&
           input.cell_count() <= cells_of_a_small_case;
  }
};

using RunTest = std::function<bool(const Run&)>;
using Runs = std::vector<const Run*>;

class Trials {
 public:
  using Runner = std::function<Outcome(const Input&, const Limits&)>;

  // `usual_time` is the CPU time that the program takes for a small maze.
  Trials(const Suite& suite, Runner runner, Terms terms, Seconds usual_time);

  // Starts a new budget, counted in runs of a compiled program that ends at once.
  void allow(int runs) { runs_left_ = runs; }
  bool is_spent() const { return runs_left_ <= 0; }

  // A run that takes far longer than usual counts as never ending. No input is run twice.
  const Run& run(const Input& input);

  // Of those so far, the smallest first.
  Runs runs_where(const RunTest& test) const;

  // It holds for the runs so far too.
  void read_as(Reading reading);
  const Reading& reading() const { return reading_; }

  // From now on, and for the runs so far, whatever ends as `example` did counts as saying that there is no
  // path. With null, nothing does.
  void take_for_no_path(const Run* example);

  const Terms& terms() const { return terms_; }

 private:
  void judge(Run& run) const;

  const Suite& suite_;
  Runner runner_;
  Terms terms_;
  Seconds usual_time_;
  int runs_left_ = 0;
  Reading reading_;
  const Run* for_no_path_ = nullptr;
  std::map<std::string, Run> known_;
};

}  // namespace mazegrade
