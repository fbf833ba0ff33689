// Autolab's feedback: the text report, and then a last line with a score for each of the assessment's
// problems.
#include <map>

#include "report/formats.hpp"
#include "report/json_value.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr Bytes longest_feedback = 500 * KiB;  // Its job runner keeps 1,000 KiB of output.

// Autolab puts quotes round any word before a colon, even inside a string.
std::string problem_name(const Item& part) { return replace_all(part.name, ":", "-"); }

}  // namespace

std::string autolab_report(const Result& result, const ReportOptions& options) {
  std::string feedback = text_report(result, options);
  // With no scores, Autolab reports an error and keeps those that it has.
  if (!result.grader_error.empty()) return feedback;
  if (feedback.size() > longest_feedback)
    feedback = clip(feedback, feedback.size(), longest_feedback) + '\n' + inert_in_log(overview_text(result));

  std::map<std::string, double> problems;
  for (const Item& part : parts_of(result)) {
    if (part.max_score > 0 || part.is_extra_credit || result.max_score == 0)
      problems[problem_name(part)] += part.score;
  }
  JsonObject scores;
  for (const auto& [name, score] : problems) scores.push_back({name, score});
  return feedback + '\n' + json_text(JsonObject{{"scores", std::move(scores)}}, false) + '\n';
}

}  // namespace mazegrade
