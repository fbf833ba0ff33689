// The folders of a sandbox. They lie side by side in one scratch folder.
#pragma once

#include <array>

namespace mazegrade {

struct SandboxFolder {
  const char* name;
  const char* mount_point;  // Where commands find it under namespaces.
};

inline constexpr SandboxFolder work_folder{"work", "/mazegrade-box/work"};
inline constexpr SandboxFolder home_folder{"tmp", "/mazegrade-box/tmp"};
inline constexpr SandboxFolder input_folder{"input", "/mazegrade-box/input"};
inline constexpr std::array tmp_folders{SandboxFolder{"system-tmp", "/tmp"},
                                        SandboxFolder{"var-tmp", "/var/tmp"}};
inline constexpr std::array writable_folders{work_folder, home_folder, tmp_folders[0], tmp_folders[1]};

// Folders in the working folder, each named with as many letters as the one of tmp_folders that it stands
// for.
inline constexpr std::array tmp_stand_ins{".tmp", ".var-tmp"};

// Without namespaces, a command has its sandbox's scratch folder open under this number. One link to
// /proc/self/fd then leads each command to its own sandbox.
inline constexpr int sandbox_descriptor = 99;

// A command that serves cases reads from the first of these pipes, and may write to the second.
inline constexpr int start_descriptor = 97;
inline constexpr int status_descriptor = 98;

}  // namespace mazegrade
