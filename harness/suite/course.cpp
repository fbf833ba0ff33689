#include "suite/course.hpp"

#include <unistd.h>

#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string fresh_secret() {
  std::string noise(32, '\0');
  checked(getentropy(noise.data(), noise.size()), "draw a random secret");
  return hash_of({noise}).substr(0, 32);
}

std::string with_course_settings(std::string_view built_in) {
  const std::string settings =
      replace_all(asset("harness/suite/assets/course-settings.yaml"), "{secret}", fresh_secret());
  std::string text = "# yaml-language-server: $schema=suite.schema.json\n";
  for (const std::string_view line : lines_of(built_in)) {
    text += line.starts_with("secret:") ? settings : std::string(line) + '\n';
  }
  return text;
}

}  // namespace

Files new_course_files(const Kind& kind) {
  Files files = assets_in(formatted("cases/{}", kind->name));
  std::erase_if(files, [](const auto& file) {
    return file.first.starts_with("starter/") || file.first == "assignment.yaml";
  });
  files["suite.yaml"].content = with_course_settings(files["suite.yaml"].content);
  files["suite.schema.json"].content = asset("cases/suite.schema.json");
  return files;
}

}  // namespace mazegrade
