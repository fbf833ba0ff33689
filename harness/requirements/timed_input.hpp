// The mazes on which linear-time times a program. They come from a fixed, public seed.
#pragma once

#include <optional>

#include "model/result.hpp"

namespace mazegrade {

// One of about so many cells, of the family and the shape of `growth`. Nothing if the assignment has none.
std::optional<Input> timed_input(const Growth& growth, std::size_t cells, const Suite& suite);

}  // namespace mazegrade
