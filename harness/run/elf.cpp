#include "run/elf.hpp"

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

}  // namespace mazegrade
