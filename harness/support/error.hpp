// The two ways in which the harness gives up. A student's faults are values, and never exceptions.
#pragma once

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mazegrade {

// Wrong usage, or a bad suite or maze: exit status 2. Worded as "cause\nhelp: help".
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The grader or the host failed: exit status 3, and never a lost point.
struct HostError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws InputError as "FILE:LINE: cause\nhelp: help".
[[noreturn]] void refuse_line(std::string_view file, long long line, std::string_view cause,
                              std::string_view help);

// Passes on a system call's result, or throws "cannot ACTION: errno in words".
template <class Number>
Number checked(Number result, std::string_view action) {
  if (result < 0) throw HostError("cannot " + std::string(action) + ": " + std::strerror(errno));
  return result;
}

}  // namespace mazegrade
