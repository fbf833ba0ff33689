#include "report/outline.hpp"

#include <algorithm>
#include <map>

#include "model/build_log.hpp"
#include "report/loss_text.hpp"
#include "report/wording.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using Cases = std::vector<const CaseResult*>;

constexpr std::size_t kinds_shown = 3;
constexpr int failures_in_full = 200;

std::string summary_of(const JudgedRun& run) {
  if (!has_failed(run)) return one_line(run.message);
  return verdict_text(run.verdict) + (run.message.empty() ? "" : ": " + one_line(run.message));
}

std::string summary_of(const CaseResult& one) {
  return summary_of(one.run) + (one.forgiven ? " (a slip in printing: the case earns its points)" : "");
}

// Picks the failures that are worth showing in full: the first of each kind, and only a few.
class TellingFailures {
 public:
  bool admits(const JudgedRun& run) {
    const std::pair kind{run.verdict, run.fault};
    if (run.maze.empty() || kinds_.size() == kinds_shown || std::ranges::count(kinds_, kind) > 0)
      return false;
    kinds_.push_back(kind);
    return true;
  }

 private:
  std::vector<std::pair<Verdict, Fault>> kinds_;
};

std::string failures_text(const Result& result, const Cases& cases) {
  TellingFailures telling;
  std::string text;
  for (const CaseResult* one : cases) {
    if (!has_failed(one->run)) continue;
    text += formatted("{}: {}\n", full_name(*one), summary_of(*one));
    if (telling.admits(one->run))
      text += formatted("\n{}\n", indented(evidence_text(one->run, repeat_command(result, *one)), "    "));
  }
  return text;
}

Mark softened(Mark mark, const GroupResult& group) {
  return group.extra_credit && mark == Mark::fail ? Mark::advice : mark;
}

Item item_of(const GroupResult& group, const Cases& cases) {
  Item item{
      .name = one_line(group.name),
      .mark = group.passed == group.total                    ? Mark::pass
              : group.passed + group.forgiven == group.total ? Mark::advice
                                                             : softened(Mark::fail, group),
      .summary = formatted("{}{} of {} passed", group.extra_credit ? "extra credit: " : "", group.passed,
                           count_of(group.total, group.hidden ? "hidden case" : "case")),
      .score = shown_score(group.score, group.max_score),
      .max_score = group.extra_credit ? 0 : group.max_score,
      .points = formatted("{}{}", group.extra_credit ? "+" : "", points_text(group.score, group.max_score)),
      .is_extra_credit = group.extra_credit};
  const auto failed = [](const CaseResult* one) { return has_failed(one->run); };
  if (std::ranges::none_of(cases, failed) && group.passed == 0 && !cases.empty()) {
    item.mark = mark_of(cases.front()->run);
    item.summary = "not run: " + summary_of(cases.front()->run);
    return item;
  }
  if (group.forgiven > 0)
    item.summary +=
        formatted(", and {} {} despite a slip", group.forgiven, group.forgiven == 1 ? "earns" : "earn");
  if (!group.note.empty()) item.summary += ", and the group " + group.note;
  return item;
}

Mark mark_of(const RequirementResult& requirement) {
  if (requirement.status == Status::skipped) return Mark::skip;
  if (requirement.status != Status::fail) return Mark::pass;
  return requirement.points > 0 ? Mark::fail : Mark::advice;
}

std::string summary_of(const RequirementResult& requirement) {
  std::string message = one_line(requirement.message);
  const std::string after = message.empty() ? "" : ": " + message;
  if (requirement.status == Status::skipped) return "not checked" + after;
  if (requirement.status == Status::inconclusive) return "inconclusive, which counts as met" + after;
  if (!message.empty()) return message;
  return requirement.status == Status::pass ? "met" : "not met";
}

Item build_item(const Result& result) {
  const std::string details = first_look_text(result);
  if (!result.grader_error.empty()) return {"build", Mark::error, score_text(result), details};
  return result.build.ok ? Item{"build"} : Item{"build", Mark::fail, build_failure_of(result.build), details};
}

}  // namespace

Mark mark_of(const JudgedRun& run) {
  switch (run.verdict) {
    case Verdict::pass: return Mark::pass;
    case Verdict::skipped: return Mark::skip;
    case Verdict::grader_error: return Mark::error;
    default: return Mark::fail;
  }
}

Item item_of(const RequirementResult& requirement) {
  std::string details = findings_text(requirement.findings);
  if (requirement.status != Status::pass) {
    for (const Growth& growth : requirement.growth) details += growth_text(growth) + '\n';
  }
  return {.name = std::string(name_of(requirement.check)),
          .mark = mark_of(requirement),
          .summary = summary_of(requirement),
          .details = details,
          .score = requirement.score,
          .max_score = requirement.left_out ? 0 : requirement.points,
          .points = requirement.points == 0 ? "advice"
                    : requirement.left_out  ? "left out"
                                            : points_text(requirement.score, requirement.points)};
}

std::vector<Cases> cases_by_group(const Result& result) {
  std::map<std::string_view, Cases> by_name;
  for (const CaseResult& one : result.cases) by_name[one.group].push_back(&one);
  std::vector<Cases> groups;
  groups.reserve(result.groups.size());
  for (const GroupResult& group : result.groups) groups.push_back(std::move(by_name[group.name]));
  return groups;
}

std::vector<Item> parts_of(const Result& result, Bytes details_budget) {
  const std::vector<Cases> cases = cases_by_group(result);
  std::vector<Item> parts;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    parts.push_back(item_of(result.groups[index], cases[index]));
    if (details_budget > 0) parts.back().details = failures_text(result, cases[index]);
  }
  for (const RequirementResult& requirement : result.requirements) parts.push_back(item_of(requirement));
  const auto troubled = std::ranges::count_if(parts, [](const Item& part) { return !part.details.empty(); });
  for (Item& part : parts) {
    if (details_budget > 0 && troubled > 0) part.details = clip(part.details, 300, details_budget / troubled);
  }
  return parts;
}

std::vector<Chapter> chapters_of(const Result& result) {
  std::vector<Chapter> chapters{{"mazegrade", {build_item(result)}}};
  const std::vector<Cases> cases = cases_by_group(result);
  int failures = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    Chapter& chapter = chapters.emplace_back(Chapter{one_line(result.groups[index].name)});
    for (const CaseResult* one : cases[index]) {
      const JudgedRun& run = one->run;
      const bool in_full = !run.maze.empty() && ++failures <= failures_in_full;
      chapter.items.push_back({.name = full_name(*one),
                               .mark = softened(mark_of(run), result.groups[index]),
                               .summary = summary_of(*one),
                               .details = in_full ? evidence_text(run, repeat_command(result, *one)) : "",
                               .seconds = run.cpu_seconds,
                               .is_extra_credit = result.groups[index].extra_credit});
    }
  }
  if (!result.requirements.empty()) chapters.push_back({"requirements"});
  for (const RequirementResult& requirement : result.requirements)
    chapters.back().items.push_back(item_of(requirement));
  return chapters;
}

}  // namespace mazegrade
