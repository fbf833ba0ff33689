// Small operations on text.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mazegrade {

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string lower_case(std::string_view text);
bool contains(std::string_view text, std::string_view part);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Takes the first line off `text`, and returns it without its LF or CRLF.
std::string_view take_line(std::string_view& text);
std::vector<std::string_view> lines_of(std::string_view text);

std::string with_plain_newlines(std::string_view text);  // LF, in place of CRLF and CR.
std::string one_line(std::string_view text);             // Trimmed, with a space for each newline.
std::string indented(std::string_view text, std::string_view margin);

// "1 move", "2 moves".
std::string count_of(std::integral auto count, std::string_view noun) {
  return (std::to_string(count) + ' ').append(noun).append(count == 1 ? "" : "s");
}

// Valid UTF-8 that is inert in a terminal and legal in XML. Newlines and tabs stay; other control characters,
// those that reorder text, and stray bytes become escapes such as \x1b.
std::string printable(std::string_view bytes);

// The same with newlines and tabs escaped too, for a name that someone else chose.
std::string printable_line(std::string_view name);

// The start of `text`, with a last line that says so if anything was cut.
std::string clip(std::string_view text, std::size_t max_lines = 25, std::size_t max_bytes = 2000);

// The start of `text`, printable and in quotes, for a message.
std::string excerpt(std::string_view text);

// One word for a POSIX shell, quoted only if it has to be.
std::string shell_word(std::string_view word);

}  // namespace mazegrade
