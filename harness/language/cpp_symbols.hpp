// The names of C++ functions, as nm and addr2line print them.
#pragma once

#include <string>
#include <string_view>

namespace mazegrade {

// Less its scope, its types and its parameters. A lambda goes by the function that it stands in. Empty where
// that is not told, and for what sets up global variables.
std::string function_name(std::string_view symbol);

bool is_lambda(std::string_view symbol);

}  // namespace mazegrade
