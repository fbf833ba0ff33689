// Numbers as people write them, in any locale.
#pragma once

#include <optional>
#include <string_view>

namespace mazegrade {

// What a text means to those who put a point before decimals, and to those who put a comma.
struct NumberReadings {
  std::optional<double> with_point{};
  std::optional<double> with_comma{};

  bool is_number() const { return with_point || with_comma; }

  // As "1,250" is.
  bool is_ambiguous() const { return with_point && with_comma && *with_point != *with_comma; }

  // Nothing if it is ambiguous, or no number.
  std::optional<double> value() const;

  // The only mark that the text can have been written with, if there is one.
  std::optional<char> decimal_mark() const;
};

// Thousands may be set apart by the other mark, a space or an apostrophe.
NumberReadings read_number(std::string_view text);

// A spreadsheet or a script that takes an id for a number can save 4021 as "4021.0" or "4021.00".
std::string_view without_zero_decimals(std::string_view id);

}  // namespace mazegrade
