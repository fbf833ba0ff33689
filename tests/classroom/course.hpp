// A made-up course whose programs are tiny, so that a class of them is graded in seconds.
#pragma once

#include <map>

#include "kit/downloads.hpp"
#include "kit/workspace.hpp"

namespace mazegrade::testing {

using Row = std::map<std::string, std::string>;
using Table = std::map<std::string, Row>;  // By id.

// Its mazes are one row with one goal. `near` earns 40 points and `far` 60, each for two cases.
extern const std::string tiny_suite;

// A program that is right while the goal's column is below `reach`. `mark` makes its source its own.
Files solver(int reach, const std::string& mark = "");

// Right, wrong, broken, looping, doubly zipped and missing submissions, and the score of each.
std::vector<Handin> class_of_thirty();
std::string expected_score(std::size_t index);

struct Course : Workspace {
  Course() { write("suite.yaml", tiny_suite); }

  void hand_in(const std::string& id, const Files& files) const;

  // Grades submissions/ into results/.
  Ran grade(const std::string& options = "") const;
  Table grades(const std::string& results = "results") const;
  std::string score(const std::string& id) const { return grades().at(id).at("score"); }
};

}  // namespace mazegrade::testing
