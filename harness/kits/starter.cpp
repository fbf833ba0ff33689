#include "kits/starter.hpp"

#include <algorithm>

#include "compile/build.hpp"
#include "compile/toolchain.hpp"
#include "course/code/course_code.hpp"
#include "model/build_log.hpp"
#include "suite/source.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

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

Files checked_starter(const Suite& suite, const Containment& containment) {
  SuiteSource source(suite.name);
  const std::optional<Field> own = source.root().find("starter");
  Files starter = own ? source.read_starter(*own, suite.secrets) : starter_by_default(suite);
  // What a build has left there could hide that the next one fails.
  std::erase_if(starter, [&](const auto& file) {
    return file.first == program_of(suite) || file.first.ends_with(".o");
  });
  if (starter.empty()) return starter;
  require_toolchain(suite, containment);
  const Build build = build_sources(with_course_files(starter, suite), suite, containment);
  if (build.ok) return starter;
  throw InputError(
      formatted("{}: {} starter files do not build with this suite's `build`, `run` and `provide`:\n{}"
                "help: {}, or write \"starter: []\" for a kit with none",
                suite.name, own ? "the" : "the assignment's usual",
                indented(printable(first_errors(build.log)), "    "),
                own ? "mend them" : "put your own in a folder and name it as `starter`"));
}

}  // namespace mazegrade
