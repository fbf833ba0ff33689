#include "judge/maze_answer.hpp"

#include <algorithm>
#include <utility>

#include "judge/drawn_path.hpp"
#include "judge/reading.hpp"
#include "maze/optimum.hpp"
#include "maze/search.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

Values figures_of(Cost cost, Cost steps, Position start = {}, Position goal = {}) {
  Values figures;
  figures[Slot::cost] = cost;
  figures[Slot::steps] = steps;
  figures.set_position(Slot::start_row, start);
  figures.set_position(Slot::goal_row, goal);
  return figures;
}

class Judge {
 public:
  Judge(const Maze& maze, Rules rules, OutputLines& lines)
      : moves_(maze),
        format_(maze.kind->output),
        notation_(notation_of(*maze.kind)),
        rules_(rules),
        lines_(lines) {}

  Judgement judge(int number, bool is_last) && {
    const std::string for_none = answer_text(format_, moves_.maze(), number, std::nullopt);
    const bool is_silent = trim(for_none).empty();
    const bool says_all_of_none =
        (is_last || !is_silent) && lines_.continue_with(for_none, rules_.leeway(), is_last);
    const bool may_say_none =
        says_all_of_none || (!(is_last && is_silent) && lines_.continue_with(for_none, rules_.leeway()));
    if (may_say_none && !optimum()) {
      blame(difference_from(for_none, lines_, rules_, Fault::bad_format, is_last));
      return std::move(result_);
    }
    const int first_line = lines_.number();
    if (const std::optional<Cost> count = count_of_cells_reached(); count && !optimum())
      return {{Fault::wrong_number,
               formatted("line {} is right that there is no path, but its number should be {}", first_line,
                         *count),
               first_line}};
    const bool is_empty = lines_.have_ended();
    Claims claims = read_claims(moves_, rules_, number, is_last, lines_);
    if (!claims.rule.empty() && optimum()) claims.misprint.value().message += ", but " + claims.rule;
    weigh(claims);
    if (result_.fault != Fault::none && !claims.misprint && !claims.lists.empty() && optimum())
      weigh_other_routes(claims);
    if (result_.fault == Fault::none) return std::move(result_);

    if (!optimum()) {
      const std::string first =
          is_silent ? "nothing should be printed" : "the answer is " + excerpt(one_line(for_none));
      result_.message = formatted("this maze has no solution, so {}{}{}", first,
                                  result_.message.empty() ? "" : "; ", result_.message);
      if (result_.fault != Fault::bad_format) result_.fault = Fault::path_where_none;
      return std::move(result_);
    }
    if (says_all_of_none || is_empty) {
      result_ = {
          {Fault::no_path,
           formatted("{}, but {}", is_empty ? "nothing was printed" : "the answer says that there is no path",
                     path_in_words()),
           is_empty ? 0 : first_line}};
    } else if (result_.fault == Fault::bad_format && result_.printed.total_lines > 0) {
      result_.place = result_.printed.total_lines + 1;
    }
    const Route right = right_path();
    result_.shortest = piece_near(
        moves_, right,
        result_.printed.total_lines > 0 || result_.guilty_cell ? focus_of(result_) : right.start.at);
    return std::move(result_);
  }

 private:
  // A legal path is its own proof that there is one, so this search is often not needed.
  const std::optional<Optimum>& optimum(bool with_route = true) {
    if (!std::exchange(has_searched_, true)) optimum_ = optimum_of(moves_, with_route);
    return optimum_;
  }

  // The right one, if the answer opens with another.
  std::optional<Cost> count_of_cells_reached() const {
    if (format_.unsolved.empty()) return std::nullopt;
    const Pattern& line = format_.unsolved.front();
    const auto field = std::ranges::find(line, Slot::reached, &Part::slot);
    Values values;
    if (field == line.end() || !matches(line, lines_.line(), values, rules_.leeway())) return std::nullopt;
    const Cost count = cells_reached(moves_.maze());
    return values[Slot::reached] == count ? std::nullopt : std::optional(count + field->offset);
  }

  Route right_path() {
    if (!is_exact(rules_.accept) && optimum().value().route) return optimum().value().route();
    return right_route(moves_, rules_.accept).value();
  }

  std::string path_in_words() {
    const Cost cost = optimum().value().cost;
    if (moves_.has_costs()) return formatted("there is a path that costs {}", cost);
    return cost == 0 ? "the start is the goal, so the path is that one position"
                     : "there is a path of " + count_of(cost, "move");
  }

  void blame(std::optional<Misstep> misstep) {
    if (misstep && result_.fault == Fault::none) static_cast<Misstep&>(result_) = std::move(*misstep);
  }

  void show(const Walk& walk) {
    if (result_.fault == Fault::none) result_.printed = walk.printed();
    blame(walk.misstep());
  }

  Walk walk_of(const Route& route, Accept accept) const {
    Walk walk(moves_, accept, false);
    walk.begin(route.start);
    for (const Direction way : route.moves) walk.follow({.way = way}, {});
    return walk;
  }

