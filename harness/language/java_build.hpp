#pragma once

#include "language/language.hpp"

namespace mazegrade {

// Each source is copied to the folder of its package, so that javac finds those that the main class uses
// and reads no other. The command is one plain call of javac, unless the suite has its own.
BuildPlan plan_java_build(const Files& sources, const Suite& suite);

BuildPlan plan_java_launcher();

// For a folder that was built by those plans.
std::string main_class_in(const Files& built);
std::string class_path_in(const Files& built);

}  // namespace mazegrade
