#include "requirements/requirements.hpp"

#include <algorithm>
#include <tuple>

#include "requirements/checks/checks.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_findings = 20;

const Method& method_of(Check check) { return *std::ranges::find(methods, check, &Method::check); }

std::string short_line(std::string_view text) {
  constexpr std::size_t longest = 400;
  return printable(replace_all(text.substr(0, longest), "\n", " ")) + (text.size() > longest ? "..." : "");
}

// Findings quote the student's files, and a header's are found once for each file that includes it.
void tidy(RequirementResult& result) {
  std::vector<Finding>& findings = result.findings;
  const auto fields = [](const Finding& one) { return std::tie(one.file, one.line, one.message); };
  std::ranges::sort(findings, {}, fields);
  const auto are_same = [&](const Finding& one, const Finding& other) {
    return fields(one) == fields(other);
  };
  findings.erase(std::unique(findings.begin(), findings.end(), are_same), findings.end());
  result.message = printable(result.message);
  if (findings.size() > most_findings) {
    result.message += formatted(" (the first {} of {} places are listed)", most_findings, findings.size());
    findings.resize(most_findings);
  }
  for (Finding& one : findings) one = {short_line(one.file), one.line, short_line(one.message)};
}

}  // namespace

bool needs_source(Check check) { return method_of(check).needs_source; }

bool applies_to(Check check, Language language) {
  return language == Language::cpp || !method_of(check).is_for_cpp_only;
}

std::string missing_tool(Check check, const Containment& containment) {
  const Method& method = method_of(check);
  return method.missing_tool == nullptr ? "" : method.missing_tool(containment);
}

std::vector<RequirementResult> check_requirements(const std::vector<Check>& checks, const Subject& subject) {
  const CheckContext context{subject};
  std::vector<RequirementResult> results(checks.size());
  parallel_for(checks.size(), subject.jobs, [&](std::size_t index) {
    results[index] = method_of(checks[index]).apply(context);
    results[index].check = checks[index];
    tidy(results[index]);
  });
  return results;
}

}  // namespace mazegrade
