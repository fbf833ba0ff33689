#include "intake/output_folders.hpp"

#include <algorithm>

#include "intake/file_names.hpp"
#include "intake/gather.hpp"
#include "support/text.hpp"

namespace mazegrade {

void keep_output_folders(Files& files, const std::set<std::string>& folders, Repairs& repairs) {
  std::string text;
  for (const auto& [name, file] : files) {
    if (is_makefile(name)) text.append(file.content) += '\n';
  }
  // A folder that is there already would make a plain mkdir fail.
  if (contains(text, "mkdir")) return;
  std::ranges::replace_if(
      text,
      [](const char& letter) {
        return contains("\t\r\n=/", {&letter, 1});
      },
      ' ');
  std::set<std::string_view> words;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = *words.insert(rest.substr(0, rest.find(' '))).first;
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  for (const std::string& folder : folders) {
    const std::string name(base_name(folder));
    // make would take a folder with a target's name for that target, already made.
    const bool is_target = name == "Maze" || words.contains(name + ':');
    if (name.empty() || is_target || !words.contains(name) || is_taken(files, folder)) continue;
    files[folder + "/.keep"];
    repairs.note("kept the folder", folder + '/', "it is empty, but the makefile names it");
  }
}

}  // namespace mazegrade
