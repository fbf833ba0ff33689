#include "report/wording.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "report/by_hand.hpp"
#include "report/drawing.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The first ones, except of Python's traceback, which ends with the fault.
std::string telling_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (lines.size() <= count || !contains(text, "Traceback (most recent call last):"))
    return clip(text, count);
  std::string last = formatted("[{} left out]\n", count_of(lines.size() - count, "line"));
  for (const std::string_view line : std::span(lines).last(count)) last.append(line) += '\n';
  return last;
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
  for (const CaseResult& one : result.cases) ++counts.at(static_cast<std::size_t>(one.run.verdict));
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

std::string closing_line(const Result& result) {
  return score_text(result) +
         (result.grader_error.empty() ? formatted("  ({})\n", counts_text(result)) : "\n");
}

void set_commands(Result& result, std::string_view check) {
  result.provenance.command = printable(check);
  std::optional<Counterexample>& small = result.explanation.counterexample;
  if (!small) return;
  const std::string format =
      replace_all(replace_all(replace_all(small->run.maze, "\\", "\\\\"), "%", "%%"), "\n", "\\n");
  small->command = formatted("printf {0}'{1}' > {2} && {3} --maze {2}{4}",
                             format.starts_with('-') ? "-- " : "", replace_all(format, "'", "'\\''"),
                             "small-maze.txt", result.provenance.command, small->options);
}

std::string repeat_command(const Result& result, const CaseResult& one) {
  if (one.run.maze.empty() || result.provenance.command.empty()) return "";
  return formatted("{}{} --case {}", result.provenance.command,
                   one.hidden && !contains(result.provenance.command, " --staff") ? " --staff" : "",
                   shell_word(one.group + '/' + one.name));
}

std::vector<std::string> notes_on(const Result& result) {
  std::vector<std::string> notes = result.repairs;
  if (const std::string note = unmarked_note(result); !note.empty()) notes.insert(notes.begin(), note);
  if (!result.provenance.contained) notes.emplace_back("the program ran with no sandbox");
  std::ranges::transform(notes, notes.begin(), one_line);
  return notes;
}

// The bar shows where a student's text ends, and keeps it from passing for ours.
std::string quoted_text(std::string_view label, std::string_view text) {
  return text.empty() ? "" : formatted("{}:\n{}", label, indented(text, "| "));
}

std::string again_line(std::string_view command) {
  return command.empty() ? "" : formatted("again: {}\n", trim(command));
}

std::string paragraphs(std::vector<std::string> texts) {
  std::erase(texts, "");
  return join(texts, "\n");
}

bool is_output_drawn(const JudgedRun& run) {
  return run.picture && run.picture->lists_lines && run.verdict == Verdict::wrong_answer;
}

bool is_worth_drawing(const JudgedRun& run) {
  return run.picture && (run.fault != Fault::none || is_whole(*run.picture));
}

std::string evidence_text(const JudgedRun& run, std::string_view command, Length length) {
  constexpr std::size_t lines_drawn = 14;
  constexpr std::size_t lines_quoted = 5;
  const auto quote = [&](std::string_view label, std::string_view text) {
    return quoted_text(label, length == Length::whole ? text : telling_lines(text, lines_quoted));
  };
  std::string drawing;
  if (is_worth_drawing(run))
    drawing = draw(length == Length::whole ? *run.picture : cropped_to_fit(*run.picture, lines_drawn));
  return paragraphs({drawing + again_line(command),
                     quote("the input", run.picture && run.picture->shows_all ? "" : run.maze) +
                         quote("your program printed", is_output_drawn(run) ? "" : run.output) +
                         quote("on standard error it printed", run.errors)});
}

std::string finding_text(const Finding& finding) {
  std::string_view rest = finding.message;
  const std::string_view first = take_line(rest);
  const std::string place = place_text(finding);
  return formatted("{}{}{}\n{}", place, place.empty() ? "" : ": ", first, indented(rest, "  "));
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

// GitHub obeys "##[" anywhere, and "::" where it opens a line.
std::string inert_in_log(std::string_view text) {
  const std::string escaped = replace_all(printable(text), "##[", "##\\x5b");
  std::string inert;
  for (const std::string_view line : lines_of(escaped))
    inert.append(trim(line).starts_with("::") ? "| " : "").append(line) += '\n';
  return inert;
}

}  // namespace mazegrade
