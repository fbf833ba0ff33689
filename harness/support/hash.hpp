// SHA-256, in hexadecimal.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace mazegrade {

// Where one part ends and the next begins counts too.
std::string hash_of(std::initializer_list<std::string_view> parts);
std::string hash_of_files(const Files& files);

}  // namespace mazegrade
