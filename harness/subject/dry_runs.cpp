#include "subject/dry_runs.hpp"

#include "sandbox/command.hpp"

namespace mazegrade {

Outcome DryRuns::of(const std::string& command) const {
  const std::scoped_lock lock(mutex_);
  if (known_.contains(command)) return known_.at(command);
  // Even a dry run may write, as with $(shell mkdir obj).
  if (!sandbox_ || !sandbox_->is_unchanged()) sandbox_.emplace(subject_.containment, subject_.sources);
  return known_[command] = sandbox_->run(
             {.arguments = arguments_for(command + " -n"), .limits = tool_limits(subject_.suite.build_time)});
}

}  // namespace mazegrade
