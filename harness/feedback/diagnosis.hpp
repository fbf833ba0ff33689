// Names the likely mistake, by comparing a program's answers with those of the mistakes that we model.
#pragma once

#include <optional>

#include "feedback/trials.hpp"
#include "model/result.hpp"

namespace mazegrade {

// `failing` is a small maze that the program gets wrong. Empty unless all the evidence agrees.
std::optional<Diagnosis> diagnose(Trials& trials, const Input& failing);

}  // namespace mazegrade
