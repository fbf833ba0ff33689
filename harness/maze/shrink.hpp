// Makes an input smaller and plainer for as long as it keeps some property.
#pragma once

#include <functional>

#include "maze/maze.hpp"

namespace mazegrade {

// Returns `input`, or the last one that `keeps` took. It stops early once `is_spent`. Each maze that it tries
// keeps the assignment's promises.
Input shrink(Input input, const std::function<bool(const Input&)>& keeps,
             const std::function<bool()>& is_spent);

}  // namespace mazegrade
