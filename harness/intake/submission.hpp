// One student's work as it was handed in, less what is unsafe or stale. candidates.hpp finds the program in
// it.
#pragma once

#include <string>
#include <vector>

#include "intake/entry.hpp"
#include "intake/tree.hpp"

namespace mazegrade {

// A results folder stores it: see results/submission_bytes.cpp.
struct Submission : Tree {
  std::vector<std::string> repairs{};  // Each thing that was unpacked, renamed or left out. Printable.
  std::string refusal{};  // If not empty, why there is nothing to grade, such as a damaged archive.
  std::vector<Omission> omissions{};
  Files replacements{};  // The staff's.
};

// Of all that the student handed in.
std::string hash_of_work(const Submission& submission);

// Takes in a folder or an archive, and changes nothing in it. Throws InputError if there is no such path.
// `ignored` is what belongs to the course, such as a suite that lies in the same folder.
Submission take_in(const fs::path& folder_or_archive, const std::vector<fs::path>& ignored = {});

// The same for one student's part of a download, to which `repairs` have been made already.
Submission take_in_entries(const Entries& entries, Repairs repairs);

// Reads the files in `folder`, which the staff made, to be laid over each candidate.
// Throws InputError if the folder cannot be used.
void replace_files(Submission& submission, const fs::path& folder);

}  // namespace mazegrade
