// HTML from Mustache templates.
#pragma once

#include <string>
#include <string_view>

#include "report/json_value.hpp"

namespace mazegrade {

// Fills the template that is the asset `name`. {{x}} is escaped and printable(); {{{x}}} is for markup that
// came from here. An empty text, an empty list and null are all false. Numbers are as number_text() has them.
std::string fill_template(std::string_view name, const JsonValue& data);

// As {{x}} has it, for markup that is too fine-grained for a template.
std::string html_text(std::string_view text);

// A whole page that needs no other file, with assets/page.css, what figures need, and then `style`.
std::string html_page(std::string_view title, std::string body, std::string_view style = "",
                      std::string_view script = "");

}  // namespace mazegrade
