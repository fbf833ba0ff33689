#include "requirements/time/growth.hpp"

#include <algorithm>
#include <cmath>

namespace mazegrade {
namespace {

constexpr std::size_t first_cells = 128;
constexpr std::size_t last_resort = 8;  // Times GrowthPlan::most_cells.

constexpr Seconds least_measurable = 0.004;
constexpr Seconds long_enough = 0.4;
constexpr Seconds too_long = 3;  // No larger maze follows such a run.

// Between C++ on a slow host and Python. From here on, a long enough run waives GrowthPlan::least_cells.
constexpr Seconds slow_cell = 5e-6;

constexpr double level_rise = 1.45;  // In the time for a cell, since the earlier() size.
constexpr double steep_exponent = 1.4;

// How far a logarithm and a busy host may raise the time for a cell: usually, and at the very most.
constexpr double level_factor = 2.5;
constexpr double innocent_factor = 3;

using Timer = std::function<TimedRun(std::size_t, Seconds)>;

struct Point {
  std::size_t cells = 0;
  Seconds seconds = 0;
  bool stopped = false;
};

class Climb {
 public:
  Climb(const GrowthPlan& plan, Seconds startup, const Timer& run)
      : plan_(plan),
        startup_(startup),
        run_(run),
        measurable_(std::max(least_measurable, startup)),
        to_judge_(std::clamp(6 * startup, plan.least_time, too_long / 2)) {}

  Measurement measure() {
    Measurement result{.trend = climb()};
    for (const Point& point : points_) {
      if (point.stopped) result.stopped = {point.cells, point.seconds, true};
      if (!point.stopped && is_measured(point)) result.timings.push_back({point.cells, point.seconds});
    }
    if (points_.size() > 1 && (result.trend != Trend::linear || is_measured(earlier())))
      result.exponent = exponent();
    return result;
  }

 private:
  Trend climb() {
    for (std::size_t cells = first_cells;; cells *= points_.back().seconds < to_judge_ / 2 ? 4 : 2) {
      if (points_.back().cells < plan_.most_cells) cells = std::min(cells, plan_.most_cells);
      const std::optional<Point> point = time(cells, limit_for(cells));
      if (!point) return lacks_maze_ ? trend_at_last_maze() : trend_so_far();
      points_.push_back(*point);
      if (point->stopped) return trend_at_stop();
      if (point->seconds < to_judge_ && cells < plan_.most_cells) continue;
      const bool can_compare = is_measured(earlier());
      if ((can_compare || point->seconds > long_enough) && is_steep_twice()) return Trend::steeper;
      // A quadratic program would have taken far longer to get this far, unless its time is only now rising.
      if (cells >= plan_.most_cells && !is_rising_twice()) return Trend::linear;
      if (cells >= last_resort * plan_.most_cells) return Trend::unclear;
      const bool is_slow = point->seconds >= long_enough && cheapest() >= slow_cell;
      if ((cells >= plan_.least_cells || is_slow) && is_level()) return Trend::linear;
      const bool is_settling = can_compare && exponent() < steep_exponent;
      if (is_settling && point->seconds > too_long + 20 * startup_) return Trend::unclear;
    }
  }

  // Copies that are kept fill the memory before they have taken long. No cache explains that.
  Trend trend_at_stop() {
    if (is_steep_twice()) return Trend::steeper;
    points_.pop_back();
    has_burst_ = true;
    return trend_so_far();
  }

  // When the answers turn wrong, the right ones before them may still be enough.
  Trend trend_so_far() {
    if (points_.size() < 2) return Trend::unanswered;
    if (is_steep_twice()) return Trend::steeper;
    if (is_level()) return Trend::linear;
    return points_.back().cells >= large_cells ? Trend::cut_short : Trend::unanswered;
  }

  Trend trend_at_last_maze() {
    if (points_.back().cells < large_cells) return Trend::no_mazes;
    if (is_steep_twice()) return Trend::steeper;
    return is_rising_twice() ? Trend::unclear : Trend::linear;
  }

  std::optional<Point> time(std::size_t cells, Seconds limit) {
    const TimedRun run = run_(cells, limit);
    lacks_maze_ = run.end == RunEnd::no_maze;
    if (run.end == RunEnd::wrong || lacks_maze_) return std::nullopt;
    return Point{cells, std::max(run.cpu - startup_, 0.0), run.end == RunEnd::stopped};
  }

  // Room for quadratic growth, but not for a wait that would prove nothing more.
  Seconds limit_for(std::size_t cells) const {
    const Point& last = points_.back();
    const double rise = static_cast<double>(cells) / static_cast<double>(last.cells);
    return 2 * startup_ + 1 + 1.25 * rise * rise * last.seconds;
  }

  // Noise only ever adds time, so the shorter of two runs is the truer.
  void time_again(Point& point) {
    const std::optional<Point> again = time(point.cells, 2 * startup_ + std::max(point.seconds, 1.0) * 1.25);
    if (again && again->seconds < point.seconds && (!again->stopped || point.stopped)) point = *again;
  }

  bool is_steep_twice() {
    if (!is_steep()) return false;
    if (&earlier() != points_.data()) time_again(earlier());
    time_again(points_.back());
    return is_steep();
  }

  bool is_rising_twice() {
    if (exponent() >= steep_exponent) time_again(points_.back());
    return exponent() >= steep_exponent;
  }

  bool is_steep() {
    const bool is_beyond_excuse =
        has_burst_ || cost(points_.back()) >= innocent_factor * cheapest() + plan_.cache_cost;
    return exponent() >= steep_exponent && is_beyond_excuse;
  }

  // One slow run on the larger maze would feign growth, and one on the smaller would hide it.
  bool is_level() {
    if (!is_measured(earlier()) || exponent() >= steep_exponent) return false;
    time_again(earlier());
    if (rise_in_cost() >= level_rise && cost(points_.back()) < innocent_factor * cheapest())
      time_again(points_.back());
    return rise_in_cost() < level_rise && cost(points_.back()) < level_factor * cheapest();
  }

  // Of the recent sizes, since over a long enough range even a logarithm doubles.
  Seconds cheapest() const {
    Seconds least = cost(points_.back());
    for (const Point& point : points_) {
      if (point.cells * 32 >= points_.back().cells) least = std::min(least, cost(point));
    }
    return least;
  }

  double rise_in_cost() { return cost(points_.back()) / cost(earlier()); }

  double exponent() {
    const double rise = static_cast<double>(points_.back().cells) / static_cast<double>(earlier().cells);
    return 1 + std::log(rise_in_cost()) / std::log(rise);
  }

  // The last point with at most a quarter of the latest one's cells.
  Point& earlier() {
    return *std::find_if(points_.rbegin(), points_.rend(),
                         [&](const Point& point) { return point.cells * 4 <= points_.back().cells; });
  }

  // For one cell. A time too short to measure is taken to be the longest that it could be.
  Seconds cost(const Point& point) const {
    return std::max(point.seconds, measurable_) / static_cast<double>(point.cells);
  }

  bool is_measured(const Point& point) const { return point.seconds >= measurable_; }

  GrowthPlan plan_;
  Seconds startup_;
  const Timer& run_;
  Seconds measurable_;
  Seconds to_judge_;
  bool has_burst_ = false;
  bool lacks_maze_ = false;
  std::vector<Point> points_{{.cells = first_cells / 4}};  // The first stands for the start-up.
};

}  // namespace

Measurement measure_growth(const GrowthPlan& plan, Seconds startup, const Timer& run) {
  return Climb(plan, startup, run).measure();
}

}  // namespace mazegrade
