#include "judge/answer.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "judge/walk.hpp"
#include "maze/position_text.hpp"
#include "maze/solve.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int kept_lines = 200;

void keep_last(PathPiece& piece, int lines) {
  const int extra = std::max(static_cast<int>(piece.positions.size()) - lines, 0);
  piece.positions.erase(piece.positions.begin(), piece.positions.begin() + extra);
  piece.first_line += extra;
}

// The lines of `route` around the one that comes nearest to `focus`.
PathPiece piece_near(const Route& route, Position focus) {
  const int lines = static_cast<int>(route.moves.size()) + 1;
  const auto visit = [&](int end, const auto& visitor) {
    Position at = route.first;
    for (int index = 0; index < end; ++index) {
      if (index > 0) at = step(at, route.moves[index - 1]);
      visitor(index, at);
    }
  };
  std::pair nearest{std::numeric_limits<long long>::max(), 0};
  visit(lines, [&](int index, Position at) {
    nearest =
        std::min(nearest, {std::llabs(at.row - focus.row) + std::llabs(at.column - focus.column), index});
  });
  const int first = std::clamp(nearest.second - kept_lines / 2, 0, std::max(lines - kept_lines, 0));
  PathPiece piece{.first_line = first + 1, .total_lines = lines};
  visit(std::min(first + kept_lines, lines), [&](int index, Position at) {
    if (index >= first) piece.positions.push_back(at);
  });
  return piece;
}

class Judge {
 public:
  Judge(const Maze& maze, Rules rules)
      : maze_(maze), rules_(rules), best_(shortest_route(maze)), walk_(maze) {}

  bool wants_more() const { return readable_; }

  void read(std::string_view line) {
    line = trim_end(line);
    if (line.empty()) {
      after_blank_ = true;
      return;
    }
    const std::optional<WrittenPosition> written = read_position(line);
    if (after_blank_) {
      give_up("blank", "only the end of an answer may have blank lines");
    } else if (!written) {
      give_up(excerpt(line), "a line must be one position, such as (1, 2)");
    } else if (!is_well_written(*written)) {
      give_up(excerpt(line), formatted("must be written as \"{}\"", to_text(written->at)));
    } else {
      follow(written->at, line);
    }
  }

  Judgement finish() {
    judge_whole_path();
    if (!best_ && result_.fault != Fault::none) {
      result_.message = "this maze has no solution, so nothing should be printed; " + result_.message;
      if (result_.fault != Fault::bad_format) result_.fault = Fault::path_where_none;
    }
    keep_last(result_.printed, kept_lines);
    if (best_) {
      result_.shortest =
          piece_near(*best_, result_.printed.total_lines > 0 ? focus_of(result_) : best_->first);
    }
    return std::move(result_);
  }

 private:
  bool is_well_written(const WrittenPosition& written) const {
    return !written.has_spare_zeros && (rules_.spacing == Spacing::any || written.layout == Layout::spaced ||
                                        (maze_.kind == Kind::walls && written.layout == Layout::tight));
  }

  void blame(int line, Misstep misstep) {
    if (result_.fault != Fault::none) return;
    result_.fault = misstep.fault;
    result_.line = line;
    result_.message = std::move(misstep.message);
    result_.guilty_cell = misstep.guilty_cell;
  }

  // Where nothing should be printed, how to write a line is beside the point.
  void give_up(std::string_view what, std::string_view rule) {
    const int line = result_.printed.total_lines + 1;
    blame(line, {Fault::bad_format,
                 formatted("line {} is {}{}{}", line, what, best_ ? ", but " : "", best_ ? rule : "")});
    readable_ = false;
  }

  void follow(Position to, std::string_view written) {
    PathPiece& printed = result_.printed;
    const int line = ++printed.total_lines;
    if (result_.fault == Fault::none) {
      if (std::optional<Misstep> misstep = walk_.go(to, written)) blame(line, std::move(*misstep));
    } else if (line > std::max(result_.line + kept_lines / 2, kept_lines)) {
      return;
    }
    if (printed.positions.size() == std::size_t{10} * kept_lines) keep_last(printed, kept_lines);
    printed.positions.push_back(to);
  }

  void judge_whole_path() {
    if (result_.fault != Fault::none) return;
    const int moves = result_.printed.total_lines - 1;
    const int fewest = best_ ? static_cast<int>(best_->moves.size()) : 0;
    if (moves < 0) {
      if (!best_) return;
      const std::string path = fewest == 0 ? "the start is the finish, so the path is that one position"
                                           : "there is a path of " + count_of(fewest, "move");
      blame(0, {Fault::no_path, "nothing was printed, but " + path});
    } else if (std::optional<Misstep> misstep = walk_.stop()) {
      blame(moves + 1, std::move(*misstep));
    } else if (moves > fewest && rules_.accept == Accept::shortest) {
      blame(0, {Fault::too_long,
                formatted("the path is legal but {} too long: it takes {}, and the shortest takes {}",
                          count_of(moves - fewest, "move"), moves, fewest)});
    }
  }

  const Maze& maze_;
  Rules rules_;
  std::optional<Route> best_;
  Walk walk_;
  Judgement result_;
  bool after_blank_ = false;
  bool readable_ = true;
};

}  // namespace

Judgement judge_stream(const Maze& maze, const std::function<std::string_view()>& more, Rules rules) {
  Judge judge(maze, rules);
  std::string unfinished;
  for (std::string_view bytes; judge.wants_more() && !(bytes = more()).empty();) {
    for (std::size_t end = 0; judge.wants_more() && (end = bytes.find('\n')) != std::string_view::npos;) {
      judge.read(unfinished.empty() ? bytes.substr(0, end) : unfinished.append(bytes.substr(0, end)));
      unfinished.clear();
      bytes.remove_prefix(end + 1);
    }
    if (judge.wants_more()) unfinished.append(bytes);
  }
  judge.read(unfinished);
  return judge.finish();
}

Judgement judge_answer(const Maze& maze, std::string_view output, Rules rules) {
  return judge_stream(
      maze, [&] { return std::exchange(output, {}); }, rules);
}

Position focus_of(const Judgement& judgement) {
  if (judgement.guilty_cell) return *judgement.guilty_cell;
  const Path& printed = judgement.printed.positions;
  if (!printed.empty()) return judgement.line == 1 ? printed.front() : printed.back();
  return judgement.shortest.positions.empty() ? Position{} : judgement.shortest.positions.front();
}

}  // namespace mazegrade
