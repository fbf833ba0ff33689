#include "intake/loose_files.hpp"

#include <algorithm>
#include <set>

#include "intake/file_names.hpp"
#include "support/words.hpp"

namespace mazegrade {

bool stand_alone(const Files& loose, const Files& packed) {
  if (!holds(loose, is_build_file) || !holds(loose, is_own_source)) return false;
  std::set<std::string, std::less<>> only_packed;
  for (const auto& [name, file] : packed) {
    if (is_own_source(name)) only_packed.emplace(base_name(name));
  }
  for (const auto& [name, file] : loose) only_packed.erase(std::string(base_name(name)));
  for (const auto& [name, file] : loose) {
    if (!is_source(name) && !is_build_file(name)) continue;
    for (std::string_view rest = file.content; !rest.empty();) {
      std::string word(take_word(rest, " \t\r\n=/:\""));
      if (word.ends_with(".o")) word.replace(word.size() - 1, 1, "cpp");
      if (only_packed.contains(word)) return false;
    }
  }
  return true;
}

Files lined_up(Files packed, const Files& loose, const std::string& place) {
  const auto makefile =
      std::ranges::find_if(packed, [](const auto& file) { return is_makefile(file.first); });
  if (makefile == packed.end()) return packed;
  const std::string wrapper(folder_of(makefile->first));
  const auto is_wrapped = [&](const auto& file) { return file.first.starts_with(wrapper); };
  const auto is_mended = [&](const auto& file) {
    return is_own_source(file.first) && loose.contains(place + file.first.substr(wrapper.size()));
  };
  if (!std::ranges::all_of(packed, is_wrapped) || std::ranges::none_of(packed, is_mended)) return packed;
  return files_below(packed, wrapper);
}

}  // namespace mazegrade
