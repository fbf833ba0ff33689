#include "standing/changes.hpp"

#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string score_of(const Published& grade) {
  if (grade.score.empty() && grade.status == "graded") return "unmarked";
  return grade.score.empty() ? grade.status : formatted("{} / {}", grade.score, grade.max_score);
}

std::string reasons_for(const Published& before, const Published& after) {
  std::vector<std::string> reasons;
  const auto blame = [&](std::string Basis::*part, const char* reason) {
    if (before.basis.*part != after.basis.*part) reasons.emplace_back(reason);
  };
  if (after.status == "grader-error" && after.score.empty()) {
    reasons.emplace_back("the grader failed");
  } else if (after.basis.submission.empty() != before.basis.submission.empty()) {
    reasons.emplace_back(after.status == "missing"    ? "removed from the results"
                         : before.status == "missing" ? "a new submission"
                                                      : "the grader's error is over");
  } else {
    blame(&Basis::submission, "a new submission");
    blame(&Basis::replacements, "the replacement files changed");
    blame(&Basis::suite, "the suite changed");
    // A build that failed early names no compiler.
    if (!before.basis.compiler.empty() && !after.basis.compiler.empty())
      blame(&Basis::compiler, "the compiler changed");
    blame(&Basis::program, "mazegrade changed");
  }
  if (before.adjustments != after.adjustments) {
    reasons.push_back(after.adjustments.empty() ? "no longer adjusted" : join(after.adjustments, "; "));
  }
  if (reasons.empty() && before.by_hand != after.by_hand) return "the marks by hand changed";
  return reasons.empty() ? "graded again, with the host's tools as they are now" : join(reasons, ", ");
}

std::string moved_parts(const Published& before, const Published& after) {
  if (before.parts.empty() || after.parts.empty()) return "";
  std::map<std::string, std::pair<std::string, std::string>> parts;
  for (const auto& [name, points] : before.parts) parts[name].first = points;
  for (const auto& [name, points] : after.parts) parts[name].second = points;
  const auto shown = [](const std::string& points) { return points.empty() ? "none" : points; };
  std::vector<std::string> moved;
  for (const auto& [name, points] : parts) {
    if (points.first != points.second)
      moved.push_back(formatted("{} {} -> {}", name, shown(points.first), shown(points.second)));
  }
  return moved.empty() ? "" : formatted(" ({})", join(moved, ", "));
}

}  // namespace

PublishedClass as_published(const std::vector<Grade>& grades) {
  PublishedClass published;
  for (const Grade& grade : grades) {
    published[grade.student->id] = {grade.student->name, std::string(name_of(grade.standing)),
                                    grade.score_text(),  number_text(grade.max_score),
                                    grade.summary.basis, grade.summary.parts,
                                    grade.adjustments,   hash_of({grade.by_hand.stamp()}).substr(0, 12)};
  }
  return published;
}

std::vector<std::string> changes_between(const PublishedClass& before, const PublishedClass& after) {
  if (before.empty()) return {};
  const Published absent{.status = "missing"};
  std::vector<std::string> changes;
  const auto compare = [&](const std::string& label, const Published& old, const Published& now) {
    if (old.score == now.score && (old.max_score == now.max_score || now.score.empty())) return;
    if (old.score.empty() && old.status == "graded") return;  // It awaited its marks, and is the first.
    changes.push_back(formatted("{}: {} -> {}: {}{}", label, score_of(old), score_of(now),
                                reasons_for(old, now), moved_parts(old, now)));
  };
  for (const auto& [id, now] : after)
    compare(label_of(id, now.name), before.contains(id) ? before.at(id) : absent, now);
  for (const auto& [id, old] : before) {
    if (!after.contains(id)) compare(label_of(id, old.name), old, absent);
  }
  return changes;
}

}  // namespace mazegrade
