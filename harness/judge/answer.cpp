#include "judge/answer.hpp"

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

// The first line that differs from those of `wanted`, which it takes. With `then_end`, no more may follow.
std::optional<Misstep> difference_from(std::string_view wanted, OutputLines& lines, Rules rules, Fault fault,
                                       bool then_end) {
  const auto differs = [&](std::string_view rule) {
    return Misstep{fault, formatted("{}, but {}", sight_of(lines), rule), lines.number()};
  };
  for (; !wanted.empty(); lines.advance()) {
    const std::string line = std::string(trim_end(take_line(wanted))) + '\n';
    if (!lines.continue_with(line, rules.leeway()))
      return differs(line == "\n" ? "a blank line should come next"
                                  : "the line should be " + excerpt(trim_end(line)));
  }
  if (!then_end || lines.have_ended()) return std::nullopt;
  while (lines.line().empty()) lines.advance();
  return differs("the answer should have ended");
}

// Judges the answer to one maze.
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
    const bool is_empty = lines_.have_ended();
    Claims claims = read_claims(moves_, rules_, number, is_last, lines_);
    if (!claims.rule.empty() && optimum()) claims.misprint.value().message += ", but " + claims.rule;
    weigh(claims);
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

  Walk walk_of(const Route& route) const {
    Walk walk(moves_, Accept::shortest, false);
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
      if (claims.walks.back().route().moves != walk.route().moves)
        blame(Misstep{Fault::other_path, "the moves and the positions are two different paths"});
      weigh_route(walk.route(), walk.steps());
      if (claims.marks) compare_marks(*claims.marks, walk.route(), "the path that is listed");
      weigh_numbers(claims, walk.route().cost, walk.steps(), walk.route().start.at, walk.walker().at);
    } else if (claims.marks && !is_exact(rules_.accept)) {
      weigh_drawing(claims);
    } else {
      weigh_without_path(claims);
    }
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

  // Where edges wrap, two different moves may be the same to whoever lists positions.
  void compare_routes(const Route& route, const Route& right) {
    const Trail ours = trail_of(moves_, right);
    const Trail theirs = trail_of(moves_, route);
    const auto [other, own] =
        std::ranges::mismatch(theirs.footsteps, ours.footsteps, {}, &Footstep::at, &Footstep::at);
    if (other == theirs.footsteps.end() || own == ours.footsteps.end()) return;
    const std::string search = formatted("a search by {}", rules_.accept == Accept::recursion
                                                               ? "recursion"
                                                               : formatted("a {}", name_of(rules_.accept)));
    if (own == ours.footsteps.begin())
      return blame(Misstep{Fault::other_path, formatted("the path is legal, but {} finds one from {} first",
                                                        search, notation_.label(own->at))});
    const Footstep& fork = *(own - 1);
    result_.printed = piece_near(moves_, route, fork.at);
    blame(Misstep{
        .fault = Fault::other_path,
        .message = formatted(
            "the path is legal, but is not the one that {} finds: from {} it goes {}, and that one goes {}",
            search, notation_.label(fork.at), compass_names[(other - 1)->way], compass_names[fork.way]),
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

  void weigh_drawing(const Claims& claims) {
    using enum DrawnPath::Finding;
    const bool is_bounded = rules_.accept == Accept::shortest && optimum(false);
    const DrawnPath path = trace_drawing(moves_, Marks(moves_.maze(), format_), claims.marks.value(),
                                         is_bounded ? std::optional(optimum().value().cost) : std::nullopt);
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
    if (path.finding == plausible) result_.cost = route.cost;
    if (result_.fault == Fault::none && path.finding == plausible && !is_bounded) return;
    if (result_.fault == Fault::none && path.finding != stops_short && claims.numbers.empty()) {
      result_.cost = route.cost;
      return;
    }
    Walk walk = walk_of(route);
    walk.end();
    result_.printed = piece_near(moves_, route, result_.guilty_cell.value_or(walk.walker().at));
    blame(walk.misstep());
    weigh_numbers(claims, route.cost, steps, route.start.at, walk.walker().at);
  }

  void weigh_without_path(const Claims& claims) {
    if (!optimum(false)) return blame(Misstep{Fault::path_where_none});
    const bool needs_route =
        is_exact(rules_.accept) || std::ranges::any_of(claims.numbers, [](const NumberClaim& claim) {
          return is_coordinate(claim.part->slot);
        });
    if (!needs_route) return weigh_numbers(claims, optimum().value().cost, optimum().value().cost, {}, {});
    const Route right = right_path();
    if (claims.marks)
      compare_marks(*claims.marks, right, formatted("the path that the {} finds", name_of(rules_.accept)));
    weigh_numbers(claims, right.cost, std::ssize(right.moves), right.start.at,
                  trail_of(moves_, right).footsteps.back().at);
  }

  void weigh_numbers(const Claims& claims, Cost cost, Cost steps, Position start, Position goal) {
    Values truth;
    truth[Slot::cost] = cost;
    truth[Slot::steps] = steps;
    truth.set_position(Slot::start_row, start);
    truth.set_position(Slot::goal_row, goal);
    for (const auto& [part, value, line] : claims.numbers) {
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
    if (result_.fault == Fault::none) result_.cost = cost;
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

Judgement judge_stream(const Input& input, const std::function<std::string_view()>& more, Rules rules) {
  OutputLines lines(more);
  if (input.expected) {
    Judgement judgement{
        difference_from(*input.expected, lines, rules, Fault::other_output, true).value_or(Misstep())};
    if (input.flaw && judgement.fault != Fault::none)
      judgement.message = "this maze is malformed; " + judgement.message;
    return judgement;
  }
  Judgement judgement;
  const std::size_t count = input.mazes.size();
  for (std::size_t index = 0; index < count && judgement.fault == Fault::none; ++index) {
    const std::optional<Misstep> gap = index == 0
                                           ? std::nullopt
                                           : difference_from(lines_filled(input.kind->output.between, {}),
                                                             lines, rules, Fault::bad_format, false);
    judgement =
        gap ? Judgement{*gap}
            : Judge(input.mazes[index], rules, lines).judge(static_cast<int>(index) + 1, index + 1 == count);
    judgement.maze = index;
  }
  if (count > 1 && judgement.fault != Fault::none)
    judgement.message = formatted("in maze {} of {}, {}", judgement.maze + 1, count, judgement.message);
  return judgement;
}

Judgement judge_answer(const Input& input, std::string_view output, Rules rules) {
  return judge_stream(
      input, [&] { return std::exchange(output, {}); }, rules);
}

bool is_answering_status(const Input& input, int status) {
  return status == 0 || (input.kind && (status == input.kind->output.unsolved_status ||
                                        status == input.kind->output.malformed_status));
}

Judgement judge_run(const Input& input, std::string_view output, int status, Rules rules) {
  Judgement judgement = judge_answer(input, output, rules);
  if (judgement.fault != Fault::none || !input.kind || (input.expected && !input.flaw)) return judgement;
  const OutputFormat& format = input.kind->output;
  const int right = input.flaw ? format.malformed_status : judgement.cost ? 0 : format.unsolved_status;
  if (status == right) return judgement;
  judgement.fault = Fault::wrong_status;
  judgement.message =
      formatted("the output is right, but the program ended with exit status {}, and not {}", status, right);
  return judgement;
}

}  // namespace mazegrade
