// Gradescope's results.json: a test for each group and each requirement.
#include "report/data.hpp"
#include "report/formats.hpp"
#include "report/outline.hpp"
#include "report/student_view.hpp"
#include "report/wording.hpp"

namespace mazegrade {
namespace {

constexpr Bytes output_budget = 200 * KiB;

Data test_of(const Item& part) {
  Data::Object test{
      {"name", part.name}, {"output", part.summary + '\n' + part.details}, {"visibility", "visible"}};
  // With no points, a test informs. Advice is not shown as a failure.
  if (part.max_score > 0) test.insert(test.end(), {{"score", part.score}, {"max_score", part.max_score}});
  const bool lost = part.mark == Mark::fail || part.score < part.max_score;
  if (lost || part.mark == Mark::pass) test.push_back({"status", lost ? "failed" : "passed"});
  return test;
}

// Students read this file whoever asked for it, so what only staff may see goes in tests of its own.
Data::List gradescope_tests(const Result& result) {
  const std::vector<Item> for_students = parts_of(student_view(result), output_budget);
  const std::vector<Item> as_given = parts_of(result, output_budget);
  Data::List tests;
  for (std::size_t index = 0; index < for_students.size(); ++index) {
    tests.push_back(test_of(for_students[index]));
    const Item& part = as_given[index];
    if (part.details == for_students[index].details) continue;
    tests.emplace_back(Data::Object{
        {"name", part.name + " (for staff)"}, {"output", part.details}, {"visibility", "hidden"}});
  }
  return tests;
}

}  // namespace

std::string gradescope_report(const Result& result) {
  // The default format renders HTML.
  Data::Object report{{"output", overview_text(student_view(result))},
                      {"output_format", "text"},
                      {"test_output_format", "text"},
                      {"test_name_format", "text"},
                      {"visibility", "visible"},
                      {"stdout_visibility", "hidden"}};
  // With no score, Gradescope tells the student and the staff that the autograder failed.
  if (result.grader_error.empty()) {
    report.insert(report.begin(), {"score", result.score});
    report.push_back({"tests", gradescope_tests(result)});
  }
  return json_text(std::move(report)) + '\n';
}

}  // namespace mazegrade
