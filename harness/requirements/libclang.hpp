// Finds the host's libclang, and sets up a sandbox in which the inspector can use it.
#pragma once

#include <string>
#include <vector>

#include "sandbox/sandbox.hpp"

namespace mazegrade {

// Empty if there is a libclang that loads; otherwise what to install. Looked up once a process.
std::string missing_libclang(const Containment& containment);

// The usual standard headers as libclang reads them under `flags`, none of which may be a student's own.
// Empty until they have been asked for often enough.
fs::path precompiled_library(const std::vector<std::string>& flags, const Containment& containment);

class InspectorSandbox {
 public:
  // Throws HostError if libclang is missing.
  InspectorSandbox(const Containment& containment, Files files);
  InspectorSandbox(const Containment& containment, Files files, fs::path library);

  // See harness/inspector/main.cpp for the arguments that follow the library, and for the output.
  Outcome inspect(const std::vector<std::string>& arguments, Seconds time);

  Sandbox& sandbox() { return sandbox_; }

 private:
  fs::path library_;
  Sandbox sandbox_;
};

}  // namespace mazegrade
