#include "intake/repairs.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

void Repairs::note(std::string_view action, std::string_view name, std::string_view reason) {
  auto line = std::ranges::find_if(
      lines_, [&](const Line& known) { return known.action == action && known.reason == reason; });
  if (line == lines_.end()) line = lines_.insert(line, {std::string(action), std::string(reason)});
  line->names.emplace(name.substr(0, 300));
}

void Repairs::add(const Repairs& more) {
  for (const Line& line : more.lines_) {
    for (const std::string& name : line.names) note(line.action, name, line.reason);
  }
}

std::vector<std::string> Repairs::lines() const {
  constexpr std::ptrdiff_t most_names = 30;
  std::vector<std::string> lines;
  for (const auto& [action, reason, names] : lines_) {
    const std::ptrdiff_t shown = std::min(std::ssize(names), most_names);
    std::string line = action + ' ' + join({names.begin(), std::next(names.begin(), shown)}, ", ");
    if (shown < std::ssize(names)) line += formatted(" and {} more", std::ssize(names) - shown);
    if (!reason.empty()) line.append(": ").append(reason);
    lines.push_back(printable_line(line));
  }
  return lines;
}

}  // namespace mazegrade
