// What `audit` and `hunt` found, for every format of report.
#pragma once

#include "audit/hunt.hpp"
#include "audit/models.hpp"
#include "audit/non_solutions.hpp"
#include "audit/samples.hpp"
#include "report/checklist.hpp"

namespace mazegrade {

Checklist audit_report(const std::vector<AuditedNonSolution>& non_solutions,
                       const std::vector<AuditedMistake>& mistakes,
                       const std::vector<AuditedSample>& samples);

// `command` repeats the hunt.
Checklist hunt_report(const HuntResult& outcome, std::uint64_t seed, const std::string& command);

}  // namespace mazegrade
