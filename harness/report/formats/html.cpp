// One page that works offline. This file gathers the facts; assets/ has the markup, the style and the script.
#include <algorithm>

#include "model/build_log.hpp"
#include "report/figures.hpp"
#include "report/formats.hpp"
#include "report/outline.hpp"
#include "report/page.hpp"
#include "report/wording.hpp"
#include "support/assets.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t failures_drawn = 100;

std::string mark_word(Mark mark) { return lower_case(name_of(mark)); }

std::string evidence_html(const Attempt& attempt, std::string_view command) {
  return fill_template(
      "harness/report/assets/evidence.html",
      Data::Object{{"figure", attempt.picture ? maze_figure(*attempt.picture, attempt.fault) : ""},
                   {"maze", attempt.maze},
                   {"output", attempt.output},
                   {"output_is_drawn", attempt.picture && attempt.picture->lists_lines &&
                                           attempt.verdict == Verdict::wrong_answer},
                   {"errors", attempt.errors},
                   {"command", trim(command)}});
}

Data data_of(const Finding& finding) {
  return Data::Object{{"place", place_text(finding)}, {"finding", finding.message}};
}

Data::List data_of(const std::vector<Finding>& findings) {
  Data::List list;
  for (const Finding& finding : findings) list.push_back(data_of(finding));
  return list;
}

Data::Object data_of(const Item& item) {
  return {{"name", item.name},
          {"mark", mark_word(item.mark)},
          {"points", item.points},
          {"summary", item.summary}};
}

Data explanation_of(const Result& result) {
  const auto& [example, diagnoses, contrast, crash_site, hotspots, key] = result.explanation;
  if (!example && diagnoses.empty() && !crash_site) {
    const std::string pointer = result.build.ok ? first_look_text(result) : "";
    return pointer.empty() ? Data() : Data::Object{{"pointer", pointer}};
  }
  Data::List mistakes;
  for (const Diagnosis& diagnosis : diagnoses) mistakes.emplace_back(diagnosis.message);
  return Data::Object{{"mistakes", std::move(mistakes)},
                      {"crash_site", crash_site ? data_of(*crash_site) : Data()},
                      {"verdict", example ? verdict_text(example->attempt.verdict) : ""},
                      {"message", example ? example->attempt.message : ""},
                      {"evidence", example ? evidence_html(example->attempt, example->command) : ""}};
}

Data failures_of(const Result& result) {
  TellingFailures telling;
  Data::List drawn;
  int undrawn = 0;
  for (const CaseResult& one : result.cases) {
    if (one.attempt.maze.empty()) continue;
    const bool is_telling = telling.admits(one.attempt);
    if (drawn.size() >= failures_drawn && !is_telling) {
      ++undrawn;
      continue;
    }
    drawn.emplace_back(Data::Object{{"name", full_name(one)},
                                    {"verdict", verdict_text(one.attempt.verdict)},
                                    {"message", one.attempt.message},
                                    {"is_open", is_telling},
                                    {"evidence", evidence_html(one.attempt, repeat_command(result, one))}});
  }
  if (drawn.empty()) return {};
  return Data::Object{{"drawn", std::move(drawn)},
                      {"undrawn", undrawn > 0 ? count_of(undrawn, "more failure") : ""}};
}

Data requirements_of(const Result& result) {
  Data::List list;
  for (const RequirementResult& requirement : result.requirements) {
    const std::string figure = growth_figure(requirement.growth);
    if (requirement.findings.empty() && figure.empty()) continue;
    Data::Object fields = data_of(item_of(requirement));
    fields.push_back({"findings", data_of(requirement.findings)});
    fields.push_back({"figure", figure});
    list.emplace_back(std::move(fields));
  }
  return list.empty() ? Data() : Data::Object{{"list", std::move(list)}};
}

Data data_of(const CaseResult& one) {
  const Attempt& attempt = one.attempt;
  const bool is_measured = attempt.cpu_seconds > 0;
  return Data::Object{{"case", one.name},
                      {"mark", mark_word(mark_of(attempt))},
                      {"verdict", verdict_text(attempt.verdict)},
                      {"message", attempt.message},
                      {"time", is_measured ? duration_text(attempt.cpu_seconds) : ""},
                      {"memory", is_measured ? size_text(attempt.memory_bytes) : ""}};
}

// A group at a time, since a template's data is copied whole at each level.
std::string groups_html(const Result& result, const std::vector<Item>& parts) {
  const auto groups = cases_by_group(result);
  std::string html;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    Data::List cases;
    for (const CaseResult* one : groups[index]) cases.push_back(data_of(*one));
    Data::Object fields = data_of(parts[index]);
    fields.push_back({"cases", std::move(cases)});
    html += fill_template("harness/report/assets/group.html", std::move(fields));
  }
  return html;
}

Data graded(const Result& result) {
  const std::vector<Item> parts = parts_of(result);
  Data::List rows;
  for (const Item& part : parts) rows.emplace_back(data_of(part));
  const BuildResult& build = result.build;
  return Data::Object{
      {"score", points_text(result.score, result.max_score)},
      {"percent", result.max_score > 0 ? std::clamp(100 * result.score / result.max_score, 0.0, 100.0) : 0.0},
      {"counts", counts_text(result)},
      {"parts", std::move(rows)},
      {"setback", build.ok ? "" : setback_of(build)},
      {"hints", data_of(build.hints)},
      {"first_errors", build.ok ? "" : first_errors(build.log)},
      {"log", build.refused ? "" : build.log},
      {"explanation", explanation_of(result)},
      {"failures", failures_of(result)},
      {"requirements", requirements_of(result)},
      {"groups", build.ok ? groups_html(result, parts) : ""}};
}

}  // namespace

std::string html_report(const Result& result) {
  constexpr std::size_t hash_length = 12;
  const Provenance& provenance = result.provenance;
  const std::string title = result.title.empty() ? "Maze report" : one_line(result.title);
  Data::Object report{{"title", title},
                      {"grader_error", result.grader_error},
                      {"notes", notes_on(result)},
                      {"version", provenance.version},
                      {"compiler", provenance.compiler},
                      {"submission_hash", provenance.submission_hash.substr(0, hash_length)},
                      {"suite_hash", provenance.suite_hash.substr(0, hash_length)}};
  report.push_back({"graded", result.grader_error.empty() ? graded(result) : Data()});
  return html_page(title, fill_template("harness/report/assets/report.html", std::move(report)),
                   asset("harness/report/assets/report.css"), asset("harness/report/assets/report.js"));
}

}  // namespace mazegrade
