// Follows a printed path through a maze, a step at a time, and words the first rule that it breaks.
#pragma once

#include <optional>
#include <string>

#include "judge/judgement.hpp"
#include "judge/notation.hpp"
#include "maze/moves.hpp"
#include "maze/state_set.hpp"

namespace mazegrade {

// Where an answer says something.
struct Mention {
  int line = 0;
  std::string_view noun{};  // "move" or "position", where it has no line to itself.
  int number = 0;
  std::string_view text{};

  std::string name() const;
};

// An answer gives the place that it goes to, or the way that it takes, or both.
struct Step {
  std::optional<Position> to{};
  Direction way = Direction::none;
};

class Walk {
 public:
  Walk(const Moves& moves, Accept accept, bool keeps_route);

  // The first step is to the start, unless begin() has put the walker there.
  void begin(const Walker& start);
  void follow(const Step& step, const Mention& mention);

  // For an answer that leaves out its last position.
  void step_onto_goal(Direction way);

  // Call it when there are no more steps.
  void end();

  bool has_arrived() const { return is_at_goal_ && !misstep_; }
  const std::optional<Misstep>& misstep() const { return misstep_; }
  int steps() const { return printed_.total_lines - 1; }
  const Walker& walker() const { return walker_; }
  const Route& route() const { return route_; }  // With no moves unless it was asked to keep them.
  PathPiece printed() const;

 private:
  void follow_otherwise(const Step& step, const Mention& mention);
  void begin_at(Position at);
  bool try_move(const Step& step);
  bool take(Direction way, const Walker& to);
  void explain(const Step& step);
  void refuse(Fault fault, std::string message, std::optional<Position> guilty_cell);
  void record(Position at);
  std::string ways_on() const;
  std::string label(Position at) const;

  const Moves* moves_;
  Notation notation_;
  bool keeps_route_;
  std::optional<StateSet> visited_;  // Only where coming back is a fault of its own.
  Walker walker_;
  bool is_at_goal_ = false;
  Route route_;
  Mention mention_;
  PathPiece printed_;
  std::optional<Misstep> misstep_;
};

// The positions of `route` around the one that comes nearest to `focus`.
PathPiece piece_near(const Moves& moves, const Route& route, Position focus);

}  // namespace mazegrade
