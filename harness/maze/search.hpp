// Searches as courses teach them, with a setting for each thing that a student may do in another way. They
// give the one path that an assignment may ask for, and the answers of the mistakes that we model.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "maze/moves.hpp"
#include "maze/random.hpp"
#include "maze/state_set.hpp"

namespace mazegrade {

enum class Frontier { queue, stack, cheapest_first };

// What counts as having been somewhere before.
enum class Remembers { everything, no_heading, nothing_carried, previous_cell, nothing };

struct SearchPlan {
  Frontier frontier = Frontier::queue;
  std::vector<Direction> order{};  // In which moves join the frontier.
  bool marks_on_arrival = false;   // And not as a state joins the frontier.
  Random* shuffles = nullptr;      // A new order at each cell.
  // Of equally cheap states, the one whose number times this is least goes first. With 0, the oldest does.
  std::uint64_t tie_breaker = 0;
  Remembers remembers = Remembers::everything;
  bool marks_start = true;
  bool takes_one_way = false;  // The first that is open and new, with no going back.
  bool overwrites_parents = false;
  bool stops_on_sight = false;  // Of a goal, as it joins the frontier.
  bool sees_goal_in_first_cell = true;
  bool obeys_first_cell = true;
  std::function<bool(const Walker& from, Direction way, const Walker& to)> allows{};
  std::function<void(const Walker& from, Direction way, Walker& to)> after_move{};
};

// `accept` is one of those that ask for one path.
SearchPlan plan_for(Accept accept, const Movement& rules);

class Search {
 public:
  Search(const Moves& moves, SearchPlan plan);

  // The path to the first goal that is found. What earlier calls have seen still counts as seen.
  std::optional<Route> from(std::span<const Walker> starts);
  void forget() { seen_ = StateSet(moves_.state_count()); }

  // Of the last call: where it went, in order, and the path to the last of those places.
  Path visited() const;
  Route route_to_last() const { return route_to(visited_.back()); }

  // A search that forgets where it has been is stopped after a while.
  bool gave_up() const { return gave_up_; }

 private:
  static constexpr int no_node = -1;

  struct Node {
    Walker walker;
    int parent;
    Direction way;
    Cost cost;
  };

  int take();
  void offer(const Node& node);
  void leave(int node);
  bool remember(Walker walker);
  bool is_first_cell(const Node& node) const;
  bool is_forgetful() const { return plan_.remembers >= Remembers::previous_cell; }
  bool is_dearer(int one, int other) const;
  Route route_to(int node) const;

  const Moves& moves_;
  SearchPlan plan_;
  StateSet seen_;
  std::vector<Node> nodes_;
  std::vector<int> pending_;
  std::size_t head_ = 0;
  std::vector<int> visited_;
  std::vector<int> latest_;  // The last node offered for each state.
  int sighted_ = no_node;
  bool gave_up_ = false;
};

// The path that `accept` asks for, or else a shortest one. Empty if there is none.
std::optional<Route> right_route(const Moves& moves, Accept accept);

}  // namespace mazegrade
