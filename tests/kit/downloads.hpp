// One made-up class, written as each LMS would hand it to the teacher.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace mazegrade::testing {

inline constexpr std::array layouts{"folder", "Canvas", "Moodle", "Blackboard", "Brightspace", "Gradescope"};
inline constexpr std::array gradebook_layouts{"Canvas", "Moodle", "Blackboard", "Brightspace"};

struct Handin {
  std::string name{};  // A placeholder of two words, such as "Student 07".
  Files files{};       // With none, the student is in the gradebook and not in the download.
};

struct WrittenDownload {
  fs::path path{};
  std::vector<std::string> ids{};  // In the order of the hand-ins.
};

// Writes the folder `place`/submissions, or a zip in `place`. The LMSs do their usual harm: for every second
// student Canvas numbers the files, and Blackboard and Brightspace have an earlier attempt that does not
// build.
WrittenDownload write_download(const std::string& layout, const std::vector<Handin>& handins,
                               const fs::path& place);

// The export of one of `gradebook_layouts`. Its empty column "Maze", or "Grade" for Moodle, is out of 100.
// Where the LMS exports all columns at once, another one is filled in.
std::string gradebook_export(const std::string& layout, const std::vector<Handin>& handins);

}  // namespace mazegrade::testing
