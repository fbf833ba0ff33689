#include "report/student_view.hpp"

namespace mazegrade {
namespace {

// Made anew, so that whatever is added to JudgedRun stays hidden too. Why a case never ran tells nothing of
// it.
JudgedRun verdict_alone(const JudgedRun& run) {
  return {.verdict = run.verdict, .message = run.verdict == Verdict::skipped ? run.message : ""};
}

}  // namespace

Result student_view(Result result) {
  // Keys are hashes of mazes, against which a guess at a small one could be tried.
  result.build.key.clear();
  result.explanation.key.clear();
  for (RequirementResult& requirement : result.requirements) requirement.key.clear();
  for (CaseResult& one : result.cases) {
    one.key.clear();
    if (one.hidden) one.run = verdict_alone(one.run);
  }
  return result;
}

void release_hidden_cases(Result& result) {
  for (CaseResult& one : result.cases) one.hidden = false;
  for (GroupResult& group : result.groups) group.hidden = false;
  // A student's kit lacks these cases, so no command can repeat them.
  result.provenance.command.clear();
}

}  // namespace mazegrade
