#pragma once

#include <string>
#include <string_view>

namespace mazegrade {

std::string_view version();

// Bytes that differ between any two different builds of this program.
std::string program_id();

// This program as it was typed, with which to start a command that the user may repeat.
std::string program_word();

// Whether this program needs no shared library, so that a copy runs on any Linux of its architecture.
bool is_self_contained();

}  // namespace mazegrade
