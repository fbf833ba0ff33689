#include "results/storage.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "support/descriptor.hpp"
#include "support/draft.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t checksum_size = 16;

}  // namespace

// Some file systems cannot sync, and say so with EINVAL.
void sync_path(const fs::path& path) {
  const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), "open " + path.native()));
  if (fsync(file.get()) < 0 && errno != EINVAL) checked(-1, "write " + path.native());
}

void save_file(const fs::path& path, std::string_view content) {
  if (read_or_nothing(path) == content) return;
  write_as_draft(path, content, [](const fs::path& draft, const fs::path& target) {
    sync_path(draft);
    move_file(draft, target);
  });
}

void move_file(const fs::path& from, const fs::path& to) {
  std::error_code reported_by_rename;
  fs::create_directories(to.parent_path(), reported_by_rename);
  checked(std::rename(from.c_str(), to.c_str()), "write " + to.native());
  sync_path(to.parent_path());
}

std::string read_or_nothing(const fs::path& path) try {
  std::error_code absent;
  return fs::is_regular_file(path, absent) ? read_file(path) : "";
} catch (const InputError&) {
  return "";
}

void remove_drafts(const fs::path& folder, bool at_any_depth) {
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    if (is_draft_name(entry.path().filename().native())) {
      remove_tree(entry.path());
    } else if (at_any_depth && !entry.is_symlink() && entry.is_directory()) {
      remove_drafts(entry.path(), true);
    }
  }
}

std::string with_checksum(std::string_view content) {
  return formatted("{} {}", hash_of({content}).substr(0, checksum_size), content);
}

std::optional<std::string_view> verified(std::string_view stored) {
  if (stored.size() <= checksum_size) return std::nullopt;
  const std::string_view content = stored.substr(checksum_size + 1);
  if (!hash_of({content}).starts_with(stored.substr(0, checksum_size))) return std::nullopt;
  return content;
}

}  // namespace mazegrade
