#include "gradebook/csv.hpp"

#include <algorithm>

#include "gradebook/numbers.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr Bytes largest_file = 32 * MiB;
constexpr std::size_t most_cells = 3'000'000;
constexpr int most_rows_above_header = 20;

class RowReader {
 public:
  RowReader(const fs::path& path, std::string_view text, char separator)
      : path_(path), text_(text), separator_(separator), cell_ends_{separator, '\r', '\n'} {}

  // The next row that is not blank.
  std::optional<CsvRow> next() {
    while (at_ < text_.size()) {
      CsvRow row{.line = line_};
      do row.cells.push_back(cell());
      while (skip(separator_));
      skip('\r');
      skip('\n');
      ++line_;
      if (std::ranges::any_of(row.cells, [](const CsvCell& cell) { return !cell.text.empty(); })) return row;
    }
    return {};
  }

  // 0 if every quotation mark has been closed where its cell ends.
  int line_of_open_quote() const { return open_quote_; }

 private:
  bool skip(char wanted) {
    const bool found = at_ < text_.size() && text_[at_] == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string_view up_to(std::string_view ends) {
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_of(ends, at_), text_.size());
    return text_.substr(start, at_ - start);
  }

  CsvCell cell() {
    if (++cells_ > most_cells)
      throw InputError(formatted("{}: has more than the limit of {} cells", path_.native(), most_cells));
    const std::size_t begin = at_;
    while (skip(' ')) continue;
    std::string text = skip('"') ? quoted() : "";
    text += up_to(cell_ends_);
    return {std::string(trim(replace_all(text, "\u00a0", " "))), begin, at_};
  }

  // A quotation mark that is left open would swallow the rows up to the next one.
  std::string quoted() {
    std::string text(up_to("\""));
    bool closed = skip('"');
    for (; closed && skip('"'); closed = skip('"')) text.append("\"").append(up_to("\""));
    text = with_plain_newlines(text);
    const auto breaks = static_cast<int>(std::ranges::count(text, '\n'));
    const std::string_view rest = up_to(cell_ends_);
    if (open_quote_ == 0 && (!closed || (breaks > 0 && !trim(rest).empty()))) open_quote_ = line_;
    line_ += breaks;
    return text.append(rest);
  }

  const fs::path& path_;
  std::string_view text_;
  char separator_;
  std::string cell_ends_;
  std::size_t at_ = 0;
  std::size_t cells_ = 0;
  int line_ = 1;
  int open_quote_ = 0;
};

std::optional<CsvRow> find_header(RowReader& reader, bool (*is_header)(const CsvRow&)) {
  for (int passed = 0; passed <= most_rows_above_header; ++passed) {
    std::optional<CsvRow> row = reader.next();
    if (!row || is_header(*row)) return row;
  }
  return {};
}

bool could_be_formula(std::string_view text) {
  return trim(text).find_first_of("=+-@") == 0 && !read_number(text).is_number();
}

}  // namespace

std::string_view CsvRow::operator[](std::size_t column) const {
  return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
}

std::optional<Csv> read_csv(const fs::path& path, bool (*is_header)(const CsvRow&)) {
  Csv csv{.bytes = read_file(path, largest_file)};
  csv.text = decode_text(csv.bytes);
  if (contains(csv.text, {"\0", 1})) {
    throw InputError(
        formatted("{}: is not a text file\nhelp: in a spreadsheet, save it as \"CSV UTF-8\"", path.native()));
  }
  for (const char separator : {',', ';', '\t'}) {
    RowReader reader(path, csv.text, separator);
    std::optional<CsvRow> header = find_header(reader, is_header);
    if (!header) continue;
    csv.separator = separator;
    csv.header = std::move(*header);
    while (std::optional<CsvRow> row = reader.next()) csv.rows.push_back(std::move(*row));
    if (reader.line_of_open_quote() == 0) return csv;
    refuse_line(path.native(), reader.line_of_open_quote(), "a quotation mark is never closed",
                "end the cell with \", and double each one inside it");
  }
  return {};
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::vector<std::string> written;
  for (const std::string& cell : cells) {
    const std::string text = could_be_formula(cell) ? '\'' + cell : cell;
    // Some spreadsheets split at semicolons and tabs too, which would let a formula begin in mid-cell.
    const bool is_plain = text.find_first_of(",;\t\"\r\n") == std::string::npos;
    written.push_back(is_plain ? text : formatted("\"{}\"", replace_all(text, "\"", "\"\"")));
  }
  return join(written, ",") + '\n';
}

}  // namespace mazegrade
