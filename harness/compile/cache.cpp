#include "compile/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Compilation, folder, arguments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StandIn, lacking, used)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assembly, units, link)

namespace {

constexpr Bytes cache_limit = 2 * GiB;

std::atomic<bool> is_trusted = true;

fs::path make_cache_folder() {
  const fs::path chosen = environment_value("XDG_CACHE_HOME");
  const fs::path home = environment_value("HOME");
  if (chosen.empty() && home.empty()) return {};
  const fs::path folder = (chosen.empty() ? home / ".cache" : chosen) / "mazegrade";
  std::error_code unusable;
  fs::create_directories(folder, unusable);
  fs::permissions(folder, fs::perms::owner_all, unusable);
  return unusable ? fs::path() : fs::canonical(folder, unusable);
}

fs::path entry_for(const std::string& key) { return cache_folder() / "builds" / key; }

// CBOR, since files and logs may hold any bytes.
std::string encode(const Build& build) {
  nlohmann::json files = nlohmann::json::array();
  for (const auto& [name, file] : build.files) files.push_back({name, file.executable, file.content});
  std::string bytes;
  nlohmann::json::to_cbor({{"log", build.log},
                           {"files", std::move(files)},
                           {"compilations", build.compilations},
                           {"compiler", build.compiler},
                           {"stand_ins", build.stand_ins},
                           {"assembly", build.assembly}},
                          bytes);
  return bytes;
}

Build decode(std::string_view bytes) {
  const auto stored = nlohmann::json::from_cbor(bytes);
  Build build{.ok = true,
              .log = stored.at("log"),
              .compilations = stored.at("compilations"),
              .compiler = stored.at("compiler"),
              .stand_ins = stored.at("stand_ins"),
              .assembly = stored.at("assembly")};
  for (const auto& file : stored.at("files")) build.files[file.at(0)] = {file.at(2), file.at(1)};
  return build;
}

void trim_cache() {
  std::vector<std::tuple<time_t, Bytes, fs::path>> entries;
  std::error_code changed;
  fs::recursive_directory_iterator entry(cache_folder(), changed);
  for (; !changed && entry != end(entry); entry.increment(changed)) {
    struct stat status {};
    if (lstat(entry->path().c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
      entries.emplace_back(status.st_mtime, status.st_size, entry->path());
    }
  }
  std::ranges::sort(entries, std::greater{});
  Bytes total = 0;
  for (const auto& [used, size, path] : entries) {
    total += size;
    if (total > cache_limit) fs::remove(path, changed);
  }
}

}  // namespace

fs::path cache_folder() {
  static const fs::path folder = make_cache_folder();
  return folder;
}

void distrust_cache() { is_trusted = false; }

bool is_cache_trusted() { return is_trusted; }

std::optional<Build> load_build(const std::string& key) {
  if (cache_folder().empty() || !is_trusted) return std::nullopt;
  try {
    const std::string entry = read_file(entry_for(key));
    std::string_view body = entry;
    const std::string_view checksum = take_line(body);
    if (checksum != hash_of({key, body})) return std::nullopt;
    utimensat(AT_FDCWD, entry_for(key).c_str(), nullptr, 0);
    return decode(body);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void store_build(const std::string& key, const Build& build) {
  if (cache_folder().empty()) return;
  const std::string body = encode(build);
  try {
    replace_file(entry_for(key), hash_of({key, body}) + '\n' + body);
  } catch (const HostError&) {
    return;  // A full or read-only cache is no reason to stop grading.
  }
  note_cache_growth(body.size());
}

void note_cache_growth(Bytes added) {
  constexpr Bytes between_trims = cache_limit / 16;
  static std::atomic<Bytes> since_trim = between_trims;
  if ((since_trim += added) < between_trims) return;
  since_trim = 0;
  trim_cache();
}

}  // namespace mazegrade
