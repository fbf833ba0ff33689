#include "subject/place.hpp"

#include <algorithm>
#include <charconv>

#include "subject/files.hpp"
#include "support/format.hpp"

namespace mazegrade {

std::optional<Finding> finding_at(std::string_view place, std::string message, const Subject& subject) {
  int line = 0;
  for (auto colon = place.rfind(':'); colon != std::string_view::npos; colon = place.rfind(':')) {
    if (std::from_chars(place.data() + colon + 1, place.data() + place.size(), line).ec != std::errc()) break;
    place = place.substr(0, colon);
  }
  std::string file = own_file(place, subject);
  if (file.empty()) return std::nullopt;
  return Finding{std::move(file), line, std::move(message)};
}

Finding innermost_of(const std::vector<Finding>& frames) {
  Finding site = frames.front();
  if (frames.size() > 1 && frames[1].file != site.file)
    site.message += formatted("; it is called from {}:{}", frames[1].file, frames[1].line);
  return site;
}

Finding most_repeated_of(const std::vector<Finding>& frames) {
  return std::ranges::max(frames, {}, [&](const Finding& frame) {
    return std::ranges::count_if(
        frames, [&](const Finding& one) { return one.file == frame.file && one.line == frame.line; });
  });
}

}  // namespace mazegrade
