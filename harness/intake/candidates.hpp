// The few plain readings of a submission: which folder is its top, and what of its archives belongs to it.
// Names only put them in order. The build decides.
#pragma once

#include <string>
#include <vector>

#include "intake/submission.hpp"
#include "intake/unpackings.hpp"

namespace mazegrade {

// What a suite says of the work that it expects.
struct Expected {
  std::string program{};  // The file that the build is to leave, if the suite runs one.
  std::string run{};
  const Files& provided;
  bool needs_makefile = false;  // The build is make, and the makefile is the student's.
  bool finds_sources = false;   // The build looks in every folder.
};

struct Candidate {
  Listing files{};
  std::string top{};   // Where `files` lay: "" or a folder such as "hw4/".
  std::string name{};  // The same, after any archive. Those of one name differ only in what they leave out.
  int rank = 0;        // Those of one rank have an equal claim.
  Repairs repairs{};
};

// The likeliest come first, and each has the staff's replacements. They refer to `submission`.
// There are none if nothing was taken in, and just past intake_limit::candidates the search stops.
std::vector<Candidate> candidates_in(const Submission& submission, const Expected& expected);

// The replacements by themselves, for a submission that cannot be graded for the reason `cause`.
Candidate replacements_alone(const Submission& submission, const std::string& cause);

Files files_of(const Candidate& candidate);

// Whether two differ in a source or a build file of the student's.
bool really_differ(const Candidate& one, const Candidate& other, const Expected& expected);

}  // namespace mazegrade
