// What goes wrong in failed runs, in words.
#pragma once

#include <string>

#include "feedback/trials.hpp"

namespace mazegrade {

// Failures of one sort often have one cause.
enum class FailureKind { crash, endless, status, form, misses_paths, breaks_rules, path_shape, number };

struct Symptom {
  std::string id{};
  std::string words{};  // Follows "it". Printable.
};

FailureKind failure_kind_of(const Run& failure, Rules rules);

Symptom symptom_of(const Runs& failures, Rules rules);

}  // namespace mazegrade
