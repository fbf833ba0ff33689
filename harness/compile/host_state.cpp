#include "compile/host_state.hpp"

#include <sys/stat.h>

#include <set>

#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade {
namespace {

// Deep enough for /usr/include/boost/graph, whose time moves when a header is put in it.
constexpr int levels = 3;

void describe(const fs::path& path, int levels_left, std::string& facts) {
  constexpr std::size_t most_entries = 10'000;  // A store such as Nix's shows every change in its own time.
  struct stat status {};
  if (lstat(path.c_str(), &status) < 0) return;
  facts += formatted("{} {} {}\n", path.native(), status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
  if (!S_ISDIR(status.st_mode) || levels_left == 0) return;
  std::set<std::string> entries;
  std::error_code unreadable;
  for (fs::directory_iterator entry(path, unreadable); !unreadable && entry != end(entry);
       entry.increment(unreadable)) {
    if (entries.insert(entry->path()); entries.size() > most_entries) return;
  }
  for (const std::string& entry : entries) describe(entry, levels_left - 1, facts);
}

std::string examine_host(const Containment& containment) {
  std::string facts(name_of(containment.kind));
  for (const std::string& setting : containment.environment) facts += setting + '\n';
  for (const fs::path& path : containment.readable) {
    if (!is_within(path, "/sys") && !is_within(path, "/proc")) describe(path, levels, facts);
  }
  return hash_of({facts});
}

}  // namespace

const std::string& host_state(const Containment& containment) {
  static const std::string state = examine_host(containment);
  return state;
}

}  // namespace mazegrade
