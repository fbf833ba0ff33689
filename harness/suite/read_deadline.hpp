// A suite's `deadline`.
#pragma once

#include "model/deadline.hpp"
#include "suite/field.hpp"

namespace mazegrade {

// Throws InputError, or HostError if the host has no time zones.
Deadline read_deadline(const Field& field);

}  // namespace mazegrade
