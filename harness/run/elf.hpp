// The parts of a compiled program's file.
#pragma once

#include <elf.h>

#include <string>
#include <string_view>
#include <vector>

namespace mazegrade {

inline constexpr std::size_t elf_page_size = 4096;

// Any bytes will do. What they lack reads as zeros.
Elf64_Ehdr header_of(std::string_view program);

// Those that are loaded into memory. None if it is no ELF file.
std::vector<Elf64_Phdr> segments_of(std::string_view program);

// Puts a copy of the page around `offset` after it, from which the segments that start at `offset` or later
// are then loaded.
void repeat_page(std::string& program, std::size_t offset);

// The names that it takes from shared libraries.
std::vector<std::string_view> imports_of(std::string_view program);

}  // namespace mazegrade