  // Faults are named in the order in which a reader would meet them, and numbers last.
  void weigh(Claims& claims) {
    for (const Walk& walk : claims.walks) show(walk);
    blame(claims.misprint);
    for (Walk& walk : claims.walks) {
      if (walk.steps() < 0) blame(Misstep{Fault::bad_format, "the answer lists no path"});
      walk.end();
      show(walk);
    }
    if (result_.fault != Fault::none) return;
    if (!claims.walks.empty()) {
      const Walk& walk = claims.walks.front();
      if (const Route& other = claims.walks.back().route();
          other.moves != walk.route().moves || other.start.at != walk.route().start.at)
        blame(Misstep{Fault::other_path, "the moves and the positions are two different paths"});
      weigh_listed(claims, walk.route(), walk);
    } else if (claims.marks && !is_exact(rules_.accept)) {
      weigh_drawing(claims);
    } else {
      weigh_without_path(claims);
    }
  }

  void weigh_listed(const Claims& claims, const Route& route, const Walk& walk) {
    weigh_route(route, walk.steps());
    if (claims.marks) compare_marks(*claims.marks, route, "the path that is listed");
    weigh_numbers(claims.numbers, figures_of(route.cost, walk.steps(), route.start.at, walk.walker().at));
  }

  // The fault stands unless the lists can be read as another path, which has none.
  void weigh_other_routes(Claims& claims) {
    if (is_exact(rules_.accept)) {
      Steps& right = claims.lists.emplace_back(1);
      for (const Direction way : right_path().moves) right.push_back({.way = way});
    }
    const Marks marks(moves_.maze(), format_);
    const auto is_drawn = [&](Position at, Direction way) {
      return !claims.marks || !marks.may_stand_on(at) ||
             (*claims.marks)[moves_.maze().index(at)] == marks.number_of(way);
    };
    const auto is_right = [&](const Route& route) {
      result_ = {};
      const Walk walk = walk_of(route, rules_.accept);
      show(walk);
      weigh_listed(claims, route, walk);
      return result_.fault == Fault::none;
    };
    Judgement first = result_;
    if (!has_listed_route(moves_, claims.lists, is_drawn, is_right)) result_ = std::move(first);
  }

  void weigh_route(const Route& route, Cost steps) {
    if (rules_.accept == Accept::any_path) return;
    if (is_exact(rules_.accept)) return compare_routes(route, right_path());
    const Cost least = optimum(false).value().cost;
    if (route.cost == least) return;
    blame(Misstep{
        Fault::too_long,
        moves_.has_costs()
            ? formatted("the path is legal but costs {}, and the cheapest costs {}", route.cost, least)
            : formatted("the path is legal but {} too long: it takes {}, and the shortest takes {}",
                        count_of(steps - least, "move"), steps, least)});
  }

  void compare_routes(const Route& route, const Route& right) {
    const Trail ours = trail_of(moves_, right);
    const Trail theirs = trail_of(moves_, route);
    const auto [other, own] =
        std::ranges::mismatch(theirs.footsteps, ours.footsteps, {}, &Footstep::way, &Footstep::way);
    if (other == theirs.footsteps.end() || own == ours.footsteps.end()) return;
    const std::string search = formatted("a search by {}", rules_.accept == Accept::recursion
                                                               ? "recursion"
                                                               : formatted("a {}", name_of(rules_.accept)));
    const Footstep& fork = *own;
    result_.printed = piece_near(moves_, route, fork.at);
    blame(Misstep{
        .fault = Fault::other_path,
        .message = formatted(
            "the path is legal, but is not the one that {} finds: from {} it goes {}, and that one goes {}",
            search, notation_.label(fork.at), compass_names[other->way], compass_names[fork.way]),
        .guilty_cell = fork.at});
  }

  void compare_marks(const std::string& drawn, const Route& route, std::string_view whose) {
    const Marks marks(moves_.maze(), format_);
    const std::string right = marks.along(trail_of(moves_, route));
    const auto [own, wanted] = std::ranges::mismatch(drawn, right);
    if (own == drawn.end()) return;
    const Position at = moves_.maze().position(own - drawn.begin());
    const std::string how = *own == 0 ? "has no mark, but is on"
                            : *wanted == 0
                                ? "is marked, but is not on"
                                : formatted("should be marked {}, for", excerpt(marks.text_of(*wanted)));
    blame(Misstep{.fault = Fault::wrong_mark,
                  .message = formatted("in the grid, {} {} {}", notation_.label(at), how, whose),
                  .guilty_cell = at});
  }

  // Whether two right paths that take in the same cells may differ in this field.
  bool may_differ(Slot slot) const {
    const Movement& rules = moves_.rules();
    if (is_coordinate(slot)) return true;
    if (rules_.accept == Accept::shortest) return slot == Slot::steps && moves_.has_costs();
    if (rules.has_state() || !rules.takes_single_steps()) return true;
    if (slot == Slot::steps || !moves_.has_costs()) return false;
    const auto is_goal = [&](char code) { return rules.cells[code].role == Role::goal; };
    return rules.diagonal_cost > 0 || rules.start == Start::edges || rules.goal == Goal::edges ||
           std::ranges::count_if(moves_.maze().cells, is_goal) > 1;
  }

