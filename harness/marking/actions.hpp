// What a marker does on the page, as entries for the log. Doing anything twice is the same as doing it once,
// so the page may send it again when no answer came.
#pragma once

#include "marking/marked_class.hpp"
#include "report/data.hpp"

namespace mazegrade {

// A flat JSON object from the page. What is missing or of another type reads as empty.
class PageMessage {
 public:
  explicit PageMessage(std::string_view json);  // Throws InputError.

  std::string text(std::string_view name) const;
  std::optional<double> number(std::string_view name) const;
  bool flag(std::string_view name) const;

 private:
  template <class Value>
  const Value* find(std::string_view name) const;

  Data::Object fields_;
};

// Throws InputError, with words for the marker, if it cannot be done.
std::vector<MarkEntry> entries_for(const PageMessage& action, const MarkedClass& marked);

}  // namespace mazegrade
