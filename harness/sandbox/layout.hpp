// The folders of a box. They lie side by side in one scratch folder.
#pragma once

#include <array>

namespace mazegrade {

struct BoxFolder {
  const char* name;
  const char* mount_point;  // Where commands find it under namespaces.
};

inline constexpr BoxFolder work_folder{"work", "/mazegrade-box/work"};
inline constexpr BoxFolder home_folder{"tmp", "/mazegrade-box/tmp"};
inline constexpr BoxFolder input_folder{"input", "/mazegrade-box/input"};
inline constexpr std::array tmp_folders{BoxFolder{"system-tmp", "/tmp"}, BoxFolder{"var-tmp", "/var/tmp"}};
inline constexpr std::array writable_folders{work_folder, home_folder, tmp_folders[0], tmp_folders[1]};

// Folders in the working folder, each named with as many letters as the one of tmp_folders that it stands
// for.
inline constexpr std::array tmp_stand_ins{".tmp", ".var-tmp"};

// Without namespaces, a command has its box's scratch folder open under this number. One link to
// /proc/self/fd then leads each command to its own box.
inline constexpr int box_descriptor = 99;

// A command that serves cases reads from the first of these pipes, and may write to the second.
inline constexpr int start_descriptor = 97;
inline constexpr int status_descriptor = 98;

}  // namespace mazegrade
