// The parts of a compiled program's file.
#pragma once

#include <elf.h>

#include <string_view>
#include <vector>

namespace mazegrade {

// Any bytes will do. What they lack reads as zeros.
Elf64_Ehdr header_of(std::string_view program);

// Those that are loaded into memory. None if it is no ELF file.
std::vector<Elf64_Phdr> segments_of(std::string_view program);

// The names that it takes from shared libraries.
std::vector<std::string_view> imports_of(std::string_view program);

}  // namespace mazegrade
