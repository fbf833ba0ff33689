// A class as the teacher has it: a plain folder of submissions, or the bulk download of an LMS.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "deadline/timestamp.hpp"
#include "intake/submission.hpp"

namespace mazegrade {

// What a download says of when some work was handed in. It may say nothing.
struct HandIn {
  std::optional<Timestamp> time{};
  std::string clock{};  // Such as "EST", if the LMS names the clock of that time.
  bool late = false;
  bool on_time = false;  // The LMS says so, as Canvas does by leaving out its mark.
};

// One of the attempts that a download has of a student.
struct StudentAttempt {
  HandIn hand_in{};
  std::function<Submission()> load{};
};

// All of its text is printable and on one line.
struct Student {
  std::string id{};  // Unique in the class, and safe as the name of a file.
  std::string name{};
  std::string email{};
  std::string group{};          // Members who are listed one by one each have a Student, with the same files.
  std::string feedback_name{};  // A file so named goes back to them in the LMS's bulk upload. Or empty.
  std::string number{};  // The school's own id or user name, if the download has it beside the LMS's id.
  std::string layout{};  // That of their own download, in a class that joins several. Or empty.

  HandIn hand_in{};  // Of the work that `load` reads.

  // Reads the files anew on each call, from any thread. Empty for a student who handed in nothing.
  // A student's faults come back as a refusal. It throws if the download cannot be read: a grader error.
  std::function<Submission()> load{};

  std::vector<StudentAttempt> attempts{};  // Those with files, the earliest first. `load` is the last.
};

struct Download {
  std::string layout{};             // "folder", "Canvas", "Moodle", "Blackboard", "Brightspace", "Gradescope"
  std::vector<Student> students{};  // In order of id.
  std::vector<std::string> strays{};  // A line for each file that belongs to nobody, for the teacher.
};

// Lists a folder or an archive without reading the students' files. Throws InputError if it has no student.
// `ignored` is what is not part of the class, such as results that are written inside it. `provided` is the
// suite's.
Download open_download(const fs::path& folder_or_archive, const std::vector<fs::path>& ignored = {},
                       const Files& provided = {});

// The same, from the entries of a download. With `is_packed`, one folder around a plain class is no student.
// Throws DamagedInput.
Download sort_download(Entries entries, bool is_packed, const Files& provided = {});

// `wanted`, made fit to be a Student's id and different from those `taken`, which it joins.
std::string new_id(std::string_view wanted, std::set<std::string>& taken);

// "Ada Quill (4021)", or the id alone.
std::string label_of(const std::string& id, const std::string& name);

}  // namespace mazegrade
