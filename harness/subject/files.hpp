// The files of a built submission, and which of them are the student's own.
#pragma once

#include <string>
#include <string_view>

#include "subject/subject.hpp"

namespace mazegrade {

// What `path` names for a command that runs in `folder`, in the form in which Files has it.
std::string path_from(const fs::path& folder, const fs::path& path);

// Whether it was handed in, provided or built.
bool has_file(const Subject& subject, const std::string& path);

// The folder with what the build generated, less the programs.
Files files_to_read(const Subject& subject);

// The student's file that a tool means by `path`. Empty for one of the course's or the system's.
std::string own_file(std::string_view path, const Subject& subject);

}  // namespace mazegrade
