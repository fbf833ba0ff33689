#include "sandbox/containment.hpp"

#include <sys/personality.h>
#include <unistd.h>

#include "sandbox/reach.hpp"
#include "sandbox/sandbox.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

std::string trial_of(const Containment& containment) {
  if (containment.kind == ContainmentKind::user_id && geteuid() != 0)
    return "only root can change its user id";
  try {
    // The subshell makes a new process, which puts the supervisor to work.
    const Outcome outcome = Sandbox(containment, {})
                                .run({.arguments = {"/bin/sh", "-c", "(: >trial) && :"},
                                      .limits = {10, GiB, MiB, MiB},
                                      .merge_errors = true});
    return outcome.succeeded() ? "" : formatted("a trial command failed: {}", trim(outcome.output));
  } catch (const HostError& error) {
    return error.what();
  }
}

bool can_fix_addresses() {
  const int before = personality(ADDR_NO_RANDOMIZE);
  return before >= 0 && personality(before) >= 0;
}

bool can_repeat_runs(const Containment& containment) {
  return (containment.kind == ContainmentKind::namespaces || containment.kind == ContainmentKind::landlock) &&
         can_fix_addresses();
}

Containment choose_containment(const ContainmentOptions& options) {
  Containment containment = survey_host(options);
  if (options.no_sandbox) return containment;
  std::string failures;
  for (const ContainmentKind kind : containments_by_strength) {
    containment.kind = kind;
    const std::string failure = trial_of(containment);
    if (failure.empty()) return containment;
    failures += formatted("\n  {}: {}", name_of(kind), failure);
  }
  // A fault that has nothing to do with containment, such as a full disk, is reported as itself.
  containment.kind = ContainmentKind::none;
  if (const std::string failure = trial_of(containment); !failure.empty()) throw HostError(failure);
  throw HostError(formatted(
      "this host cannot contain a submission in any of the three ways:{}\n"
      "help: enable one of those; user namespaces, or Linux 5.19 with Landlock turned on, are enough\n"
      "help: in Docker, as on Autolab, a plain user needs Landlock from the host's kernel, "
      "and Docker 23 or later\n"
      "help: to check your own code, --no-sandbox is fine",
      failures));
}

}  // namespace mazegrade
