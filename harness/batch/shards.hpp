// Joins the shards of a class, whether they wrote to one results folder or each to its own.
#pragma once

#include "results/results_folder.hpp"
#include "results/roll.hpp"

namespace mazegrade {

// Says that the shard has finished. `roll` is that of the download alone, which all shards have in common.
void record_finished_shard(Shard shard, const Roll& roll, const ResultsFolder& folder);

// Brings the records and sources from the `others` into `folder`. The shard that finished last says what the
// class is. Throws HostError, and changes nothing, if any shard is missing or graded something else.
Roll gather_shards(const std::vector<std::string>& others, const ResultsFolder& folder);

}  // namespace mazegrade
