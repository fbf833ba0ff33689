#include "subject/place.hpp"

#include <charconv>

#include "subject/files.hpp"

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

}  // namespace mazegrade
