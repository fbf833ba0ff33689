#include "compile/notes.hpp"

#include <unistd.h>

#include <chrono>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

fs::path shim_home() { return environment_value(shim_home_variable); }

void write_note(std::string_view kind, const Note& note) {
  const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
  std::string text;
  for (const std::string& word : note) text += word + '\0';
  try {
    write_file(shim_home() / formatted("{}.{:020}.{}", kind, now, getpid()), text);
  } catch (const HostError&) {
    return;
  }
}

std::vector<Note> notes_in(const Files& temporary_files, std::string_view kind, std::size_t least_words) {
  constexpr std::size_t most = 1000;
  std::vector<Note> notes;
  for (const auto& [name, file] : temporary_files) {
    if (!name.starts_with(std::string(kind) + '.') || notes.size() == most || file.content.size() > MiB)
      continue;
    const auto words = split(file.content, '\0');
    if (words.size() > least_words) notes.emplace_back(words.begin(), words.end() - 1);
  }
  return notes;
}

}  // namespace mazegrade
