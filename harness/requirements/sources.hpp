// The sources of a program in Java or Python, set out for a tool to read.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "requirements/linking.hpp"

namespace mazegrade {

struct Sources {
  Files files{};                     // The folder in which the tool runs.
  std::vector<std::string> paths{};  // In it. The student's own come first.
  std::vector<std::string> own{};    // What the submission calls those.
  std::string script{};              // For Python, where it is known.
  std::string class_path{};          // For Java: what the sources need beside themselves.
};

// A short run gains nothing from the optimising compiler.
inline constexpr std::array jvm_flags_for_tools{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                                                "-XX:-UsePerfData", "-Xmx1g", "-Xss16m"};

// A suite's own `build` and `run` may name another language's tools.
Language language_of(const Subject& subject, const Linked& linked);

// Those that the build compiled.
Sources java_sources(const Subject& subject);
Sources python_sources(const Subject& subject);

}  // namespace mazegrade
