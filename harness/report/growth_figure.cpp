#include <algorithm>
#include <cmath>

#include "report/figures.hpp"
#include "report/page.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

// The size of the frame in assets/growth.html, and the number of line styles in figures.css.
constexpr double width = 380;
constexpr double height = 240;
constexpr std::size_t styles = 4;

// Whole powers of ten.
struct Axis {
  double from;
  double to;
  int lowest = 100;
  int highest = -100;

  void include(double value) {
    lowest = std::min(lowest, static_cast<int>(std::floor(std::log10(value))));
    highest = std::max({highest, lowest + 1, static_cast<int>(std::ceil(std::log10(value)))});
  }

  double place(double value) const {
    return from + (to - from) * (std::log10(value) - lowest) / (highest - lowest);
  }

  JsonArray ticks(std::string (*label)(double)) const {
    JsonArray all;
    for (int power = lowest; power <= highest; ++power)
      all.emplace_back(JsonObject{{"at", place(std::pow(10, power))}, {"label", label(std::pow(10, power))}});
    return all;
  }
};

std::string cells_label(double cells) {
  if (cells >= 1e6) return number_text(cells / 1e6) + "M";
  return cells >= 1e3 ? number_text(cells / 1e3) + "k" : number_text(cells);
}

std::string time_label(Seconds time) {
  return time < 1 ? formatted("{:g} ms", time * 1000) : duration_text(time);
}

double cells_in(const Timing& timing) { return static_cast<double>(timing.cells); }

}  // namespace

std::string growth_figure(const RequirementResult& requirement, std::string_view beside) {
  std::vector<Growth> timed = requirement.growth;
  Axis across{0, width};
  Axis up{height, 0};
  for (Growth& family : timed) {
    std::erase_if(family.timings,
                  [](const Timing& timing) { return timing.cells == 0 || timing.seconds <= 0; });
    for (const Timing& timing : family.timings) {
      across.include(cells_in(timing));
      up.include(timing.seconds);
    }
  }
  // The check ends with the first family that fails it.
  const bool last_fails =
      requirement.status == Status::fail && !timed.empty() && !timed.back().timings.empty();
  std::erase_if(timed, [](const Growth& family) { return family.timings.empty(); });
  if (timed.empty() || (requirement.status == Status::fail && !last_fails)) return "";

  const auto point = [&](double cells, Seconds time) {
    return formatted("{:.1f},{:.1f} ", across.place(cells), up.place(time));
  };
  JsonArray curves;
  bool has_stop = false;
  for (const Growth& family : timed) {
    std::string points;
    for (const Timing& timing : family.timings) points += point(cells_in(timing), timing.seconds);
    const bool failed = last_fails && &family == &timed.back();
    const Timing& last = family.timings.back();
    has_stop = has_stop || last.stopped;
    curves.emplace_back(
        JsonObject{{"family", family.family},
                   {"style", failed ? "failed" : formatted("style-{}", curves.size() % styles)},
                   {"failed", failed},
                   {"stop", last.stopped ? point(cells_in(last), last.seconds) : ""},
                   {"points", points},
                   {"exponent", family.exponent > 0 ? formatted("{:.1f}", family.exponent) : ""},
                   {"figures", growth_text(family)}});
  }
  // The guide starts where the failed or the steepest curve does, so that the gap between them is the excess.
  const Timing start =
      (last_fails ? timed.back() : std::ranges::max(timed, {}, &Growth::exponent)).timings.front();
  const double stretch =
      std::min(std::pow(10, across.highest) / cells_in(start), std::pow(10, up.highest) / start.seconds);
  return fill_template("harness/report/assets/growth.html",
                       JsonObject{{"curves", std::move(curves)},
                                  {"guide", point(cells_in(start), start.seconds) +
                                                point(cells_in(start) * stretch, start.seconds * stretch)},
                                  {"has_stop", has_stop},
                                  {"beside", beside},
                                  {"across", across.ticks(cells_label)},
                                  {"up", up.ticks(time_label)}});
}

}  // namespace mazegrade
