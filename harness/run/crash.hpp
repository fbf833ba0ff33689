// Reads the signs that a failed run leaves.
#pragma once

#include <string>

#include "model/outcome.hpp"
#include "support/files.hpp"

namespace mazegrade {

// "a segmentation fault (SIGSEGV): it used memory that is not its own, ..."
std::string signal_in_words(int signal);

// Whether a runtime or a sanitizer said that memory or stack had run out. Any program can say
// so, which makes these good enough for a hint and not for a verdict.
bool reported_no_memory(const Outcome& outcome);
bool reported_stack_overflow(const Outcome& outcome);

// The memory that a program's static data claims before it starts. Zero if it is no ELF file.
Bytes static_memory(const File& program);

}  // namespace mazegrade
