// What is left of a source without all that is easy to change: comments, layout, braces, imports, modifiers,
// variables that nothing reads, and which names, numbers and texts were chosen.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/suite.hpp"

namespace mazegrade {

struct Element {
  std::uint32_t kind = 0;    // A hash of the token. All names have the same one.
  bool starts_part = false;  // Each function is a part, and so is each declaration outside them.
  std::string_view text{};   // A part of the source.
};

std::vector<Element> skeleton_of(std::string_view source, Language language);

}  // namespace mazegrade
