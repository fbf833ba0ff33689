#include "report/wording.hpp"

#include <algorithm>
#include <cmath>

#include "model/build_log.hpp"
#include "report/drawing.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The bar shows where a student's text ends, and keeps it from passing for ours.
std::string quoted(std::string_view label, std::string_view text) {
  return text.empty() ? "" : formatted("{}:\n{}", label, indented(text, "| "));
}

std::string finding_text(const Finding& finding) {
  std::string_view rest = finding.message;
  const std::string_view first = take_line(rest);
  const std::string place = place_text(finding);
  return formatted("{}{}{}\n{}", place, place.empty() ? "" : ": ", first, indented(rest, "  "));
}

std::string again_line(std::string_view command) {
  return command.empty() ? "" : formatted("again: {}\n", trim(command));
}

std::string paragraphs(std::vector<std::string> texts) {
  std::erase(texts, "");
  return join(texts, "\n");
}

std::string build_failure_text(const BuildResult& build) {
  const std::string opening = setback_of(build) + ", so no case was run\n";
  if (build.refused) return opening + indented(build.log, "");
  return paragraphs(
      {opening + findings_text(build.hints), quoted("the build said", first_errors(build.log))});
}

std::string explanation_text(const Explanation& explanation) {
  std::string example;
  if (const auto& found = explanation.counterexample) {
    example =
        paragraphs({formatted("a small maze on which your program fails ({}):\n{}",
                              verdict_text(found->attempt.verdict), indented(found->attempt.message, "")),
                    evidence_text(found->attempt, found->command)});
  }
  std::string advice;
  if (explanation.crash_site) advice += "where it crashed: " + finding_text(*explanation.crash_site);
  for (const Diagnosis& diagnosis : explanation.diagnoses)
    advice += formatted("likely mistake: {}\n", diagnosis.message);
  return paragraphs({example, advice});
}

// What linear-time found out, which says more than a case that ran out of time.
std::string slowness_text(const Result& result) {
  const auto timed = std::ranges::find(result.requirements, Check::linear_time, &RequirementResult::check);
  if (timed == result.requirements.end() || timed->status != Status::fail) return "";
  return formatted("likely cause: {}\n{}", one_line(timed->message), findings_text(timed->findings));
}

// For when no failure could be shrunk or explained. A report of one case needs no pointer to it.
std::string first_failure_text(const Result& result) {
  const auto failed = [](const CaseResult& one) { return has_failed(one.attempt); };
  if (result.cases.size() == 1 || std::ranges::none_of(result.cases, failed)) return "";
  const auto shown =
      std::ranges::find_if(result.cases, [](const CaseResult& one) { return !one.attempt.maze.empty(); });
  if (shown == result.cases.end())
    return "only hidden cases failed; try mazes of your own, of other shapes and sizes, with --maze FILE\n";
  const Attempt& attempt = shown->attempt;
  return paragraphs(
      {formatted("the first failure is {} ({}):\n{}{}", full_name(*shown), verdict_text(attempt.verdict),
                 indented(attempt.message, ""), again_line(repeat_command(result, *shown))),
       attempt.verdict == Verdict::time_limit ? slowness_text(result) : ""});
}

}  // namespace

std::string verdict_text(Verdict verdict) { return replace_all(name_of(verdict), "-", " "); }

std::string full_name(const CaseResult& one) { return one_line(one.group + '/' + one.name); }

double shown_score(double score, double max_score) {
  const bool misleads = max_score - score > 1e-7 && number_text(score) == number_text(max_score);
  return misleads ? std::max(0.0, (std::round(max_score * 100) - 1) / 100) : score;
}

std::string points_text(double score, double max_score) {
  return formatted("{} / {}", number_text(shown_score(score, max_score)), number_text(max_score));
}

std::string place_text(const Finding& finding) {
  const std::string file = one_line(finding.file);
  return file.empty() || finding.line == 0 ? file : formatted("{}:{}", file, finding.line);
}

std::string counts_text(const Result& result) {
  std::array<int, names<Verdict>.size()> counts{};
  for (const CaseResult& one : result.cases) ++counts.at(static_cast<std::size_t>(one.attempt.verdict));
  std::string text = formatted("{}: {} passed", count_of(std::ssize(result.cases), "case"), counts.front());
  for (std::size_t index = 1; index < counts.size(); ++index) {
    if (counts[index] > 0)
      text += formatted(", {} {}", counts[index], verdict_text(static_cast<Verdict>(index)));
  }
  return text;
}

