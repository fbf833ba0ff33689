#include "intake/loose_files.hpp"

#include <algorithm>
#include <set>

#include "intake/file_names.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {

bool stand_alone(const Files& loose, const Files& packed) {
  if (!holds(loose, is_build_file) || !holds(loose, is_own_source)) return false;
  std::set<std::string, std::less<>> only_packed;
  for (const auto& [name, file] : packed) {
    if (is_own_source(name)) only_packed.emplace(base_name(name));
  }
  for (const auto& [name, file] : loose) only_packed.erase(std::string(base_name(name)));
  const auto names_one = [&](std::string_view line) {
    return std::ranges::any_of(words_of(line, " \t\r=/:\""), [&](std::string_view word) {
      return only_packed.contains(word) ||
             (word.ends_with(".o") && only_packed.contains(fs::path(word).replace_extension("cpp").native()));
    });
  };
  // A makefile also names what its other targets need, so it counts only where there is nothing to compile.
  const bool has_unit =
      holds(loose, [](std::string_view name) { return is_own_source(name) && !is_header(name); });
  return std::ranges::none_of(loose, [&](const auto& file) {
    const bool is_telling = !has_unit && is_build_file(file.first);
    if (!is_telling && !is_source(file.first)) return false;
    return std::ranges::any_of(lines_of(file.second.content), [&](std::string_view line) {
      return (is_telling ? !trim(line).starts_with('#') : trim(line).starts_with("#include")) &&
             names_one(line);
    });
  });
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
