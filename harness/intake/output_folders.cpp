#include "intake/output_folders.hpp"

#include "intake/file_names.hpp"
#include "intake/gather.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {

void keep_output_folders(Files& files, const std::set<std::string>& folders, Repairs& repairs) {
  std::string text;
  for (const auto& [name, file] : files) {
    if (is_makefile(name)) text.append(file.content) += '\n';
  }
  // A folder that is there already would make a plain mkdir fail.
  if (contains(text, "mkdir")) return;
  std::set<std::string_view> words;
  for (std::string_view rest = text; !rest.empty();) words.insert(take_word(rest, " \t\r\n=/"));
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
