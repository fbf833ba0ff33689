#include "feedback/crash_site.hpp"

#include "requirements/sanitized.hpp"
#include "support/text.hpp"

namespace mazegrade {

std::optional<Finding> find_crash_site(const Subject& subject, const Input& input) {
  if (subject.sources.empty()) return std::nullopt;
  const Recipe recipe = recipe_of(subject);
  if (recipe.units.empty()) return std::nullopt;
  SanitizedProgram program(subject, recipe, Scrutiny::quick);
  if (!program.was_built()) return std::nullopt;
  const auto report = read_report(program.run(input, limits_for(input, subject.suite.limits)), subject);
  if (!report || report->finding.file.empty()) return std::nullopt;
  const Finding& site = report->finding;
  return Finding{printable(site.file), site.line, printable(trim(clip(site.message, 1, 400)))};
}

}  // namespace mazegrade
