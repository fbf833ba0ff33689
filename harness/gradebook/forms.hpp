// What each LMS's export looks like: where its people are, and which columns take a grade.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gradebook/csv.hpp"

namespace mazegrade {

// Headings are in lower case here.
struct Form {
  std::string_view lms{};                 // As in Download::layout.
  std::vector<std::string_view> marks{};  // Headings that it always has.
  std::string_view download_id{};         // The heading of the ids that the LMS's download has, if any.

  // The assignment's title if a heading is one of its grade columns, and otherwise nothing.
  std::string_view (*title_in)(std::string_view heading) = nullptr;
};

// Null if `header` is not one of a gradebook.
const Form* form_of(const CsvRow& header);

std::optional<std::size_t> column_headed(const CsvRow& header, std::string_view heading);

// The column that `wanted` names by its heading or title. Throws InputError, which lists the candidates.
std::size_t choose_column(const fs::path& path, const CsvRow& header, const CsvRow& english_header,
                          const Form& form, const std::string& wanted);

}  // namespace mazegrade
