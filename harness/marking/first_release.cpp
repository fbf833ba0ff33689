#include "marking/first_release.hpp"

#include "standing/kept.hpp"

namespace mazegrade {
namespace {

// As much of it as a roll has.
Suite suite_behind(const Result& result) {
  Suite suite{.hash = result.provenance.suite_hash};
  for (const GroupResult& group : result.groups) {
    Group& listed = suite.groups.emplace_back(Group{.name = group.name, .points = group.max_score});
    for (const CaseResult& one : result.cases) {
      if (one.group == group.name) listed.cases.push_back({.name = one.name});
    }
  }
  for (const RequirementResult& one : result.requirements)
    suite.requirements.push_back({one.check, one.points});
  return suite;
}

}  // namespace

std::optional<Roll> roll_of_first_release(const ResultsFolder& folder) {
  if (folder.state().students()) return std::nullopt;
  Roll listed;
  const Files none_provided;
  add_kept_students(listed, {}, none_provided, folder);
  std::optional<Result> latest;
  for (const std::string& id : listed.kept) {
    const Record record = folder.state().record(id);
    if (!record.summary.breakdown.cases.empty()) return std::nullopt;
    if (!latest && record.summary.error.empty()) latest = record.result();
  }
  if (!latest) return std::nullopt;
  Suite suite = suite_behind(*latest);
  suite.name = folder.state().suite_name();
  return roll_of({.layout = "folder"}, suite);
}

}  // namespace mazegrade