  void weigh_drawing(const Claims& claims) {
    using enum DrawnPath::Finding;
    std::vector<NumberClaim> loose;
    std::vector<NumberClaim> fixed;
    for (const NumberClaim& claim : claims.numbers)
      (may_differ(claim.part->slot) ? loose : fixed).push_back(claim);
    RouteTest agreement;
    for (const NumberClaim& claim : loose) {
      if (claim.part->slot == Slot::cost) agreement.cost = claim.value;
    }
    agreement.agrees = [&](const Route& route, Position goal) {
      const Values truth = figures_of(route.cost, std::ssize(route.moves), route.start.at, goal);
      return std::ranges::all_of(
          loose, [&](const NumberClaim& claim) { return claim.value == truth[claim.part->slot]; });
    };
    const bool is_bounded = rules_.accept == Accept::shortest && optimum(false);
    const Marks marks(moves_.maze(), format_);
    const std::optional<Cost> direct =
        loose.empty() ? cost_if_direct(moves_, marks, claims.marks.value()) : std::nullopt;
    if (direct && (!is_bounded || direct == optimum().value().cost))
      return weigh_numbers(fixed, figures_of(*direct, *direct));
    const auto trace = [&](const RouteTest& test) {
      return trace_drawing(moves_, marks, claims.marks.value(),
                           is_bounded ? std::optional(optimum().value().cost) : std::nullopt, test);
    };
    DrawnPath path = trace(agreement);
    if (path.finding == has_stray && !loose.empty()) path = trace({});
    if (!path.route) return blame(Misstep{Fault::stops_short, "the marks in the grid lead from no start"});
    const Route& route = *path.route;
    const auto steps = std::ssize(route.moves);
    if (path.finding == has_stray) {
      blame(
          Misstep{.fault = Fault::wrong_mark,
                  .message = formatted(
                      "the marks in the grid are not one path: a walker cannot take in {} and all the others",
                      notation_.label(path.stray)),
                  .guilty_cell = path.stray});
    }
    if (path.finding == found || path.finding == dearer) weigh_route(route, steps);
    if (path.finding == plausible) {
      const Cost spare = is_bounded ? 0 : 1;
      return weigh_numbers(
          fixed, figures_of(route.cost + spare * path.spare_cost, steps + spare * path.spare_marks));
    }
    if (result_.fault == Fault::none && path.finding != stops_short && claims.numbers.empty()) {
      result_.cost = route.cost;
      return;
    }
    Walk walk = walk_of(route, Accept::shortest);
    walk.end();
    result_.printed = piece_near(moves_, route, result_.guilty_cell.value_or(walk.walker().at));
    blame(walk.misstep());
    weigh_numbers(claims.numbers, figures_of(route.cost, steps, route.start.at, walk.walker().at));
  }

  void weigh_without_path(const Claims& claims) {
    if (!optimum(false)) return blame(Misstep{Fault::path_where_none});
    const bool needs_route =
        is_exact(rules_.accept) || std::ranges::any_of(claims.numbers, [](const NumberClaim& claim) {
          return is_coordinate(claim.part->slot);
        });
    if (!needs_route)
      return weigh_numbers(claims.numbers, figures_of(optimum().value().cost, optimum().value().cost));
    const Route right = right_path();
    if (claims.marks)
      compare_marks(*claims.marks, right, formatted("the path that the {} finds", name_of(rules_.accept)));
    weigh_numbers(claims.numbers, figures_of(right.cost, std::ssize(right.moves), right.start.at,
                                             trail_of(moves_, right).footsteps.back().at));
  }

  void weigh_numbers(const std::vector<NumberClaim>& numbers, const Values& truth) {
    for (const auto& [part, value, line] : numbers) {
      if (value == truth[part->slot]) continue;
      const std::string what = is_coordinate(part->slot)
                                   ? "the " + replace_all(name_of(part->slot), "_", "'s ")
                               : format_.shows_path() ? "for its own path the number"
                                                      : "the right number";
      blame(Misstep{Fault::wrong_number,
                    formatted("line {} says {}, but {} is {}", line, value + part->offset, what,
                              truth[part->slot] + part->offset),
                    line});
    }
    if (result_.fault == Fault::none) result_.cost = truth[Slot::cost];
  }

  Moves moves_;
  const OutputFormat& format_;
  Notation notation_;
  Rules rules_;
  OutputLines& lines_;
  bool has_searched_ = false;
  std::optional<Optimum> optimum_;
  Judgement result_;
};

}  // namespace

Judgement judge_maze(const Maze& maze, int number, bool is_last, Rules rules, OutputLines& lines) {
  return Judge(maze, rules, lines).judge(number, is_last);
}

}  // namespace mazegrade
