// Gradescope's results.json: a test for each group and each requirement.
#include "report/formats.hpp"
#include "report/json_value.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/student_view.hpp"
#include "report/wording.hpp"

namespace mazegrade {
namespace {

constexpr Bytes output_budget = 200 * KiB;

JsonValue test_of(const Item& part) {
  JsonObject test{
      {"name", part.name}, {"output", part.summary + '\n' + part.details}, {"visibility", "visible"}};
  // With no points, a test informs. Advice is not shown as a failure.
  if (part.max_score > 0 || part.is_extra_credit) {
    test["score"] = part.score;
    test["max_score"] = part.max_score;
  }
  const bool lost = part.mark == Mark::fail || part.score < part.max_score;
  if (lost || part.mark == Mark::pass) test["status"] = lost ? "failed" : "passed";
  return test;
}

}  // namespace

// Students read this file whoever asked for it, and a test that is hidden from them would hide their total.
std::string gradescope_report(const Result& given, const ReportOptions&) {
  const Result result = student_view(given);
  // The default format renders HTML.
  JsonObject report{{"output", overview_text(result)}, {"output_format", "text"},
                    {"test_output_format", "text"},    {"test_name_format", "text"},
                    {"visibility", "visible"},         {"stdout_visibility", "hidden"}};
  // With no score, Gradescope tells the student and the staff that the autograder failed.
  if (result.grader_error.empty()) {
    report["score"] = shown_score(result.score, result.max_score);
    JsonArray tests;
    for (const Item& part : parts_of(result, output_budget)) tests.push_back(test_of(part));
    report["tests"] = std::move(tests);
  }
  return json_text(std::move(report)) + '\n';
}

}  // namespace mazegrade
