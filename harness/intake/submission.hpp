// One student's work, as a clean set of source files.
#pragma once

#include <string>
#include <vector>

#include "intake/entry.hpp"
#include "intake/repairs.hpp"
#include "support/files.hpp"

namespace mazegrade {

struct Submission {
  Files files{};
  std::vector<std::string> repairs{};  // Each thing that was unpacked, renamed or left out. Printable.
  std::string refusal{};  // If not empty, why the files cannot be graded: damaged, too large, ambiguous.
  std::string top{};      // Where `files` lay in what was handed in: "" or a folder such as "hw4/".
  // If not empty, the grader's error to give in place of a refusal or a failed build: what is lacking may be
  // in an archive that we cannot read.
  std::string undecoded{};
};

// Takes in a folder or an archive, and changes nothing in it. Throws InputError if there is no such path.
// `ignored` is what belongs to the course, such as a suite that lies in the same folder.
Submission take_in(const fs::path& folder_or_archive, const std::vector<fs::path>& ignored = {});

// The same for one student's part of a download, to which `repairs` have been made already.
Submission take_in_entries(const Entries& entries, Repairs repairs);

// Lays the files in `folder`, which the staff made, over a submission, and lists them among its repairs.
// They lift a refusal. Throws InputError if the folder cannot be used.
void replace_files(Submission& submission, const fs::path& folder);

}  // namespace mazegrade
