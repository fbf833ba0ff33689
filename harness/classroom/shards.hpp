// Joins the shards of a class, whether they wrote to one results folder or each to its own.
#pragma once

#include "classroom/results_folder.hpp"
#include "classroom/roll.hpp"

namespace mazegrade {

// A shard counts as finished from when it leaves its receipt until it starts again.
void leave_receipt(Shard shard, const Roll& roll, const ResultsFolder& folder);
void withdraw_receipt(Shard shard, const ResultsFolder& folder);

// Brings the records and sources from the `others` into `folder`. The shard that finished last says what the
// class is. Throws HostError, and changes nothing, if any shard is missing or graded something else.
Roll gather_shards(const std::vector<std::string>& others, const ResultsFolder& folder);

}  // namespace mazegrade
