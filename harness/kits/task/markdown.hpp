// Pieces of Markdown in which any text stands for itself.
#pragma once

#include <string>
#include <vector>

#include "assignment/pattern.hpp"

namespace mazegrade::markdown {

std::string code(std::string_view text);
std::string block(std::string_view lines);
std::string row(std::string_view first, std::string_view second);

// "a, b or c".
std::string listed(std::vector<std::string> items, std::string_view last_word);

// Its sentences joined, with a blank line after them. Empty ones are left out.
std::string paragraph(const std::vector<std::string>& sentences);

// With each field in angle brackets, as in "(<row>, <column>)".
std::string form_of(const Pattern& line);
std::string block_of(const Patterns& lines);

// A table of what the fields of `lines` stand for. Empty if they have none.
std::string glossary_of(const Patterns& lines);

}  // namespace mazegrade::markdown
