// PrairieLearn's results.json. Its page escapes all of these texts itself.
#include <algorithm>

#include "report/formats.hpp"
#include "report/json_value.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"

namespace mazegrade {
namespace {

constexpr Bytes results_limit = MiB;  // A larger file fails the job.

double fraction_earned(const Result& result) {
  const double score = shown_score(result.score, result.max_score);
  return result.max_score > 0 ? std::clamp(score / result.max_score, 0.0, 1.0) : 0;
}

JsonArray tests_of(const Result& result) {
  JsonArray tests;
  for (const Item& part : parts_of(result, results_limit / 5)) {
    tests.emplace_back(JsonObject{{"name", part.name},
                                  {"points", part.score},
                                  {"max_points", part.max_score},
                                  {"message", part.summary},
                                  {"output", part.details}});
  }
  return tests;
}

}  // namespace

std::string prairielearn_report(const Result& result, const ReportOptions&) {
  // What is not gradable costs neither points nor an attempt.
  const bool is_gradable = result.grader_error.empty() && result.build.ok;
  JsonObject report{{"gradable", is_gradable}, {"message", overview_text(result)}};
  if (is_gradable) {
    report["score"] = fraction_earned(result);
    report["tests"] = tests_of(result);
  }
  if (std::string whole = json_text(report) + '\n'; whole.size() < results_limit) return whole;
  report.pop_back();
  return json_text(std::move(report)) + '\n';
}

}  // namespace mazegrade
