// Commands as a suite writes them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/containment.hpp"

namespace mazegrade {

// The words of a plain command, which then needs no shell; anything else goes to /bin/sh.
std::vector<std::string> arguments_for(std::string_view command);

// As exec takes them.
std::vector<char*> pointers_to(const std::vector<std::string>& words);

// Where `name` is on a list of folders such as PATH. Empty if it is not.
fs::path find_on_path(std::string_view name, std::string_view path);

// A variable as commands in a sandbox have it. Empty if they do not.
std::string_view variable_in(const Containment& containment, std::string_view name);

// Where a command in a sandbox would find the program `name`. Empty if it would not.
fs::path find_tool(std::string_view name, const Containment& containment);

}  // namespace mazegrade
