// The text report. Each section can be told at several lengths, and the longer are taken while they fit.
#include "support/text.hpp"

#include <algorithm>

#include "report/by_hand.hpp"
#include "report/formats.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view margin = "      ";
constexpr std::size_t widest_name = 48;

// With every section at its shortest, these leave room for all the losses that there can be.
constexpr std::ptrdiff_t most_lines = 80;
constexpr std::size_t least_of_lead = 36;
constexpr std::size_t least_of_points = 8;
constexpr std::size_t least_of_notes = 3;

constexpr std::ptrdiff_t passes_listed = 24;
constexpr int failures_drawn = 200;

struct Section {
  std::vector<Passages> forms{};  // From the shortest to the longest.
  std::size_t chosen = 0;

  const Passages& text() const { return forms.at(chosen); }
};

std::string trimmed_line(std::string_view line) { return std::string(trim_end(line)) + '\n'; }

Passages heading(std::string text) { return Passages().add(std::move(text), Tone::heading).add("\n"); }

// One of several lines stands apart from the next.
Passages entry(Mark mark, std::string_view headline, std::string_view details = "") {
  return Passages().add(
      mark, formatted("{}\n{}{}", headline, indented(details, margin), details.empty() ? "" : "\n"));
}

// So many lines, and one that counts the rest.
std::string first_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (lines.size() <= count + 1) return std::string(text);
  return formatted("{}[{} more lines; --verbose shows them]\n",
                   text.substr(0, lines[count].data() - text.data()), lines.size() - count);
}

Mark mark_of_loss(const Loss& loss) {
  if (loss.is_extra_credit) return Mark::advice;
  return loss.cases.empty() && loss.requirement != nullptr && loss.points == 0 ? Mark::advice : Mark::fail;
}

Section lead_section(const Loss& loss, bool verbose) {
  const auto form = [&](std::string_view details) {
    return heading("Look at this first").add(entry(mark_of_loss(loss), headline_of(loss), details));
  };
  const std::string details = details_of(loss, verbose ? Detail::whole : Detail::drawn);
  return {{form(first_lines(details, least_of_lead)), form(details)}};
}

Section loss_section(const Loss& loss, bool verbose) {
  const std::string headline = headline_of(loss);
  return {{entry(mark_of_loss(loss), headline),
           entry(mark_of_loss(loss), headline, details_of(loss, Detail::summary)),
           entry(mark_of_loss(loss), headline, details_of(loss, verbose ? Detail::whole : Detail::drawn))}};
}

// The table of points has its summary, so it may be left out.
Section remark_section(const RequirementResult& requirement) {
  const Item item = item_of(requirement);
  if (item.details.empty()) return {{Passages()}};
  const std::string headline = formatted("{}: {}", item.name, item.summary);
  return {{Passages(), entry(item.mark, headline, first_lines(item.details, 3)),
           entry(item.mark, headline, item.details)}};
}

Passages points_table(const std::vector<Item>& parts) {
  std::size_t name_width = 0;
  std::size_t points_width = 0;
  for (const Item& part : parts) {
    name_width = std::clamp(part.name.size(), name_width, widest_name);
    points_width = std::max(points_width, part.points.size());
  }
  Passages text = heading("Points");
  for (const Item& part : parts) {
    text.add(part.mark, trimmed_line(formatted("{:<{}}  {:>{}}  {}", part.name, name_width, part.points,
                                               points_width, part.summary)));
  }
  return text;
}

// The short form has the parts that lost most.
Section points_section(const std::vector<Item>& parts) {
  const Passages whole = points_table(parts);
  if (parts.size() <= least_of_points + 1) return {{whole}};
  std::vector<Item> worst = parts;
  std::ranges::stable_sort(worst, {}, [](const Item& part) { return part.score - part.max_score; });
  Item rest;
  for (; worst.size() > least_of_points; worst.pop_back()) {
    rest.score += worst.back().score;
    rest.max_score += worst.back().max_score;
  }
  return {{points_table(worst).add(formatted("{}and {} more parts, with {}; --verbose lists them\n", margin,
                                             parts.size() - worst.size(),
                                             points_text(rest.score, rest.max_score))),
           whole}};
}

Section notes_section(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += one_line(note) + '\n';
  Section section;
  for (const std::string& lines : {first_lines(text, least_of_notes), text}) {
    Passages& form = section.forms.emplace_back();
    for (const std::string_view line : lines_of(lines)) form.add(entry(Mark::advice, line));
  }
  return section;
}

std::string case_line(const CaseResult& one, std::size_t width) {
  const JudgedRun& run = one.run;
  const bool is_concealed = one.hidden && run.cpu_seconds == 0;
  return std::string(trim_end(formatted(
      "{:<{}}  {:>7}  {}{}", full_name(one), width, is_concealed ? "hidden" : duration_text(run.cpu_seconds),
      has_failed(run) ? verdict_text(run.verdict) : "", one.forgiven ? ", by a slip" : "")));
}

