#include "feedback/failed_build.hpp"

#include "support/words.hpp"

namespace mazegrade {

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

Finding at_place_of(std::string_view line, const FailedBuild& failure, std::string message) {
  Finding finding{.message = std::move(message)};
  const std::string file = fs::path(line.substr(0, line.find(':'))).lexically_normal();
  if (!failure.sources.contains(file) || failure.suite.provided.contains(file)) return finding;
  finding.line = number_in<int>(between(line, ":", ":")).value_or(0);
  finding.file = file;
  return finding;
}

}  // namespace mazegrade