std::string score_text(const Result& result) {
  if (!result.grader_error.empty()) return "Not graded: the grader failed, and this is not a score of zero";
  return "Score: " + points_text(result.score, result.max_score);
}

void set_commands(Result& result, std::string_view check) {
  result.provenance.command = printable(check);
  std::optional<Counterexample>& small = result.explanation.counterexample;
  if (!small) return;
  const std::string format =
      replace_all(replace_all(replace_all(small->attempt.maze, "\\", "\\\\"), "%", "%%"), "\n", "\\n");
  small->command = formatted("printf {0}'{1}' > {2} && {3} --maze {2}{4}",
                             format.starts_with('-') ? "-- " : "", replace_all(format, "'", "'\\''"),
                             "small-maze.txt", result.provenance.command, small->options);
}

std::string repeat_command(const Result& result, const CaseResult& one) {
  if (one.attempt.maze.empty() || result.provenance.command.empty()) return "";
  return formatted("{}{} --case {}", result.provenance.command,
                   one.hidden && !contains(result.provenance.command, " --staff") ? " --staff" : "",
                   shell_word(one.group + '/' + one.name));
}

std::vector<std::string> notes_on(const Result& result) {
  std::vector<std::string> notes = result.repairs;
  notes.insert(notes.end(), result.adjustments.begin(), result.adjustments.end());
  if (!result.provenance.contained) notes.emplace_back("the program ran with no sandbox");
  std::ranges::transform(notes, notes.begin(), one_line);
  return notes;
}

std::string evidence_text(const Attempt& attempt, std::string_view command) {
  // Where a wrong answer's output is all positions, the drawing lists it.
  const bool is_listed =
      attempt.picture && attempt.picture->lists_lines && attempt.verdict == Verdict::wrong_answer;
  const bool is_drawn_whole = attempt.picture && attempt.picture->shows_all;
  return paragraphs({attempt.picture ? draw(*attempt.picture) : "",
                     is_drawn_whole ? "" : quoted("the input", attempt.maze),
                     quoted("your program printed", is_listed ? "" : attempt.output) +
                         quoted("on standard error it printed", attempt.errors)}) +
         again_line(command);
}

std::string findings_text(const std::vector<Finding>& findings) {
  std::string text;
  for (const Finding& finding : findings) text += finding_text(finding);
  return text;
}

std::string growth_text(const Growth& growth) {
  std::vector<std::string> timings;
  for (const auto& [cells, seconds, stopped] : growth.timings)
    timings.push_back(formatted("{}{} for {} cells", stopped ? "over " : "", duration_text(seconds), cells));
  return formatted("{}: {}", growth.family, join(timings, ", "));
}

std::string first_look_text(const Result& result) {
  if (!result.grader_error.empty()) {
    return quoted("the grader failed, through no fault of the submission",
                  clip(result.grader_error, 30, 6000)) +
           "help: try again; if it fails again, show this to the course staff\n";
  }
  if (!result.build.ok) return build_failure_text(result.build);
  const std::string explanation = explanation_text(result.explanation);
  return explanation.empty() ? first_failure_text(result) : explanation;
}

Passages overview_of(const Result& result) {
  Passages overview;
  const std::string notes = clip(join(notes_on(result), "\n"), 40, 8000);
  for (const std::string_view line : lines_of(notes)) overview.add(Mark::advice, formatted("{}\n", line));
  if (!overview.empty()) overview.add("\n");
  if (const std::string first = first_look_text(result); !first.empty())
    overview.add("Look at this first", Tone::heading)
        .add('\n' + indented(clip(first, 200, 30'000), "      ") + '\n');
  if (!result.grader_error.empty()) return overview.add(score_text(result), Tone::bad).add("\n");
  return overview.add(score_text(result), Tone::heading).add(formatted("  ({})\n", counts_text(result)));
}

std::string overview_text(const Result& result) { return overview_of(result).plain(); }

// GitHub obeys "##[" anywhere, and "::" where it opens a line.
std::string inert_in_log(std::string_view text) {
  const std::string escaped = replace_all(printable(text), "##[", "##\\x5b");
  std::string inert;
  for (const std::string_view line : lines_of(escaped))
    inert.append(trim(line).starts_with("::") ? "| " : "").append(line) += '\n';
  return inert;
}

}  // namespace mazegrade
