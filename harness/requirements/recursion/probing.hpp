// What the ways of putting a probe into a program share.
#pragma once

#include "requirements/recursion/probe.hpp"

namespace mazegrade {

inline std::string probe_folder() { return std::string(our_folder) + "probe"; }

// What `command` makes of `sources`. It is cached, and empty if the build fails.
Files tool_built_by(const std::string& command, const Files& sources, const Subject& subject);

// The same for what `compiler` makes of some of our assets.
Files built_tool(const std::vector<std::string>& assets, const std::string& compiler, const Subject& subject);

std::optional<Probed> probed_cpp(const Subject& subject);

}  // namespace mazegrade
