// One page that works offline. This file gathers the facts; assets/ has the markup, the style and the script.
#include <algorithm>

#include "report/by_hand.hpp"
#include "report/figures.hpp"
#include "report/formats.hpp"
#include "report/loss_card.hpp"
#include "report/outline.hpp"
#include "report/page.hpp"
#include "report/wording.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string mark_word(Mark mark) { return lower_case(name_of(mark)); }

JsonObject row_of(const Item& item) {
  return {{"name", item.name},
          {"mark", mark_word(item.mark)},
          {"points", item.points},
          {"summary", item.summary}};
}

JsonValue remarks_data(const Result& result, const std::vector<Loss>& losses) {
  JsonArray list;
  for (const RequirementResult* requirement : remarks_of(result, losses)) {
    JsonArray findings;
    for (const Finding& finding : requirement->findings) findings.push_back(data_of(finding));
    const std::string figure = growth_figure(*requirement);
    if (findings.empty() && figure.empty()) continue;
    JsonObject fields = row_of(item_of(*requirement));
    fields["findings"] = std::move(findings);
    fields["figure"] = figure;
    list.emplace_back(std::move(fields));
  }
  if (list.empty()) return nullptr;
  return JsonObject{{"list", std::move(list)}};
}

JsonValue row_of(const CaseResult& one, const LossCards& cards) {
  const JudgedRun& run = one.run;
  const bool is_measured = run.cpu_seconds > 0;
  return JsonObject{{"case", one.name},
                    {"number", cards.number_of(one)},
                    {"is_drawn", cards.has_drawn(one)},
                    {"mark", mark_word(mark_of(run))},
                    {"verdict", verdict_text(run.verdict) + (one.forgiven ? ", by a slip" : "")},
                    {"message", run.message},
                    {"time", is_measured ? duration_text(run.cpu_seconds) : ""},
                    {"memory", is_measured ? size_text(run.memory_bytes) : ""}};
}

// A group at a time, since a template's data is copied whole at each level.
std::string groups_html(const Result& result, const std::vector<Item>& parts, const LossCards& cards) {
  const auto groups = cases_by_group(result);
  std::string html;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    JsonArray cases;
    for (const CaseResult* one : groups[index]) cases.push_back(row_of(*one, cards));
    JsonObject fields = row_of(parts[index]);
    fields["cases"] = std::move(cases);
    html += fill_template("harness/report/assets/group.html", std::move(fields));
  }
  return html;
}

JsonValue graded(const Result& result) {
  const std::vector<Item> parts = parts_of(result);
  JsonArray rows;
  for (const Item& part : parts) rows.emplace_back(row_of(part));
  const BuildResult& build = result.build;
  const std::vector<Loss> losses = losses_of(result);
  LossCards cards(result);
  std::string lead;
  std::string others;
  for (const Loss& loss : losses) {
    const bool is_first = lead.empty();
    (is_first ? lead : others) += cards.card_for(loss, is_first);
  }
  return JsonObject{
      {"percent", result.max_score > 0 ? std::clamp(100 * result.score / result.max_score, 0.0, 100.0) : 0.0},
      {"counts", counts_text(result)},
      {"parts", std::move(rows)},
      {"by_hand", by_hand_data(result)},
      {"adjustments", result.adjustments},
      {"lead", std::move(lead)},
      {"others", std::move(others)},
      {"log", build.refused ? "" : build.log},
      {"remarks", remarks_data(result, losses)},
      {"groups", build.ok ? groups_html(result, parts, cards) : ""}};
}

}  // namespace

std::string html_report(const Result& result, const ReportOptions& options) {
  constexpr std::size_t hash_length = 12;
  const Provenance& provenance = result.provenance;
  const std::string title = result.title.empty() ? "Maze report" : one_line(result.title);
  JsonObject report{
      {"title", title},
      {"staff_notice", options.staff ? staff_notice : ""},
      {"class_page", options.class_page},
      {"score", result.grader_error.empty() ? points_text(result.score, result.max_score) : "Not graded"},
      {"grader_error", result.grader_error},
      {"notes", notes_on(result)},
      {"version", provenance.version},
      {"again", options.staff ? provenance.command : ""},
      {"compiler", provenance.compiler},
      {"submission_hash", provenance.submission_hash.substr(0, hash_length)},
      {"suite_hash", provenance.suite_hash.substr(0, hash_length)}};
  report["graded"] = result.grader_error.empty() ? graded(result) : JsonValue();
  return html_page(options.staff ? formatted("{}: {}", staff_notice, title) : title,
                   fill_template("harness/report/assets/report.html", std::move(report)),
                   asset("harness/report/assets/report.css"), asset("harness/report/assets/report.js"));
}

}  // namespace mazegrade
