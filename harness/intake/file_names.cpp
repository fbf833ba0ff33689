#include "intake/file_names.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool is_clutter(std::string_view name) {
  return name.starts_with("._") || name.ends_with(".dSYM") || is_left_by_tools(name) ||
         is_among(name, {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".hg", ".svn", ".idea",
                         ".vs", ".vscode", ".cache"});
}

}  // namespace

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view first_part(std::string_view path) { return path.substr(0, path.find('/')); }

std::string_view after_first_part(std::string_view path) {
  return path.substr(std::min(first_part(path).size() + 1, path.size()));
}

std::string_view parent_of(std::string_view folder) { return folder_of(folder.substr(0, folder.size() - 1)); }

std::string shared_folder(const std::string& first, const std::string& last) {
  return std::string(folder_of(std::string(first.begin(), std::ranges::mismatch(first, last).in1)));
}

std::optional<std::string> inside_path(std::string_view path) {
  if (path.starts_with('/') || path.find('\0') != std::string_view::npos) return std::nullopt;
  std::string inside;
  for (const std::string_view part : split(path, '/')) {
    if (part == "..") return std::nullopt;
    if (!part.empty() && part != ".") inside.append(inside.empty() ? "" : "/").append(part);
  }
  return inside;
}

bool is_archive(std::string_view path) {
  return is_readable_archive(path) || is_split_archive(path) ||
         has_extension(path, {"gz",  "bz2", "xz",   "zst", "lz",   "lz4", "lzma", "lzo", "br",
                              "z",   "tlz", "zipx", "cab", "cpio", "wim", "xar",  "iso", "dmg",
                              "aar", "lzh", "arj",  "ace", "alz",  "sit", "sitx"});
}

// Canvas may have made hw.tar-1.gz of hw.tar.gz.
bool is_readable_archive(std::string_view path) {
  return has_extension(path, {"zip", "tar", "tgz", "tbz", "tbz2", "txz", "tzst", "7z", "rar"}) ||
         (has_extension(path, {"gz", "bz2", "xz", "zst"}) && contains(lower_case(base_name(path)), ".tar"));
}

bool is_split_archive(std::string_view path) {
  const std::string name = lower_case(path);
  return std::ranges::any_of(std::array{".z01", ".r00", ".zip.001", ".7z.001", ".part1.rar", ".part01.rar"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

std::string_view clutter_in(std::string_view path) {
  for (const std::string_view part : split(path, '/')) {
    if (is_clutter(part)) return path.substr(0, part.data() + part.size() - path.data());
  }
  return {};
}

}  // namespace mazegrade
