#include <cstdio>
#include <memory>

#include "cli/command.hpp"
#include "cli/shared_options.hpp"
#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "requirements/requirements.hpp"
#include "sandbox/command.hpp"
#include "sandbox/reach.hpp"
#include "suite/read_suite.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

void print_line(bool present, std::string_view subject, std::string_view detail) {
  const std::string aligned = replace_all(printable(trim(detail)), "\n", "\n" + std::string(24, ' '));
  std::puts(formatted("  {:5}{:17}{}", present ? "yes" : "no", subject, aligned).c_str());
}

std::string_view promise_of(ContainmentKind kind) {
  return kind == ContainmentKind::user_id
             ? "in force: no network, bounded, and shut out of the suite, results, cache and other "
               "submissions"
             : "in force: no network, bounded, and shut out of all but its scratch copy and the system";
}

// Returns the containment that grading would use, or one of the kind `none`.
Containment show_containment(const Suite& suite) {
  std::puts("Containment");
  Containment containment = survey_host(
      {.secrets = {cache_folder()}, .commands = {suite.build, suite.run}, .language = runtime_of(suite)});
  ContainmentKind chosen = ContainmentKind::none;
  for (const ContainmentKind kind : containments_by_strength) {
    containment.kind = kind;
    const std::string failure = trial_of(containment);
    if (failure.empty() && chosen == ContainmentKind::none) chosen = kind;
    print_line(failure.empty(), name_of(kind),
               chosen == kind    ? promise_of(kind)
               : failure.empty() ? "works, and is not needed"
                                 : failure);
  }
  const bool fixed = can_fix_addresses();
  print_line(fixed, "fixed addresses",
             fixed ? "a memory bug shows in the same way in each run"
                   : "this host forbids them, so a program with a memory bug may pass and fail by turns");
  containment.kind = chosen;
  return containment;
}

bool show_cpp_tools(const Containment& containment) {
  const std::string& compiler = toolchain_of(containment).compiler;
  print_line(!compiler.empty(), "C++ compiler", compiler.empty() ? "install g++" : compiler);
  const fs::path make = find_tool("make", containment);
  print_line(!make.empty(), "make", make.empty() ? "install make" : make.native());
  return !compiler.empty() && !make.empty();
}

// Returns whether the host has the tools of the language that is `wanted`.
bool show_tools(Language wanted, const Containment& containment) {
  std::puts("Building");
  bool can_build = wanted != Language::cpp || show_cpp_tools(containment);
  for (const Language language : all_languages) {
    if (language == Language::cpp || (language != wanted && wanted != Language::cpp)) continue;
    const LanguageSupport& support = support_for(language);
    const Installation& installation = support.installation;
    if (language != wanted) {
      const fs::path tool = find_on_path(installation.tools.front(), environment_value("PATH"));
      print_line(!tool.empty(), installation.tools.front(),
                 tool.empty() ? formatted("only a suite for {} needs {}", support.title, installation.name)
                              : tool.native());
      continue;
    }
    for (const std::string& tool : installation.tools) {
      const std::string version = version_of(tool, containment);
      print_line(!version.empty(), tool,
                 version.empty() ? "install " + installation.name
                                 : formatted("{} ({})", version, find_tool(tool, containment).native()));
      can_build &= !version.empty();
    }
  }
  const fs::path cache = cache_folder();
  print_line(!cache.empty(), "cache", cache.empty() ? "set XDG_CACHE_HOME to keep builds" : cache.native());
  return can_build;
}

void show_checks(Language language, const Containment& containment) {
  std::puts("Requirements");
  for (const char* name : names<Check>) {
    const Check check = named<Check>(name).value();
    if (!applies_to(check, language)) continue;
    const std::string missing = missing_tool(check, containment);
    print_line(missing.empty(), name, missing.empty() ? "can be checked" : missing);
  }
}

ExitStatus doctor(const SharedOptions& options) {
  const Suite suite = read_suite(options.suite);
  const Language language = runtime_of(suite);
  std::puts(formatted("mazegrade {}, {}", version(), count_of(usable_cpus(), "CPU")).c_str());
  const Containment containment = show_containment(suite);
  const bool can_build = show_tools(language, containment);
  show_checks(suite.language, containment);
  if (containment.kind == ContainmentKind::none) {
    throw HostError(
        "this host cannot contain a submission\nhelp: to check your own code, --no-sandbox is fine");
  }
  if (!can_build) {
    const LanguageSupport& support = support_for(language);
    throw HostError(formatted("this host cannot build a {} submission\nhelp: install {}", support.title,
                              support.installation.name));
  }
  require_toolchain(suite, containment);
  return ExitStatus::passed;
}

Command describe() {
  const auto options = std::make_shared<SharedOptions>();
  return {.name = "doctor",
          .summary = "Say what this host can build, check and contain",
          .options = {options->suite_option()},
          .examples = "mazegrade doctor\nmazegrade doctor --suite course/suite.yaml",
          .run = [options] { return doctor(*options); }};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
