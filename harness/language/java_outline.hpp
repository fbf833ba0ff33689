// The package, classes and main methods of a Java source: enough to tell javac where to look. The file need
// not compile.
#pragma once

#include <string>
#include <string_view>

#include "language/sources.hpp"

namespace mazegrade {

struct JavaOutline {
  std::string package{};
  SourceOutline source{};  // It declares its top-level classes.
};

JavaOutline outline_of_java(const std::string& file, std::string_view text);

}  // namespace mazegrade
