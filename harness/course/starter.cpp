#include "course/starter.hpp"

#include <algorithm>

#include "compile/build.hpp"
#include "course/code/course_code.hpp"
#include "language/file_kinds.hpp"
#include "language/sources.hpp"
#include "suite/source.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

Files starter_by_default(const Suite& suite) {
  if (!is_described(suite)) return {};
  Assignment named = *suite.kind;
  if (const fs::path program = program_of(suite); !program.empty() && !program.has_parent_path())
    named.code.program = program;
  const CourseCode code = course_code(named, suite.language);
  // A course that has dropped all of a built-in's files has its students write a program of their own.
  const auto is_kept = [&](const auto& file) { return suite.provided.contains(file.first); };
  const bool fits =
      !named.is_built_in || code.provided.empty() || std::ranges::any_of(code.provided, is_kept);
  return fits ? code.starter : Files();
}

}  // namespace

Starter starter_of(const Suite& suite) {
  SuiteSource source(suite.name);
  const std::optional<Field> own = source.root().find("starter");
  return {own ? source.read_starter(*own, suite.secrets) : starter_by_default(suite), own.has_value()};
}

Files handed_out_code(const Suite& suite) {
  Files code;
  const auto add = [&](const std::string& folder, const Files& files) {
    for (const auto& [name, file] : files) {
      if (is_source(name)) code[folder + name].content = source_text(file.content);
    }
  };
  add("provided/", suite.provided);
  try {
    add("starter/", starter_of(suite).files);
  } catch (const InputError&) {
    return code;  // A class can be graded without the starter, as it is by the program in a kit.
  }
  return code;
}

}  // namespace mazegrade
