#include "sandbox/command.hpp"

#include <unistd.h>

#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {

std::vector<std::string> arguments_for(std::string_view command) {
  std::vector<std::string> words;
  for (const std::string_view word : words_of(trim(command), " ")) {
    const bool needs_shell = shell_word(word) != word ||
                             (words.empty() && (contains(word, "=") || word == "exec" || word == "exit"));
    if (needs_shell) return {"/bin/sh", "-c", std::string(command)};
    words.emplace_back(word);
  }
  if (words.empty()) return {"/bin/sh", "-c", ""};
  return words;
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

fs::path find_on_path(std::string_view name, std::string_view path) {
  for (const std::string_view folder : split(path, ':')) {
    fs::path candidate = fs::path(folder) / name;
    std::error_code unreachable;
    if (candidate.is_absolute() && access(candidate.c_str(), X_OK) == 0 &&
        fs::is_regular_file(candidate, unreachable)) {
      return candidate;
    }
  }
  return {};
}

std::string_view variable_in(const Containment& containment, std::string_view name) {
  for (const std::string_view setting : containment.environment) {
    if (setting.substr(0, setting.find('=')) == name) return setting.substr(name.size() + 1);
  }
  return {};
}

fs::path find_tool(std::string_view name, const Containment& containment) {
  return find_on_path(name, variable_in(containment, "PATH"));
}

}  // namespace mazegrade
