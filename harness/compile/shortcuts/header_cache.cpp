#include "compile/shortcuts/header_cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <set>

#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

std::string suffix_of(std::string_view content) { return formatted("-{:.16}.gch", hash_of({content})); }

}  // namespace

fs::path precompiled_folder(const Containment& containment) {
  if (containment.kind == ContainmentKind::user_id || cache_folder().empty() || !is_cache_trusted())
    return {};
  static const fs::path folder = [&] {
    std::error_code unusable;
    // The C library's headers are upgraded apart from the compiler.
    const auto upgraded = fs::last_write_time("/usr/include", unusable).time_since_epoch().count();
    const std::string id = hash_of({toolchain_of(containment).id, std::to_string(upgraded), program_id()});
    fs::path path = cache_folder() / "headers" / id.substr(0, 16);
    fs::create_directories(path, unusable);
    return unusable ? fs::path() : path;
  }();
  return folder;
}

fs::path store_precompiled(const std::string& stem, std::string_view content,
                           const Containment& containment) {
  fs::path file = precompiled_folder(containment) / (stem + suffix_of(content));
  replace_file(file, content);
  note_cache_growth(content.size());
  return file;
}

bool is_sound(const fs::path& file) {
  static std::mutex mutex;
  static std::set<fs::path> sound;
  const std::scoped_lock lock(mutex);
  if (sound.contains(file)) return true;
  try {
    if (file.native().ends_with(suffix_of(read_file(file)))) {
      utimensat(AT_FDCWD, file.c_str(), nullptr, 0);
      return sound.insert(file).second;
    }
  } catch (const InputError&) {
    return false;
  }
  unlink(file.c_str());
  return false;
}

// The count is the size of a file.
bool has_been_wanted_enough(const std::string& stem, const Containment& containment) {
  constexpr off_t enough = 3;
  if (precompiled_folder(containment).empty()) return false;
  const fs::path path = precompiled_folder(containment) / ("wanted-" + stem);
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  return file && write(file.get(), "+", 1) == 1 && lseek(file.get(), 0, SEEK_CUR) >= enough &&
         unlink(path.c_str()) == 0;
}

fs::path precompiled_on_demand(const std::string& key, const Containment& containment,
                               const std::function<std::string()>& make) {
  const std::string stem = hash_of({key}).substr(0, 16);
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(precompiled_folder(containment), unreadable)) {
    if (entry.path().filename().native().starts_with(stem) && entry.path().extension() == ".gch" &&
        is_sound(entry))
      return entry;
  }
  static std::mutex mutex;
  static std::set<std::string> tried;
  const auto is_first_try = [&] {
    const std::scoped_lock lock(mutex);
    return tried.insert(stem).second;
  };
  if (!has_been_wanted_enough(stem, containment) || !is_first_try()) return {};
  try {
    const std::string content = make();
    return content.empty() ? fs::path() : store_precompiled(stem, content, containment);
  } catch (const HostError&) {
    return {};
  }
}

}  // namespace mazegrade
