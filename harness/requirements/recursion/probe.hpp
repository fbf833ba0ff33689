// Runs a submission with a probe in it, which counts the recursion of each of the student's own functions.
//
// As the program ends, the probe prints one line to standard error: "mazegrade-recursion", and for each
// function that was called while it was running, "ID DEPTH CALLS STEPS". An id is an index into `places`,
// with ":LINE:NAME" after it where the place is just a file. MAZEGRADE_IDLE lists the ids of functions that
// are to return at once.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "requirements/sources.hpp"

namespace mazegrade {

struct Tally {
  long depth = 0;
  long calls = 0;  // Of the function itself: the most within any one outermost call.

  // Basic blocks, statements or lines of the student's, within the outermost calls that recursed. The longest
  // stretch of each in which the function is neither called nor returns is left out: it could be a whole
  // search.
  long steps = 0;
};

using Tallies = std::map<std::string, Tally>;

struct Observation {
  Outcome outcome{};
  std::optional<Tallies> tallies{};  // Nothing unless the program answered, and the probe reported.
};

struct Probed {
  Files files{};
  std::vector<std::string> environment{};
  std::vector<Finding> places{};  // Each message is a function's name.
  bool sees_all = true;

  Finding place_of(const std::string& id) const;
  Observation run(const Input& input, const Limits& limits, const std::vector<std::string>& idle,
                  const Subject& subject) const;
};

// Nothing if the probe cannot be put in.
std::optional<Probed> with_probe(const Subject& subject, Language language);

}  // namespace mazegrade
