// The text of a suite for a course of its own.
#pragma once

#include <string>

#include "model/suite.hpp"

namespace mazegrade {

struct NewSuite {
  std::string text{};    // With the line "secret: public".
  std::string secret{};  // A fresh one, with which the suite passes `audit`.
  Suite suite{};         // For its settings.
};

// A built-in's own suite, or else one that is written for the description, which it names as `kind_file`.
NewSuite new_suite(const Kind& kind, const std::string& kind_file);

}  // namespace mazegrade
