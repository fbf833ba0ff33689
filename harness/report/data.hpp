// A tree of plain values, to be written as JSON or poured into a template. It keeps the heavy libraries that
// do so in one file each.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mazegrade {

struct Data {
  struct Field;
  using List = std::vector<Data>;
  using Object = std::vector<Field>;

  Data();  // Null.
  Data(bool truth);
  Data(long long integer);
  Data(std::integral auto integer) : Data(static_cast<long long>(integer)) {}
  Data(double number);
  Data(const char* text);
  Data(std::string_view text);
  Data(std::string text);
  Data(const std::vector<std::string>& texts);
  Data(List list);
  Data(Object object);

  // Out of line, or every file that makes one would compile them.
  Data(const Data&);
  Data(Data&&) noexcept;
  Data& operator=(const Data&);
  Data& operator=(Data&&) noexcept;
  ~Data();

  std::variant<std::monostate, bool, long long, double, std::string, List, Object> value;
};

struct Data::Field {
  std::string name;
  Data value;
};

// One line, or with `indented` many. Neither ends in a newline.
std::string json_text(Data data, bool indented = true);

// Throws InputError.
Data read_json(std::string_view text);

}  // namespace mazegrade
