#include "kits/kits.hpp"

#include <sys/utsname.h>

#include <algorithm>

#include "language/language.hpp"
#include "suite/read_suite.hpp"
#include "suite/suite_files.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

File own_program() {
  if (is_self_contained()) return {read_file("/proc/self/exe"), true};
  throw HostError(
      "this mazegrade needs shared libraries, so a copy of it would not run elsewhere\n"
      "help: install the static libraries that ci/setup names, and build it again with "
      "-DMAZEGRADE_STATIC=ON");
}

// A platform has to serve the makefiles that ask for clang++ too, and a suite's own `build` may call make.
std::string packages_for(const std::string& kit, const Suite& suite) {
  const Language language = runtime_of(suite);
  const std::string& packages = support_for(language).installation.packages;
  if (language != Language::cpp) return suite.build.empty() ? packages : packages + " make";
  return kit == "student" ? packages : packages + " clang";
}

// As Docker names it.
std::string architecture() {
  utsname host{};
  uname(&host);
  return replace_all(replace_all(host.machine, "x86_64", "amd64"), "aarch64", "arm64");
}

Files filled_assets(const std::string& folder, const Suite& suite) {
  const std::string assignment(asset(formatted("harness/kits/assets/{}.md", suite.kind->name)));
  Files files = assets_in("harness/kits/assets/" + folder);
  files.merge(assets_in("harness/kits/assets/common"));
  for (auto& [name, file] : files) {
    file.content = replace_all(file.content, "@ASSIGNMENT@", trim(assignment));
    file.content = replace_all(file.content, "@PACKAGES@", packages_for(folder, suite));
    file.content = replace_all(file.content, "@ARCHITECTURE@", architecture());
  }
  return files;
}

Files kit_of(const std::string& folder, const Suite& suite, const Files& suite_files) {
  Files kit = filled_assets(folder, suite);
  kit["mazegrade"] = own_program();
  for (const auto& [name, file] : suite_files) kit["suite/" + name] = file;
  return kit;
}

void add_course_files(Files& kit, const Suite& suite) {
  for (const auto& [name, file] : suite.provided) {
    const auto clashes = [&, &name = name](const auto& own) { return clash(name, own.first); };
    if (std::ranges::any_of(kit, clashes)) {
      throw InputError(formatted("{}: provides {}, but a student kit has its own file there\nhelp: rename it",
                                 suite.name, name));
    }
    kit.emplace(name, file);
  }
}

// Our starter sources fit only a course whose main.cpp calls them.
Files starter_files(const Suite& suite) {
  Files starter = assets_in(formatted("cases/{}/starter", suite.kind->name));
  if (suite.provided.contains("main.cpp")) return starter;
  return {*starter.find("example.txt")};
}

}  // namespace

Files student_kit(const std::string& suite_name) {
  const Suite suite = read_suite(suite_name);
  Files kit = kit_of("student", suite, public_suite_files(suite_name));
  kit[".github/workflows/check.yml"].content = asset("ci/templates/github.yml");
  kit[".gitlab-ci.yml"].content = asset("ci/templates/gitlab.yml");
  add_course_files(kit, suite);
  kit.merge(starter_files(suite));
  return kit;
}

Files gradescope_kit(const std::string& suite_name) {
  return kit_of("gradescope", read_suite(suite_name), whole_suite_files(suite_name));
}

}  // namespace mazegrade
