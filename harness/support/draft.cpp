#include "support/draft.hpp"

#include <unistd.h>

#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {

constexpr std::string_view draft_prefix = ".draft-";

void write_as_draft(const fs::path& path, std::string_view content,
                    void (*put_in_place)(const fs::path& draft, const fs::path& path)) {
  // Threads on two machines that share a folder can have one id, and can write one file.
  std::uint64_t noise = 0;
  checked(getentropy(&noise, sizeof noise), "draw a random name");
  const fs::path draft = path.parent_path() / formatted("{}{:x}", draft_prefix, noise);
  try {
    write_file(draft, content);
    put_in_place(draft, path);
  } catch (const HostError&) {
    unlink(draft.c_str());
    throw;
  }
}

bool is_draft_name(std::string_view name) {
  return name.starts_with(draft_prefix) &&
         name.find_first_not_of("0123456789abcdef", draft_prefix.size()) == std::string_view::npos;
}

}  // namespace mazegrade
