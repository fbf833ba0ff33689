// What marking by hand has given one student.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace mazegrade {

struct HandMarks {
  std::vector<ItemResult> rubric{};        // The items whose marks count.
  std::vector<ItemResult> requirements{};  // Those that a marker has settled.
  std::vector<Finding> comments{};         // As report/by_hand.hpp has them.
  std::vector<std::string> overridden{};   // What the adjustments settle, whatever a marker says.
  bool is_pending = false;  // An item awaits its mark, or a mark a second look: there is no total.

  // Puts them into a result, for its reports. They are in the student's score already.
  void show_in(Result& result) const;

  // Changes whenever what they show does.
  std::string stamp() const;
};

}  // namespace mazegrade
