// Left to itself, a JVM sizes its heap by the host's memory and its stack by habit.
#pragma once

#include <string>
#include <string_view>

#include "model/limits.hpp"

namespace mazegrade {

// The exit status of a JVM that was told to stop when it runs out of memory.
inline constexpr int jvm_out_of_memory = 3;

// A variable, as NAME=VALUE, that fits any `java` that `command` starts to the limits. The command's own
// options come first.
std::string jvm_setting(std::string_view command, const Limits& limits, bool stops_without_memory);

// Removes the line in which `java` says that it read the variable.
void drop_jvm_notice(std::string& errors);

}  // namespace mazegrade
