// The slips that give an answer another form, which the judge can read as well as the right one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assignment/assignment.hpp"
#include "judge/slip.hpp"

namespace mazegrade {

struct Misprint {
  Slip slip = Slip::none;
  std::string id{};  // Of the diagnosis.
  std::string variant{};
  std::string advice{};
  OutputFormat format{};
};

// Only those that the assignment's answers can show.
std::vector<Misprint> misprints_of(const Assignment& assignment);

// Of the answer where there is a path, and of its lists.
void for_each_part(OutputFormat& format, const std::function<void(Part&)>& edit);

// Whether it takes a search to fill the line in.
bool tells_of_path(const Pattern& line);

}  // namespace mazegrade
