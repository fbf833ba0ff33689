// The teacher's adjustments and gradebook. The results folder keeps a copy of each, for later runs to go on
// using.
#pragma once

#include <optional>

#include "gradebook/adjustments.hpp"
#include "gradebook/gradebook.hpp"
#include "results/results_folder.hpp"

namespace mazegrade {

// As the command line has them. Each may be empty.
struct TeacherOptions {
  std::vector<std::string> adjust{};
  std::string gradebook{};
  std::string column{};
  bool scale = false;
  bool on_time = false;
  bool release_hidden = false;

  bool operator==(const TeacherOptions&) const = default;
};

struct TeacherInputs {
  Adjustments adjustments{};
  std::optional<Gradebook> gradebook{};
  GradebookSettings settings{};
  std::vector<std::string> warnings{};  // About the gradebook.
  std::vector<std::string> adjustment_warnings{};
  bool on_time = false;  // What is in the download with no time was on time.
};

// Reads what is given, or else what was kept. Throws InputError, and then keeps nothing.
// The students of `roll` get their names as the gradebook spells them, and it releases its hidden cases if
// asked.
TeacherInputs take_teacher_inputs(const TeacherOptions& options, Roll& roll, const ResultsFolder& folder);

}  // namespace mazegrade
