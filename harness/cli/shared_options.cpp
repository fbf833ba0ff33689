#include "cli/shared_options.hpp"

#include "support/parallel.hpp"

namespace mazegrade {

Option SharedOptions::suite_option() {
  return {"--suite", "NAME|FILE", "A built-in suite, turns (the default) or walls, or a YAML file", &suite};
}

Option SharedOptions::jobs_option() {
  return {"--jobs", "N", "How many programs run at once (default: the CPUs at hand)", &requested_jobs};
}

Option SharedOptions::no_sandbox_option() {
  return {"--no-sandbox", "", "Run with no containment; only for code that you trust", &no_sandbox};
}

int SharedOptions::jobs() const { return requested_jobs > 0 ? requested_jobs : usable_cpus(); }

}  // namespace mazegrade
