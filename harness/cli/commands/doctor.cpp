#include <cstdio>

#include "cli/command.hpp"
#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "requirements/requirements.hpp"
#include "sandbox/command.hpp"
#include "sandbox/reach.hpp"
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

std::string_view promise_of(Barrier barrier) {
  return barrier == Barrier::user_id
             ? "in force: no network, bounded, and shut out of the suite, results, cache and other "
               "submissions"
             : "in force: no network, bounded, and shut out of all but its scratch copy and the system";
}

// Returns the containment that grading would use, or one with no barrier.
Containment show_containment() {
  std::puts("Containment");
  Containment containment = survey_host({.secrets = {cache_folder()}});
  Barrier chosen = Barrier::none;
  for (const Barrier barrier : barriers_by_strength) {
    containment.barrier = barrier;
    const std::string failure = trial_of(containment);
    if (failure.empty() && chosen == Barrier::none) chosen = barrier;
    print_line(failure.empty(), name_of(barrier),
               chosen == barrier ? promise_of(barrier)
               : failure.empty() ? "works, and is not needed"
                                 : failure);
  }
  const bool fixed = can_fix_addresses();
  print_line(fixed, "fixed addresses",
             fixed ? "a memory bug shows in the same way in each run"
                   : "this host forbids them, so a program with a memory bug may pass and fail by turns");
  containment.barrier = chosen;
  return containment;
}

bool show_tools(const Containment& containment) {
  std::puts("Building");
  const std::string& compiler = toolchain_of(containment).compiler;
  print_line(!compiler.empty(), "C++ compiler", compiler.empty() ? "install g++" : compiler);
  const fs::path make = find_tool("make", containment);
  print_line(!make.empty(), "make", make.empty() ? "install make" : make.native());
  const fs::path javac = find_tool("javac", containment);
  print_line(!javac.empty(), "javac", javac.empty() ? "only a suite for Java needs a JDK" : javac.native());
  const fs::path cache = cache_folder();
  print_line(!cache.empty(), "cache", cache.empty() ? "set XDG_CACHE_HOME to keep builds" : cache.native());
  return !compiler.empty() && !make.empty();
}

void show_checks(const Containment& containment) {
  std::puts("Requirements");
  for (const char* name : names<Check>) {
    const std::string missing = missing_tool(named<Check>(name).value(), containment);
    print_line(missing.empty(), name, missing.empty() ? "can be checked" : missing);
  }
}

ExitStatus doctor() {
  std::puts(formatted("mazegrade {}, {}", version(), count_of(usable_cpus(), "CPU")).c_str());
  const Containment containment = show_containment();
  const bool can_build = show_tools(containment);
  show_checks(containment);
  if (containment.barrier == Barrier::none) {
    throw HostError(
        "this host cannot contain a submission\nhelp: to check your own code, --no-sandbox is fine");
  }
  if (!can_build) throw HostError("this host cannot build a C++ submission\nhelp: install g++ and make");
  require_named_compilers(containment);
  return ExitStatus::passed;
}

Command describe() {
  return {.name = "doctor",
          .summary = "Say what this host can build, check and contain",
          .examples = "mazegrade doctor",
          .run = doctor};
}

const bool added = add_command(describe);

}  // namespace
}  // namespace mazegrade
