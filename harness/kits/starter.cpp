#include "kits/starter.hpp"

#include "compile/build.hpp"
#include "compile/toolchain.hpp"
#include "course/starter.hpp"
#include "model/build_log.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

Files checked_starter(const Suite& suite, const Containment& containment) {
  auto [starter, own] = starter_of(suite);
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
                own ? "correct them" : "put your own in a folder and name it as `starter`"));
}

}  // namespace mazegrade
