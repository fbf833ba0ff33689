#include "publish/class_page.hpp"

#include <algorithm>
#include <numeric>

#include "publish/sections.hpp"
#include "report/page.hpp"
#include "report/wording.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Grades = std::vector<Grade>;

JsonArray spread(const Grades& grades, double max_score) {
  constexpr int bands = 10;
  std::array<int, bands> counts{};
  for (const Grade& grade : grades) {
    if (!grade.score || grade.by_hand.is_pending || max_score == 0) continue;
    ++counts.at(static_cast<int>(std::clamp(*grade.score * bands / max_score + 1e-9, 0.0, bands - 1.0)));
  }
  const int tallest = std::ranges::max(counts);
  JsonArray bars;
  for (int band = 0; band < bands && tallest > 0; ++band) {
    bars.emplace_back(JsonObject{{"from", max_score * band / bands},
                                 {"last", band == bands - 1},
                                 {"count", counts.at(band)},
                                 {"percent", 100.0 * counts.at(band) / tallest}});
  }
  return bars;
}

// What the table can be filtered by: see `data-tags` in assets/student.html.
std::string tags_of(const Grade& grade, const Roll& roll) {
  std::string tags = grade.concerns.empty() ? "" : "attention ";
  if (!grade.causes.empty()) tags += "lost ";
  for (const Cause& cause : grade.causes) tags += formatted("cause-{} ", cause.id);
  const std::vector<Verdict> verdicts = grade.verdicts(roll);
  for (std::size_t place = 0; place < verdicts.size(); ++place) {
    if (has_failed({.verdict = verdicts[place]})) tags += formatted("case-{} ", place);
  }
  return tags;
}

double maximum_of(std::size_t part, const Roll& roll) {
  return part < roll.maxima.size() ? roll.maxima[part] : 0;
}

// As the table shows it, so that the two add up. Empty if nothing was lost, or `points` is no number.
std::string lost_text(std::string_view points, double most) {
  const double lost = most - number_in<double>(points).value_or(most);
  return lost >= 0.005 ? number_text(lost) : "";
}

// A row at a time, since a template's data is copied whole at each level.
std::string rows_html(const Grades& grades, const Roll& roll) {
  std::string html;
  for (const Grade& grade : grades) {
    JsonArray points;
    for (std::size_t index = 0; index < roll.parts.size(); ++index) {
      const std::string value = grade.part(roll.parts[index]);
      points.emplace_back(
          JsonObject{{"value", value}, {"part_lost", lost_text(value, maximum_of(index, roll))}});
    }
    const std::string lost = lost_text(grade.score_text(), roll.max_score);
    JsonValue row = person_of(grade);
    row.update(JsonObject{{"score", grade.score_text()},
                          {"lost", !grade.unmarked.empty()       ? ""
                                   : lost.empty() && grade.score ? "0"
                                                                 : lost},
                          {"tags", tags_of(grade, roll)},
                          {"status", grade.standing == Standing::graded ? "" : name_of(grade.standing)},
                          {"unmarked", !grade.unmarked.empty()},
                          {"late", grade.student->hand_in.late},
                          {"adjusted", join(grade.adjustments, "; ")},
                          {"replaced", !grade.summary.basis.replacements.empty()},
                          {"points", std::move(points)}});
    html += fill_template("harness/publish/assets/student.html", row);
  }
  return html;
}

JsonArray columns_of(const Roll& roll) {
  JsonArray columns;
  for (std::size_t index = 0; index < roll.parts.size(); ++index) {
    const double most = maximum_of(index, roll);
    const auto extra = roll.extra_credit.find(roll.parts[index]);
    columns.emplace_back(
        JsonObject{{"part", roll.parts[index]},
                   {"most", extra != roll.extra_credit.end() ? number_text(extra->second) + " extra"
                            : most > 0                       ? number_text(most)
                                                             : ""}});
  }
  return columns;
}

// Mustache has no test for a list that is not empty, other than going through it.
JsonValue if_any(JsonArray items) {
  if (items.empty()) return nullptr;
  return JsonObject{{"items", std::move(items)}};
}

}  // namespace

std::string overview_of(const Grades& grades, const Roll& roll) {
  std::vector<std::string> counts;
  for (const Standing standing : {Standing::graded, Standing::missing, Standing::grader_error}) {
    const auto count = std::ranges::count(grades, standing, &Grade::standing);
    if (count > 0) counts.push_back(formatted("{} {}", count, name_of(standing)));
  }
  std::string text = formatted("{}: {}.", count_of(std::ssize(grades), "student"), join(counts, ", "));
  const auto pending =
      std::ranges::count_if(grades, [](const Grade& grade) { return grade.by_hand.is_pending; });
  if (pending > 0) text += formatted(" {} unmarked, with no total yet.", pending);
  std::vector<double> scores;
  for (const Grade& grade : grades) {
    if (grade.score && !grade.by_hand.is_pending) scores.push_back(*grade.score);
  }
  if (scores.empty()) return text;
  std::ranges::sort(scores);
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
  const double median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return formatted("{} Mean {} and median {}, out of {}.", text,
                   number_text(shown_score(mean, roll.max_score)),
                   number_text(shown_score(median, roll.max_score)), number_text(roll.max_score));
}

std::string class_page(const Grades& grades, const Roll& roll, const std::vector<Concern>& warnings,
                       const std::string& similar, const ResultsFolder& folder) {
  JsonObject page{
      {"overview", overview_of(grades, roll)}, {"suite", roll.suite},     {"suite_hash", roll.suite_hash},
      {"layout", roll.download.layout},        {"version", roll.version}, {"max_score", roll.max_score}};
  page["attention"] = attention_list(grades, warnings);
  page["spread"] = if_any(spread(grades, roll.max_score));
  page["hardest"] = if_any(failed_cases(grades, roll, folder));
  page["causes"] = if_any(cause_cards(grades));
  page["similar"] = similar;
  page["columns"] = columns_of(roll);
  page["rows"] = rows_html(grades, roll);
  return html_page("Class results, for staff",
                   fill_template("harness/publish/assets/class.html", std::move(page)),
                   asset("harness/publish/assets/class.css"), asset("harness/publish/assets/class.js"));
}

}  // namespace mazegrade
