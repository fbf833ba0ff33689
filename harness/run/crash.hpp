// Reads the signs that a failed run leaves.
#pragma once

#include <string>

#include "model/outcome.hpp"
#include "support/files.hpp"

namespace mazegrade {

// "a segmentation fault (SIGSEGV): it used memory that is not its own, ..."
std::string signal_in_words(int signal);

// Whether the C++ library, the JVM or a sanitizer said that memory could not be had. Any program can say
// so, which makes this good enough for a hint and not for a verdict.
bool reported_no_memory(const Outcome& outcome);

// The memory that a program's static data claims before it starts. Zero if it is no ELF file.
Bytes static_memory(const File& program);

}  // namespace mazegrade
