// Templates of source code. Mustache would leave a blank line for each section that it skips, and has no
// "and" or "or".
//
//   $name              A value. `$` before anything but a letter stands for itself.
//   `CONDITION:text`   The text, if the condition holds. A line that this leaves blank is dropped.
//   % if CONDITION     Whole lines, up to `% elif CONDITION`, `% else` or `% end`.
//   % each LIST        Whole lines up to `% end`, for each item, whose values hide those outside.
//   % use PART         The template parts/PART.in, as far in as the `%` stands.
//
// A condition is names, joined by `not`, `and` and `or`. A name holds if its text or list is not empty.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace mazegrade {

struct TemplateValue;
using View = std::map<std::string, TemplateValue, std::less<>>;

struct TemplateValue {
  TemplateValue() = default;
  TemplateValue(bool holds) : text(holds ? "true" : "") {}
  TemplateValue(int number) : text(std::to_string(number)) {}
  TemplateValue(const char* words) : text(words) {}
  TemplateValue(std::string words) : text(std::move(words)) {}
  TemplateValue(std::vector<View> list) : items(std::move(list)) {}

  std::string text{};
  std::vector<View> items{};
};

// Throws HostError for a name that `view` lacks.
std::string rendered(const Files& templates, const std::string& name, const View& view);

}  // namespace mazegrade
