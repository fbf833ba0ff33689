#include "run/elf.hpp"

#include <algorithm>

namespace mazegrade {
namespace {

template <class Record>
Record record_at(std::string_view bytes, std::size_t offset) {
  Record record{};
  if (offset < bytes.size()) bytes.copy(reinterpret_cast<char*>(&record), sizeof record, offset);
  return record;
}

}  // namespace

Elf64_Ehdr header_of(std::string_view program) { return record_at<Elf64_Ehdr>(program, 0); }

std::vector<Elf64_Phdr> segments_of(std::string_view program) {
  if (!program.starts_with(ELFMAG)) return {};
  const Elf64_Ehdr header = header_of(program);
  std::vector<Elf64_Phdr> segments;
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    const auto segment = record_at<Elf64_Phdr>(program, header.e_phoff + index * sizeof(Elf64_Phdr));
    if (segment.p_type == PT_LOAD) segments.push_back(segment);
  }
  return segments;
}

void repeat_page(std::string& program, std::size_t offset) {
  const Elf64_Ehdr header = header_of(program);
  const std::size_t page = offset - offset % elf_page_size;
  program.resize(std::max(program.size(), page + elf_page_size));
  program.insert(page, program, page, elf_page_size);
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    const std::size_t at = header.e_phoff + index * sizeof(Elf64_Phdr);
    auto segment = record_at<Elf64_Phdr>(program, at);
    if (segment.p_offset < offset) continue;
    segment.p_offset += elf_page_size;
    program.replace(at, sizeof segment, reinterpret_cast<const char*>(&segment), sizeof segment);
  }
}

std::vector<std::string_view> imports_of(std::string_view program) {
  const Elf64_Ehdr header = header_of(program);
  const auto section = [&](std::size_t index) {
    return record_at<Elf64_Shdr>(program, header.e_shoff + index * sizeof(Elf64_Shdr));
  };
  const auto bytes_of = [&](const Elf64_Shdr& part) {
    return program.substr(std::min<std::size_t>(part.sh_offset, program.size()), part.sh_size);
  };
  std::size_t index = 0;
  while (index < header.e_shnum && section(index).sh_type != SHT_DYNSYM) ++index;
  if (index == header.e_shnum) return {};
  const std::string_view symbols = bytes_of(section(index));
  const std::string_view names = bytes_of(section(section(index).sh_link));
  std::vector<std::string_view> imports;
  for (std::size_t at = sizeof(Elf64_Sym); at < symbols.size(); at += sizeof(Elf64_Sym)) {
    const auto symbol = record_at<Elf64_Sym>(symbols, at);
    if (symbol.st_shndx == SHN_UNDEF && symbol.st_name < names.size())
      imports.push_back(names.substr(symbol.st_name, names.find('\0', symbol.st_name) - symbol.st_name));
  }
  return imports;
}

}  // namespace mazegrade
