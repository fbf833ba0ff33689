// Which shortcuts a call of the compiler allows. Any flag that is not known here allows none.
#pragma once

#include <string>
#include <vector>

#include "compile/shortcuts/standard_headers.hpp"

namespace mazegrade {

// Older versions of addr2line name the wrong file under DWARF 5.
inline constexpr std::string_view line_table_flags = "-gdwarf-4 -g1";

struct AllowedShortcuts {
  bool lean = false;  // No debug information, and a faster linker.
  // The compiler with the flags that a precompiled header must share. Empty if none may be used.
  std::string dialect{};
};

// The first of `arguments` is the compiler's name.
AllowedShortcuts shortcuts_for(const std::vector<std::string>& arguments);

PreprocessorFlags preprocessor_flags_in(const std::vector<std::string>& arguments);

bool is_source_name(std::string_view argument);
bool is_debug_flag(std::string_view argument);

}  // namespace mazegrade
