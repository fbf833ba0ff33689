#include "subject/script.hpp"

#include <fnmatch.h>

#include "subject/files.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// As a shell would, for a word such as *.cpp.
void add_expanded(Compilation& step, const std::string& word, const Files& sources) {
  const std::size_t before = step.arguments.size();
  if (contains(word, "*")) {
    const std::string pattern = path_from(step.folder, word);
    for (const auto& [name, file] : sources) {
      if (fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME | FNM_PERIOD) == 0)
        step.arguments.push_back(fs::path(name).lexically_relative(step.folder));
    }
  }
  if (step.arguments.size() == before) step.arguments.push_back(word);
}

}  // namespace

std::vector<Compilation> steps_in(std::string script, const Files& sources) {
  script = replace_all(script, "\\\n", " ");
  for (const char* end : {"&&", "|", " 2>", ">"}) script = replace_all(script, end, ";");
  std::erase_if(script, [](char letter) { return letter == '"' || letter == '\''; });
  std::vector<Compilation> steps;
  for (const std::string_view line : lines_of(script)) {
    std::string folder = ".";
    for (const std::string_view command : split(line, ';')) {
      const auto words = words_of(command, " \t\r");
      if (words.empty()) continue;
      if (words.size() == 2 && words[0] == "cd" && !words[1].starts_with('/'))
        folder = path_from(folder, words[1]);
      Compilation& step = steps.emplace_back(Compilation{folder});
      for (const std::string_view word : words) add_expanded(step, std::string(word), sources);
    }
  }
  return steps;
}

}  // namespace mazegrade
