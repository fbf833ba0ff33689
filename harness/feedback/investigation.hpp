// From runs of a program to all that can be said of its failures on small mazes.
#pragma once

#include "feedback/diagnosis.hpp"
#include "feedback/findings.hpp"

namespace mazegrade {

class Investigation {
 public:
  // Runs `failed`, which are small, and some ordinary mazes. Then the trials look past any slips in printing.
  Investigation(Trials& trials, const std::vector<const Input*>& failed);

  const std::vector<Diagnosis>& slips() const { return slips_; }

  // Of what is wrong beside the slips. Any that is about `shown` comes first.
  std::vector<Diagnosis> diagnoses(const Input& shown);

  // After diagnoses(), a maze that passes and is like `shown`, where that bears the first of them out.
  std::optional<Neighbour> contrast_to(const Input& shown);

 private:
  std::vector<Explained> explain_mazes();
  std::vector<Explained> behind_a_fault_with_no_path();
  std::vector<Explained> with_what_is_left(const Modelled& modelled);

  Trials& trials_;
  Experiments experiments_;
  std::optional<Modelled> plainly_;
  std::vector<Diagnosis> slips_;
  std::vector<Explained> explained_;
};

}  // namespace mazegrade