// Every case that ran, or else the passes, where they are few.
Section cases_section(const Result& result, bool verbose) {
  const auto is_listed = [&](const CaseResult& one) {
    if (verbose) return has_failed(one.run) || one.run.verdict == Verdict::pass;
    return std::ssize(result.cases) <= passes_listed && one.run.verdict == Verdict::pass;
  };
  std::size_t width = 0;
  for (const CaseResult& one : result.cases) {
    if (is_listed(one)) width = std::clamp(full_name(one).size(), width, widest_name);
  }
  Passages text;
  int drawn = 0;
  for (const CaseResult& one : result.cases) {
    if (!is_listed(one)) continue;
    const bool is_drawn = !one.run.maze.empty() && ++drawn <= failures_drawn;
    text.add(entry(mark_of(one.run), case_line(one, width),
                   paragraphs({indented(has_failed(one.run) ? one.run.message : "", ""),
                               is_drawn ? evidence_text(one.run, repeat_command(result, one)) : ""})));
  }
  return {{Passages(), text}};
}

enum class Lead { first, last };

class TextReport {
 public:
  TextReport(const Result& result, const ReportOptions& options, Lead lead) : lead_place_(lead) {
    if (options.staff) opening_.add(heading(std::string(staff_notice)));
    closing_.add(score_text(result), result.grader_error.empty() ? Tone::heading : Tone::bad)
        .add(closing_line(result).substr(score_text(result).size()));
    notes_ = notes_section(notes_on(result));
    adjustments_ = notes_section(result.adjustments);
    if (result.grader_error.empty()) {
      add_grading(result, options.verbose);
    } else {
      lead_ = {{heading("Look at this first").add(indented(first_look_text(result), margin))}};
    }
    lengthen(options.verbose);
    // Only now, since what a person wrote is never cut, and takes no room from the rest.
    if (const std::string marks = by_hand_text(result); !marks.empty())
      by_hand_ = heading("Marked by hand").add(indented(marks, margin));
  }

  Passages passages() const {
    Passages losses;
    for (const Section& section : others_) losses.add(section.text());
    const Passages opening = Passages(opening_).add(adjustments_.text());
    const Passages closing = Passages(adjustments_.text()).add(closing_);
    if (lead_place_ == Lead::first)
      return apart(
          {opening, lead_.text(), losses, cases_.text(), points_.text(), by_hand_, notes_.text(), closing_});
    return apart(
        {opening_, cases_.text(), points_.text(), by_hand_, notes_.text(), losses, lead_.text(), closing});
  }

 private:
  void add_grading(const Result& result, bool verbose) {
    if (lead_place_ == Lead::first) {
      opening_.add(formatted("{}{}{} points\n", one_line(result.title), result.title.empty() ? "" : ": ",
                             points_text(result.score, result.max_score)));
    }
    const std::vector<Loss> losses = losses_of(result);
    if (!losses.empty()) lead_ = lead_section(losses.front(), verbose);
    for (std::size_t index = 1; index < losses.size(); ++index)
      others_.push_back(loss_section(losses[index], verbose));
    for (const RequirementResult* remark : remarks_of(result, losses))
      others_.push_back(remark_section(*remark));
    points_ = points_section(parts_of(result));
    cases_ = cases_section(result, verbose);
  }

  // What matters more has the first claim on the room that is left.
  void lengthen(bool verbose) {
    const auto step = [&](Section& section) {
      if (section.chosen + 1 == section.forms.size()) return;
      ++section.chosen;
      if (!verbose && std::ranges::count(passages().plain(), '\n') > most_lines) --section.chosen;
    };
    step(adjustments_);
    step(lead_);
    for (Section& section : others_) step(section);
    step(points_);
    step(notes_);
    for (Section& section : others_) step(section);
    step(cases_);
  }

  // With one blank line between them.
  static Passages apart(std::initializer_list<Passages> sections) {
    Passages report;
    for (const Passages& section : sections) {
      if (section.empty()) continue;
      if (!report.empty() && !report.back().text.ends_with("\n\n")) report.add("\n");
      report.add(section);
    }
    for (Passage& passage : report) {
      if (passage.tone == Tone::none) passage.text = inert_in_log(passage.text);
    }
    return report;
  }

  Lead lead_place_;
  Passages opening_;
  Passages closing_;
  Passages by_hand_;
  Section lead_{{Passages()}};
  std::vector<Section> others_;
  Section cases_{{Passages()}};
  Section points_{{Passages()}};
  Section notes_;
  Section adjustments_;
};

}  // namespace

Passages terminal_report(const Result& result, const ReportOptions& options) {
  return TextReport(result, options, Lead::last).passages();
}

std::string text_report(const Result& result, const ReportOptions& options) {
  return TextReport(result, options, Lead::first).passages().plain();
}

}  // namespace mazegrade
