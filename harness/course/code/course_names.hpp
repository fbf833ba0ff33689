// Keeps the templates' own names out of the way of those that a course chooses.
#pragma once

#include <string>
#include <string_view>

#include "support/files.hpp"

namespace mazegrade {

// Marks text that comes from the description, so that no name in it is changed.
std::string verbatim(std::string_view text);

// Where the templates use `name` for something of their own, `Maze` becomes `CourseMaze` and `take` becomes
// `course_take`, in the code and in the files' names.
Files with_name_freed(const Files& files, std::string_view name);

// Removes the marks of verbatim().
Files unmarked(const Files& files);

}  // namespace mazegrade
