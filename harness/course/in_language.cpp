#include "course/in_language.hpp"

#include <algorithm>

#include "requirements/requirements.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Whether the line lists a requirement that does not apply, or suggests one in a comment.
bool is_foreign(std::string_view line, Language language) {
  return std::ranges::any_of(names<Check>, [&](const char* name) {
    return !applies_to(named<Check>(name).value(), language) &&
           contains(line, formatted("- {{check: {},", name));
  });
}

std::string heading_of(const Group& group) {
  return formatted("\n  - name: {}\n    points: {}\n", group.name, group.points);
}

}  // namespace

NewSuite in_language(NewSuite fresh, Language language) {
  if (language == Language::cpp) return fresh;
  std::string text;
  for (const std::string_view line : lines_of(fresh.text)) {
    if (!is_foreign(line, language)) text.append(line).append("\n");
    if (line.starts_with("kind:")) text += formatted("language: {}\n", name_of(language));
  }
  Suite& suite = fresh.suite;
  for (const Requirement& requirement : suite.requirements) {
    const auto needed = std::ranges::find(suite.groups, requirement.needs, &Group::name);
    if (applies_to(requirement.check, language) || needed == suite.groups.end()) continue;
    const std::string before = heading_of(*needed);
    needed->points += requirement.points;
    text = replace_all(text, before, heading_of(*needed));
  }
  suite.language = language;
  suite.build = suite.run = "";
  fresh.text = std::move(text);
  return fresh;
}

}  // namespace mazegrade
