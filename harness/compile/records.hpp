// Strings of any bytes, one after another, as "LENGTH:BYTES".
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "compile/build.hpp"

namespace mazegrade {

void append_fields(std::string& record, std::initializer_list<std::string_view> fields);

// A damaged record gives wrong fields and then ends; it is never read out of bounds.
std::string_view take_field(std::string_view& record);

std::string to_record(const Compilation& compilation);
std::vector<Compilation> compilations_in(std::string_view records);

}  // namespace mazegrade
