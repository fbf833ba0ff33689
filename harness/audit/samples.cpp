#include "audit/samples.hpp"

#include <algorithm>

#include "grade/grader.hpp"
#include "model/score.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view layout_help =
    "help: file each submission as VERDICT/NAME, where VERDICT is pass, wrong-answer, bad-format, crash, "
    "time-limit, memory-limit or output-limit";

std::vector<fs::path> entries_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with('.') && !name.starts_with("README")) entries.push_back(entry.path());
  }
  if (error)
    throw InputError(formatted("{}: cannot be read: {}\n{}", folder.native(), error.message(), layout_help));
  std::ranges::sort(entries);
  return entries;
}

std::string first_failure(const Result& result) {
  for (const CaseResult& one : result.cases) {
    if (has_failed(one.run)) return formatted("{} on {}/{}", name_of(one.run.verdict), one.group, one.name);
  }
  for (const RequirementResult& one : result.requirements) {
    if (one.status == Status::fail && one.points > 0) return formatted("a failure of {}", name_of(one.check));
  }
  return "";
}

std::string surprise_in(const Result& result, Verdict expected) {
  if (!result.build.ok) return "it does not build";
  if (expected == Verdict::pass) return passed_everything(result) ? "" : "it got " + first_failure(result);
  if (result.score == result.max_score) return "it lost no points";
  const auto is_expected = [&](const CaseResult& one) { return one.run.verdict == expected; };
  if (std::ranges::any_of(result.cases, is_expected)) return "";
  return formatted("it never got {}, but {}", name_of(expected), first_failure(result));
}

}  // namespace

std::vector<AuditedSample> find_samples(const fs::path& folder) {
  std::vector<AuditedSample> samples;
  for (const fs::path& shelf : entries_in(folder)) {
    const std::optional<Verdict> verdict =
        named<Verdict>(replace_all(lower_case(shelf.filename().native()), "_", "-"));
    if (!verdict || verdict == Verdict::skipped || verdict == Verdict::grader_error) {
      throw InputError(formatted("{}: is not named after a verdict\n{}", shelf.native(), layout_help));
    }
    for (const fs::path& path : entries_in(shelf)) samples.push_back({path, *verdict});
  }
  if (samples.empty())
    throw InputError(formatted("{}: holds no submissions\n{}", folder.native(), layout_help));
  return samples;
}

void audit_samples(std::vector<AuditedSample>& samples, Suite suite, bool no_sandbox, int jobs) {
  suite.feedback = Feedback::brief;
  const Containment containment = contain_for(suite, {}, no_sandbox);
  const Grader grader(suite, containment);
  grader.require_tools();
  parallel_for(samples.size(), jobs, [&](std::size_t index) {
    AuditedSample& sample = samples[index];
    const Result result = grader.grade(take_in(sample.path), 1);
    if (!result.grader_error.empty()) throw HostError(result.grader_error);
    sample.score = result.score;
    sample.max_score = result.max_score;
    sample.surprise = surprise_in(result, sample.expected);
  });
}

}  // namespace mazegrade
