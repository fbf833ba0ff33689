#include "compile/shortcuts/precompiled.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <map>
#include <mutex>
#include <set>

#include "compile/cache.hpp"
#include "compile/shortcuts/demand.hpp"
#include "compile/shortcuts/flags.hpp"
#include "compile/toolchain.hpp"
#include "sandbox/box.hpp"
#include "sandbox/command.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

std::atomic<std::size_t> expected_builds = 0;

// A file is named DIALECT-HEADERS-CHECKSUM.gch.
std::string prefix_of(const std::string& dialect) { return hash_of({dialect}).substr(0, 16) + '-'; }

std::string suffix_of(std::string_view content) { return formatted("-{:.16}.gch", hash_of({content})); }

HeaderSet headers_in(std::string_view name) {
  HeaderSet headers = 0;
  std::from_chars(name.data() + name.find('-') + 1, name.data() + name.size(), headers, 16);
  return headers;
}

bool is_sound(const fs::path& file) {
  try {
    if (file.native().ends_with(suffix_of(read_file(file)))) {
      utimensat(AT_FDCWD, file.c_str(), nullptr, 0);
      return true;
    }
  } catch (const InputError&) {
    return false;
  }
  unlink(file.c_str());
  return false;
}

void precompile(const HeaderRequest& request, const Containment& containment) {
  Box box(containment, {{"standard.hpp", {include_lines(request.headers)}}});
  // g++ takes a header that was made with -pedantic for a source without it, and not the other way round.
  const Outcome outcome = box.run({.arguments = arguments_for(request.dialect + " -pedantic standard.hpp"),
                                   .limits = tool_limits(60),
                                   .merge_errors = true});
  if (!outcome.succeeded() || !outcome.output.empty()) return;
  const std::string content = read_file(box.folder() / "standard.hpp.gch");
  const std::string name =
      formatted("{}{:x}{}", prefix_of(request.dialect), request.headers, suffix_of(content));
  replace_file(precompiled_folder(containment) / name, content);
  note_cache_growth(content.size());
}

bool is_dialect(const std::string& dialect) {
  const auto words = split(dialect, ' ');
  return shell_word(words.front()) == words.front() &&
         shortcuts_for({words.begin(), words.end()}).dialect == dialect;
}

}  // namespace

fs::path precompiled_folder(const Containment& containment) {
  if (containment.barrier == Barrier::user_id || cache_folder().empty() || !is_cache_trusted()) return {};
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

std::string best_precompiled(const fs::path& folder, const HeaderRequest& request) {
  const std::string prefix = prefix_of(request.dialect);
  std::string best;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(prefix) || !includes_all(request.headers, headers_in(name))) continue;
    if (weight_of(headers_in(name)) > weight_of(headers_in(best))) best = name;
  }
  return best;
}

bool were_sound(const std::vector<HeaderRequest>& requests, const Containment& containment) {
  static std::mutex mutex;
  static std::set<fs::path> sound;
  const std::scoped_lock lock(mutex);
  return std::ranges::all_of(requests, [&](const HeaderRequest& request) {
    const fs::path file = precompiled_folder(containment) / fs::path(request.used).filename();
    return request.used.empty() || sound.contains(file) || (is_sound(file) && sound.insert(file).second);
  });
}

void expect_builds(std::size_t count) { expected_builds = count; }

void consider_precompiling(const std::vector<HeaderRequest>& requests, const Containment& containment) {
  // The first few builds say little about the rest.
  constexpr std::size_t caution = 10;
  static std::mutex mutex;
  static std::map<std::string, Demand> demands;
  static std::size_t builds = 0;
  const fs::path folder = precompiled_folder(containment);
  std::unique_lock lock(mutex);
  if (++builds >= expected_builds || folder.empty()) return;
  const double repeats =
      static_cast<double>(expected_builds - builds) / static_cast<double>(builds + caution);
  HeaderRequest chosen;
  for (const HeaderRequest& request : requests) {
    if (!is_dialect(request.dialect)) continue;
    Demand& demand = demands[request.dialect];
    demand.note(request.headers, headers_in(best_precompiled(folder, request)), builds);
    if (chosen.headers == 0) chosen = {request.dialect, demand.take_best(repeats)};
  }
  lock.unlock();
  try {
    if (chosen.headers != 0) precompile(chosen, containment);
  } catch (const HostError&) {
    return;  // Builds do without it.
  }
}

}  // namespace mazegrade
