#include "model/build_log.hpp"

#include <algorithm>
#include <array>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool tells_of_error(std::string_view line) {
  constexpr std::array signs{"error:", "undefined reference", "multiple definition", "***"};
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(line, sign); });
}

// Where the lines that lead up to the first error start. Zero if there is no error.
std::size_t start_of_errors(std::string_view log) {
  constexpr std::ptrdiff_t lines_before = 6;
  constexpr std::ptrdiff_t bytes_before = 1500;
  const std::vector<std::string_view> lines = lines_of(log);
  const auto error = std::ranges::find_if(lines, tells_of_error);
  if (error == lines.end()) return 0;
  const auto start = std::find_if(lines.begin(), error, [&](const std::string_view& line) {
    return &*error - &line <= lines_before && error->data() - line.data() <= bytes_before;
  });
  return start->data() - log.data();
}

// make, make[1], or a shell or its script.
bool is_runner(std::string_view name) {
  name = name.substr(0, name.find('['));
  return name.ends_with("make") || name.ends_with("sh") || name.starts_with("./");
}

}  // namespace

std::string build_failure_of(const BuildResult& build) {
  return build.refused ? "the files could not be taken in" : "the build failed";
}

std::string kept_part_of(std::string_view log, bool built) {
  constexpr std::size_t lines = 100;
  constexpr std::size_t bytes = 10'000;
  const std::size_t start = built ? 0 : start_of_errors(log);
  if (start == 0) return clip(log, 2 * lines, 2 * bytes);
  return clip(log.substr(0, start), lines, bytes) + clip(log.substr(start), lines, bytes);
}

std::string first_errors(std::string_view log) {
  const std::size_t start = start_of_errors(log);
  const auto earlier = std::ranges::count(log.substr(0, start), '\n');
  const std::string gap = start == 0 ? "" : formatted("[{} left out]\n", count_of(earlier, "earlier line"));
  return gap + clip(log.substr(start), 30, 6000);
}

// make says "make: g++: No such file or directory", and a shell "sh: 1: g++: not found".
std::vector<std::string_view> commands_not_found(std::string_view log) {
  std::vector<std::string_view> commands;
  for (const std::string_view line : lines_of(log)) {
    const auto parts = split(line, ':');
    if (parts.size() < 3 || !is_runner(parts.front())) continue;
    const std::string complaint = lower_case(parts.back());
    if (complaint.ends_with("not found") || contains(complaint, "no such file"))
      commands.push_back(trim(parts[parts.size() - 2]));
  }
  return commands;
}

}  // namespace mazegrade
