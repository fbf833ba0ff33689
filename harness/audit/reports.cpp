#include "audit/reports.hpp"

#include <algorithm>

#include "maze/suite_case.hpp"
#include "maze/text/read.hpp"
#include "report/json.hpp"
#include "report/loss_text.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string audit_row(std::string_view name, std::string_view score, std::string_view remark) {
  return printable(formatted("{:<36}{:>14}{}{}\n", name, score, remark.empty() ? "" : "  ", remark));
}

// Starts a table of the text. It is also the chapter, and the array of the JSON, called `name`.
void add_table(Checklist& report, const std::string& name, const std::string& heading) {
  report.text.add("      " + heading);
  report.chapters.push_back({name});
}

// `more` is what the JSON has besides.
void add_row(Checklist& report, const Item& item, const JsonObject& more) {
  const std::string points = formatted("{} / {}", number_text(item.score), number_text(item.max_score));
  report.text.add(item.mark, audit_row(item.name, points, item.summary));
  report.chapters.back().items.push_back(item);
  JsonValue row = JsonObject{{"name", item.name},
                             {"passed", item.mark != Mark::fail},
                             {"score", item.score},
                             {"max_score", item.max_score}};
  row.update(more);
  report.json.at(report.chapters.back().name).push_back(std::move(row));
}

JsonValue text_or_null(const std::string& text) { return text.empty() ? JsonValue() : JsonValue(text); }

void add_non_solutions(Checklist& report, const std::vector<AuditedNonSolution>& programs) {
  add_table(report, "non_solutions", audit_row("non-solution", "would score", ""));
  bool needs_advice = false;
  for (const AuditedNonSolution& one : programs) {
    Item item{.name = one.name, .score = one.score, .max_score = one.max_score};
    if (one.fails_suite) {
      item.mark = Mark::fail;
      item.summary = "paid for " + join(one.unearned, ", ");
    } else if (is_paid_much(one)) {
      item.mark = Mark::advice;
      item.summary = "more than a third of the points";
    }
    needs_advice = needs_advice || item.mark != Mark::pass;
    add_row(report, item, {{"paid_for", one.unearned}});
  }
  if (needs_advice) {
    report.text.add(
        "\nTo pay only a search, add a hidden group of the family forks, and name it in the `needs` of the\n"
        "requirements and of the groups that these programs pass.\n");
  }
  report.text.add("\n");
}

void add_mistakes(Checklist& report, const std::vector<AuditedMistake>& mistakes) {
  add_table(report, "mistakes", audit_row("mistake", "would score", "caught by"));
  std::string suggestions;
  for (const AuditedMistake& one : mistakes) {
    const bool survives = one.caught_by.empty();
    add_row(report,
            {.name = one.name,
             .mark = survives ? Mark::fail : Mark::pass,
             .summary = survives ? "nothing" : one.caught_by + (one.only_in_hidden ? " (hidden)" : ""),
             .details = one.suggestion,
             .score = one.score,
             .max_score = one.max_score},
            {{"caught_by", text_or_null(one.caught_by)},
             {"hidden", one.only_in_hidden},
             {"suggested_case", text_or_null(one.suggestion)}});
    // In the table, its heading says this.
    report.chapters.back().items.back().summary.insert(0, "caught by ");
    suggestions += one.suggestion;
  }
  if (!suggestions.empty())
    report.text.add("\nTo catch the survivors, paste these under the `cases:` of a group with points:\n\n" +
                    suggestions);
  const auto survivors = std::ranges::count(mistakes, "", &AuditedMistake::caught_by);
  const auto hidden = std::ranges::count(mistakes, true, &AuditedMistake::only_in_hidden);
  report.text.add(formatted("\n{}: {} caught by public cases, {} only by hidden ones, {}\n",
                            count_of(std::ssize(mistakes), "mistake"),
                            std::ssize(mistakes) - survivors - hidden, hidden,
                            count_of(survivors, "survivor")));
}

void add_samples(Checklist& report, const std::vector<AuditedSample>& samples) {
  report.text.add("\n");
  add_table(report, "submissions", audit_row("submission", "scores", ""));
  for (const AuditedSample& one : samples) {
    add_row(report,
            {.name = printable_line((one.path.parent_path().filename() / one.path.filename()).native()),
             .mark = one.surprise.empty() ? Mark::pass : Mark::fail,
             .summary = one.surprise,
             .score = one.score,
             .max_score = one.max_score},
            {{"expected", name_of(one.expected)}, {"message", one.surprise}});
  }
  const auto as_filed = std::ranges::count(samples, "", &AuditedSample::surprise);
  report.text.add(formatted("\n{}: {} as filed, {} not\n", count_of(std::ssize(samples), "submission"),
                            as_filed, std::ssize(samples) - as_filed));
}

// The smallest maze that is known to fail, as a suite has it.
std::string found_case(const HuntResult& outcome, const MazeSpec& found, std::uint64_t seed) {
  const std::string name = formatted("hunt-{}", seed);
  const Terms& terms = outcome.terms;
  const std::optional<Counterexample>& small = outcome.result.explanation.counterexample;
  return small ? suite_case(name, terms.applied_to(read_any_input(terms.kind, small->run.maze, name)))
               : suite_case(name, found, terms.arguments);
}

std::string found_text(const HuntResult& outcome, const MazeSpec& found, const std::string& as_case) {
  const JudgedRun& run = outcome.result.cases.front().run;
  std::string text = formatted("maze {} ({}, {} x {}): {}\n\n", outcome.tried, found.family, found.rows,
                               found.columns, verdict_text(run.verdict));
  if (!outcome.result.explanation.counterexample)
    text += formatted("{}\n\n{}", run.message, evidence_text(run, ""));
  return formatted("{}{}\nAs a case, to paste under a group's `cases:` in a suite:\n\n{}\n", text,
                   explanation_text(outcome.result.explanation), as_case);
}

}  // namespace

Checklist audit_report(const std::vector<AuditedNonSolution>& non_solutions,
                       const std::vector<AuditedMistake>& mistakes,
                       const std::vector<AuditedSample>& samples) {
  Checklist report{
      .json = {{"non_solutions", JsonArray()}, {"mistakes", JsonArray()}, {"submissions", JsonArray()}}};
  if (!non_solutions.empty()) add_non_solutions(report, non_solutions);
  add_mistakes(report, mistakes);
  if (!samples.empty()) add_samples(report, samples);
  return report;
}

Checklist hunt_report(const HuntResult& outcome, std::uint64_t seed, const std::string& command) {
  const std::string as_case = outcome.maze ? found_case(outcome, *outcome.maze, seed) : "";
  std::string text = first_look_text(outcome.result);
  if (outcome.result.build.ok) {
    text = outcome.maze ? found_text(outcome, *outcome.maze, as_case)
                        : formatted("no failure in {}\n", count_of(outcome.tried, "fresh maze"));
    text += formatted("this hunt again: {}\n", command);
  }
  const Mark mark = outcome.result.build.ok && !outcome.maze ? Mark::pass : Mark::fail;
  std::string_view details = text;
  const std::string summary(take_line(details));
  return {.text = Passages().add(mark, text),
          .chapters = {{"hunt", {{"fresh mazes", mark, summary, std::string(details)}}}},
          .json = {{"seed", seed},
                   {"mazes", outcome.tried},
                   {"command", command},
                   {"suggested_case", text_or_null(as_case)},
                   {"failure", mark == Mark::fail ? json_of(outcome.result) : JsonValue()}}};
}

}  // namespace mazegrade
