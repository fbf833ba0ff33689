// TAP version 13. Debian 12's prove refuses version 14, whose readers take 13.
#include "report/formats.hpp"
#include "report/json_value.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string point_text(const Item& item, int number) {
  const std::string name = replace_all(replace_all(item.name, "\\", "\\\\"), "#", "\\#");
  if (item.mark == Mark::pass) return formatted("ok {} - {}\n", number, name);
  if (item.mark == Mark::skip) return formatted("ok {} - {} # SKIP {}\n", number, name, item.summary);
  // A JSON string is a YAML one too.
  return formatted("not ok {} - {}{}\n  ---\n  message: {}\n  ...\n{}", number, name,
                   item.mark != Mark::advice ? ""
                   : item.is_extra_credit    ? " # TODO extra credit"
                                             : " # TODO advice, with no points",
                   json_text(trim(inert_in_log(item.summary))), indented(item.details, "# "));
}

}  // namespace

std::string tap_text(const std::vector<Chapter>& chapters, std::string_view opening,
                     std::string_view ending) {
  int count = 0;
  std::string points;
  for (const Chapter& chapter : chapters) {
    for (const Item& item : chapter.items) points += point_text(item, ++count);
  }
  return inert_in_log(formatted("TAP version 13\n{}1..{}\n{}{}", opening, count, points, ending));
}

std::string tap_report(const Result& result, const ReportOptions& options) {
  std::vector<Chapter> chapters = chapters_of(result);
  std::string ending = indented(result.build.ok ? overview_text(result) : score_text(result), "# ");
  if (!result.grader_error.empty()) {
    chapters.resize(1);
    ending = "Bail out! " + score_text(result);
  }
  return tap_text(chapters, indented(options.staff ? staff_notice : "", "# "), ending);
}

}  // namespace mazegrade
