// Hands a class to Slurm: a job array with a shard for each task, and a merge that waits for it.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

struct SlurmPlan {
  int tasks = 1;
  int cpus_per_task = 1;
  std::vector<std::string> sbatch_options{};
  std::vector<std::string> grade_arguments{};  // Each task adds its --shard.
  std::vector<std::string> merge_arguments{};
  fs::path logs{};
};

// Returns at once, with an account of the two jobs. Throws HostError if sbatch refuses.
std::string submit_to_slurm(const SlurmPlan& plan);

}  // namespace mazegrade
