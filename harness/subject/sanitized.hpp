// A submission built again with AddressSanitizer, UBSan and the checked standard library.
#pragma once

#include <optional>
#include <string>

#include "subject/sanitizer_report.hpp"
#include "subject/units.hpp"

namespace mazegrade {

// Empty if this host can build and run such a program; otherwise what to install.
std::string missing_sanitizers(const Containment& containment);

// The suite's build, or its compiler's calls alone where it would not take extra flags or would spoil them.
std::string command_taking_flags(const CompileCommands& commands, const Suite& suite);

// Only `thorough` notices the use of a local after its function has returned, but it slows deep recursion
// badly.
enum class SanitizerMode { quick, thorough };

class SanitizedProgram {
 public:
  // The build is cached, so memory-safe and the search for a crash share it. `commands` has at least one
  // unit.
  SanitizedProgram(const Subject& subject, const CompileCommands& commands, SanitizerMode mode);

  bool was_built() const { return program_.has_value(); }

  // Only if it was built. `limits` are those for the plain program, and are widened here.
  Outcome run(const Input& input, Limits limits);

 private:
  std::optional<Program> program_;
};

}  // namespace mazegrade
