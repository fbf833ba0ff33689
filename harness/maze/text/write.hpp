// Mazes as the text that their assignment defines.
#pragma once

#include <string>

#include "maze/maze.hpp"

namespace mazegrade {

// The clean form, as a file or a suite holds it.
std::string to_text(const Input& input);

// The same, ended as the assignment ends its files.
std::string file_of(const Input& input);

// What a program gets. The first line of that text is its arguments, where the assignment says so.
struct Delivery {
  std::string text{};
  std::string arguments{};
};
Delivery delivery_of(const Input& input);

}  // namespace mazegrade
