// The mazes on which linear-time tries a program: those that are worst for the usual slow designs. They come
// from a fixed, public seed.
//
// They are strips. On a strip the edge is as long as the maze is large, so a search for each entry is plainly
// quadratic; and a weak hash of (row, column), which is no fault of design, has few collisions.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "maze/families.hpp"
#include "model/suite.hpp"
#include "requirements/time/growth.hpp"

namespace mazegrade {

enum class Shape { wide, tall, square };

struct Probe {
  std::string_view family;
  std::string_view stands_in_for{};  // A better family, which not every assignment has.
  Shape shape = Shape::wide;
  int width = 8;
  bool shows_search = true;  // A right answer takes a search of the whole maze, and is not silence.
  GrowthPlan plan;
  std::string_view description;
  std::string_view advice;
};

// In the order in which to try them.
std::vector<Probe> probes_for(const Kind& kind);

// As near to that shape and so many cells as the assignment's promises allow.
Size size_for(const Assignment& assignment, Shape shape, int width, std::size_t cells);

// Each of these has about so many cells. Nothing if the assignment has no such maze.
std::optional<Input> probe_input(const Probe& probe, Shape shape, std::size_t cells, const Suite& suite);
std::optional<Input> timed_input(const Growth& growth, std::size_t cells, const Suite& suite);

// One that shows what a program needs merely to start.
Input tiny_input(const Suite& suite);

}  // namespace mazegrade
