// What a marker does on the page, as entries for the log. Doing anything twice is the same as doing it once,
// so the page may send it again when no answer came.
#pragma once

#include "marking/marked_class.hpp"
#include "report/json_value.hpp"

namespace mazegrade {

// A flat JSON object from the page. What is missing or of another type reads as empty.
class PageMessage {
 public:
  explicit PageMessage(std::string_view json);  // Throws InputError.

  std::string text(const char* name) const;
  std::optional<double> number(const char* name) const;
  bool flag(const char* name) const;

 private:
  JsonValue fields_;
};

// Throws InputError, with words for the marker, if it cannot be done.
std::vector<MarkEntry> entries_for(const PageMessage& action, const MarkedClass& marked);

}  // namespace mazegrade
