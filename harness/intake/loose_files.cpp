#include "intake/loose_files.hpp"

#include <algorithm>
#include <set>

#include "intake/file_names.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Names = std::set<std::string, std::less<>>;

// An object file stands for its source.
bool mentions(std::string_view line, const Names& sources) {
  return std::ranges::any_of(words_of(line, " \t\r=/:\""), [&](std::string_view word) {
    return sources.contains(word) ||
           (word.ends_with(".o") && sources.contains(fs::path(word).replace_extension("cpp").native()));
  });
}

bool is_own_unit(std::string_view path) { return is_own_source(path) && !is_header(path); }

}  // namespace

bool stand_alone(const Files& loose, const Files& packed) {
  if (!holds(loose, is_build_file) || !holds(loose, is_own_source)) return false;
  Names only_packed;
  for (const auto& [name, file] : packed) {
    if (is_own_source(name)) only_packed.emplace(base_name(name));
  }
  for (const auto& [name, file] : loose) only_packed.erase(std::string(base_name(name)));
  // A makefile also names what its other targets need, so it counts only where there is nothing to compile.
  const bool has_unit = holds(loose, is_own_unit);
  for (const auto& [name, file] : loose) {
    const bool has_rules = !has_unit && is_build_file(name);
    if (!has_rules && !is_source(name)) continue;
    for (const std::string_view line : lines_of(file.content)) {
      const bool counts = has_rules ? !trim(line).starts_with('#') : trim(line).starts_with("#include");
      if (counts && mentions(line, only_packed)) return false;
    }
  }
  return true;
}

Files lined_up(Files packed, const Files& loose, const std::string& place) {
  if (packed.empty()) return packed;
  const std::string wrapper = shared_folder(packed.begin()->first, packed.rbegin()->first);
  bool needs_makefile = false;
  for (const char* name : makefile_names) {
    const auto makefile = loose.find(place + name);
    if (makefile == loose.end()) continue;
    if (contains(makefile->second.content, first_part(wrapper))) return packed;
    needs_makefile = !holds(packed, is_makefile);
  }
  const auto is_mended = [&](const auto& file) {
    return is_own_source(file.first) && loose.contains(place + file.first.substr(wrapper.size()));
  };
  return needs_makefile || std::ranges::any_of(packed, is_mended) ? files_below(packed, wrapper) : packed;
}

}  // namespace mazegrade
