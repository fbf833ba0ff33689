// The slips in printing that a program's runs show, and the reading that looks past them.
#pragma once

#include "feedback/trials.hpp"
#include "model/result.hpp"

namespace mazegrade {

// The most cautious under which most of the runs so far are right. It is plain unless they bear another out.
Reading best_reading(const Trials& trials);

// What the reading in force looks past.
std::vector<Diagnosis> slips_seen(const Trials& trials);

}  // namespace mazegrade
