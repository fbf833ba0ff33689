#include "support/version.hpp"

#include <link.h>

#include <cerrno>
#include <span>

#include "support/text.hpp"

namespace mazegrade {

std::string_view version() { return MAZEGRADE_VERSION; }

// The program's notes, among which the linker has put a hash of all its code and data.
std::string program_id() {
  std::string notes;
  const auto find_notes = [](dl_phdr_info* program, std::size_t, void* found) {
    for (const auto& segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
      if (segment.p_type != PT_NOTE) continue;
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      const auto* start = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
      static_cast<std::string*>(found)->append(start, segment.p_memsz);
    }
    return 1;
  };
  dl_iterate_phdr(find_notes, &notes);
  return notes;
}

std::string program_word() { return shell_word(program_invocation_name); }

bool is_self_contained() { return MAZEGRADE_IS_STATIC != 0; }

}  // namespace mazegrade
