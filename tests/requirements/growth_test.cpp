// The rule of linear-time, on simulated timings. tests/benchmarks/linear-time tries it on real ones.
#include "requirements/time/growth.hpp"

#include <cmath>
#include <random>

#include "kit/catch.hpp"

namespace mazegrade {
namespace {

struct Solver {
  const char* name;
  Seconds startup;
  Seconds (*time)(double cells);
  GrowthPlan plan = corridor_plan;
  Seconds memory_lasts = 1e9;
};

struct Trial {
  Measurement measured;
  Seconds spent = 0;
};

// Each run is slowed by its own factor, of up to `noise`.
Trial simulate(const Solver& solver, double noise, unsigned seed, std::size_t right_up_to = SIZE_MAX) {
  std::mt19937 random(seed);
  Trial trial;
  trial.measured =
      measure_growth(solver.plan, solver.startup, [&](std::size_t cells, Seconds limit) -> TimedRun {
        const double slowdown = 1 + (noise - 1) * static_cast<double>(random() % 1001) / 1000;
        const Seconds cpu = (solver.startup + solver.time(static_cast<double>(cells))) * slowdown;
        limit = std::min(limit, solver.memory_lasts);
        trial.spent += std::min(cpu, limit);
        if (cpu > limit) return {RunEnd::stopped, limit};
        return {cells <= right_up_to ? RunEnd::right : RunEnd::wrong, cpu};
      });
  return trial;
}

constexpr Solver vectors{"vectors", 0.002, [](double n) { return 2e-6 * n; }};
constexpr Solver list_search{"a list search", 0.002, [](double n) { return 2e-6 * n + 1e-7 * n * n; }};

// As measured for a search that keeps its moves in a string.
Seconds copied_string(double n) { return 7.5e-7 * n + 1.3e-11 * n * n; }

}  // namespace

TEST_CASE("linear time passes on any machine, through logarithms, caches and noise") {
  const Solver solver = GENERATE(
      Solver(vectors), Solver{"optimised", 0.001, [](double n) { return 1e-8 * n; }},
      Solver{"a slow host", 0.02, [](double n) { return 1e-4 * n; }},
      Solver{"a tree", 0.002, [](double n) { return 3e-6 * n * std::log2(n); }},
      Solver{"a cache cliff", 0.001, [](double n) { return (n < 200'000 ? 2e-7 : 1.2e-6) * n; }},
      Solver{"a hash map", 0.001, [](double n) { return (n < 50'000 ? 7e-7 : 6e-6) * n; }, open_field_plan},
      Solver{"a JVM", 0.25, [](double n) { return 1e-4 * std::sqrt(n) + 1e-6 * n; }});
  for (unsigned seed = 0; seed < 200; ++seed) {
    INFO(solver.name << ", seed " << seed);
    REQUIRE(simulate(solver, 1.6, seed).measured.trend == Trend::linear);
  }
}

TEST_CASE("quadratic time and worse fail, even behind a large linear cost") {
  const Solver solver = GENERATE(
      Solver(list_search), Solver{"prepending", 0.002, [](double n) { return 2e-6 * n + 1e-10 * n * n; }},
      Solver{"a copied string", 0.002, copied_string},
      Solver{"that on a slow host", 0.004, [](double n) { return 2 * copied_string(n); }},
      Solver{"kept copies", 0.002, [](double n) { return 1e-6 * n + 2.5e-9 * n * n; }, corridor_plan, 0.3},
      Solver{"cubic", 0.002, [](double n) { return 1e-8 * n * n * n; }},
      Solver{"exponential", 0.002, [](double n) { return std::exp2(n - 40); }},
      Solver{"a JVM", 0.25, [](double n) { return 1e-6 * n + 1e-8 * n * n; }});
  for (unsigned seed = 0; seed < 200; ++seed) {
    INFO(solver.name << ", seed " << seed);
    REQUIRE(simulate(solver, 1.6, seed).measured.trend == Trend::steeper);
  }
}

TEST_CASE("wild noise never fails a linear solver") {
  for (unsigned seed = 0; seed < 1000; ++seed)
    REQUIRE(simulate(vectors, 4, seed).measured.trend != Trend::steeper);
}

TEST_CASE("growth that is neither level nor steep is unclear") {
  const Solver between{"between", 0.002, [](double n) { return 1e-5 * std::pow(n, 1.35); }};
  CHECK(simulate(between, 1, 0).measured.trend == Trend::unclear);
}

TEST_CASE("time that is rising at the largest size is followed further, and never called linear") {
  const Solver cheap{"cheap", 0.001, [](double n) { return 1e-8 * n + 2e-12 * n * n; }};
  CHECK(simulate(cheap, 1, 0).measured.trend == Trend::steeper);
  const Solver cheaper{"cheaper", 0.001, [](double n) { return 1e-8 * n + 1e-13 * n * n; }};
  CHECK(simulate(cheaper, 1, 0).measured.trend == Trend::unclear);
  const Solver cliff{"a cache cliff", 0.001, [](double n) { return (n < 400'000 ? 5e-8 : 3e-7) * n; }};
  const Measurement past_cliff = simulate(cliff, 1, 0).measured;
  CHECK(past_cliff.trend == Trend::linear);
  CHECK(past_cliff.exponent < 1.1);
}

TEST_CASE("only right answers are evidence") {
  CHECK(simulate(vectors, 1, 0, 0).measured.trend == Trend::unanswered);
  CHECK(simulate(vectors, 1, 0, 1000).measured.trend == Trend::unanswered);
  CHECK(simulate(vectors, 1, 0, 40'000).measured.trend == Trend::linear);
  CHECK(simulate(list_search, 1, 0, 600).measured.trend == Trend::unanswered);
}

TEST_CASE("a solver with a cap on size is not held to be silent for being fast") {
  const Solver optimised{"optimised", 0.001, [](double n) { return 1e-8 * n; }};
  CHECK(simulate(optimised, 1, 0, 100'000).measured.trend == Trend::cut_short);
  CHECK(simulate(list_search, 1, 0, 100'000).measured.trend == Trend::steeper);
}

TEST_CASE("the size is raised no further than it must be") {
  CHECK(simulate(vectors, 1, 0).measured.timings.back().cells == corridor_plan.least_cells);
  const Solver interpreted{"interpreted", 0.01, [](double n) { return 8e-6 * n; }};
  CHECK(simulate(interpreted, 1, 0).measured.timings.back().cells == 65'536);
  const Trial linear = simulate({vectors.name, vectors.startup, vectors.time, open_field_plan}, 1, 0);
  CHECK(linear.spent < 0.35);
  CHECK(std::abs(linear.measured.exponent - 1) < 0.01);
  const Trial quadratic = simulate(list_search, 1, 0);
  CHECK(quadratic.spent < 1.5);
  CHECK(std::abs(quadratic.measured.exponent - 2) < 0.1);
}

}  // namespace mazegrade
