// Classroom 50's result.json, whose points are whole numbers and whose totals are the sums over its tests.
#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <numeric>

#include "report/formats.hpp"
#include "report/json_value.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/environment.hpp"

namespace mazegrade {
namespace {

using Points = std::vector<long long>;

constexpr Bytes details_budget = 50 * KiB;

long long sum_of(const Points& points) { return std::accumulate(points.begin(), points.end(), 0LL); }

// Rounds each share up or down so that they add up to `total`, the largest fractions first. None is rounded
// up to its `ceiling`, if there are ceilings.
Points apportion(std::vector<double> shares, double total, const Points& ceilings = {}) {
  Points points;
  for (double& share : shares) share -= static_cast<double>(points.emplace_back(std::floor(share)));
  for (std::size_t index = 0; index < ceilings.size(); ++index) {
    if (points[index] + 1 >= ceilings[index]) shares[index] = 0;
  }
  for (auto left = std::llround(total) - sum_of(points); left > 0; --left) {
    const auto largest = std::ranges::max_element(shares);
    if (largest == shares.end() || *largest == 0) break;
    ++points[largest - shares.begin()];
    *largest = 0;
  }
  return points;
}

std::string time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &utc))};
}

// No test may be above its maximum, so extra credit makes up for points that were lost elsewhere.
void add_extra_credit(const std::vector<Item>& parts, const Points& possible, Points& earned) {
  double extra = 0;
  for (const Item& part : parts) extra += part.is_extra_credit ? part.score : 0;
  auto left = static_cast<long long>(extra + 1e-6);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const long long added = std::min(left, possible[index] - earned[index]);
    earned[index] += added;
    left -= added;
  }
}

void add_scores(JsonObject& report, const Result& result) {
  const std::vector<Item> parts = parts_of(result, details_budget);
  std::vector<double> shares(parts.size());
  std::ranges::transform(parts, shares.begin(), &Item::max_score);
  const Points possible = apportion(shares, std::max(result.max_score, 1.0));
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (shares[index] > 0)
      shares[index] = parts[index].score / shares[index] * static_cast<double>(possible[index]);
  }
  Points earned = apportion(shares, std::accumulate(shares.begin(), shares.end(), 0.0), possible);
  add_extra_credit(parts, possible, earned);
  // All that was lost may lie in parts that are too small for a whole point.
  if (result.score < result.max_score && earned == possible && sum_of(earned) > 0)
    --*std::ranges::max_element(earned);

  JsonArray tests;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Item& part = parts[index];
    tests.emplace_back(JsonObject{{"test-name", part.name},
                                  {"passed", part.mark != Mark::fail && part.score >= part.max_score},
                                  {"score", earned[index]},
                                  {"max-score", possible[index]},
                                  {"output", part.summary + '\n' + part.details}});
  }
  report["score"] = sum_of(earned);
  report["max-score"] = sum_of(possible);
  report["tests"] = std::move(tests);
}

}  // namespace

std::string classroom50_report(const Result& result, const ReportOptions&) {
  const std::string commit = environment_value("COMMIT_URL");
  const std::string review = environment_value("REVIEW_URL");
  JsonObject report{{"schema", "classroom50/result/v1"},
                    {"classroom", environment_value("CLASSROOM")},
                    {"assignment", environment_value("ASSIGNMENT")},
                    {"submission", environment_value("SUBMISSION_TAG")},
                    {"commit", commit},
                    {"release", environment_value("RELEASE_URL")},
                    {"review", review.empty() ? commit : review},
                    {"datetime", time_now()}};
  if (result.grader_error.empty()) {
    add_scores(report, result);
  } else {
    report["error"] = overview_text(result);
  }
  return json_text(std::move(report)) + '\n';
}

}  // namespace mazegrade
