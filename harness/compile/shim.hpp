// During a build, this program stands first on the PATH under each C++ compiler's name. Inside the box it
// records the call, adds flags if asked to, and hands over to the real compiler.
#pragma once

#include "compile/build.hpp"
#include "sandbox/box.hpp"

namespace mazegrade {

// What a box must be able to read for the shim to run.
std::vector<fs::path> shim_files();

// Returns the variables that put the shim to work.
std::vector<std::string> install_shim(const Box& box, const Containment& containment,
                                      const std::vector<std::string>& extra_flags);

std::vector<Compilation> recorded_compilations(const Box& box);

}  // namespace mazegrade
