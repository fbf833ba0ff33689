#include "report/json.hpp"

#include <algorithm>
#include <charconv>

#include "report/data.hpp"
#include "report/json_fields.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

constexpr long long json_version = 1;

template <class Value>
concept Optional = requires(Value value) {
  value.has_value();
};
template <class Value>
concept Sequence = requires(Value value) {
  value.emplace_back();
};

[[noreturn]] void refuse(std::string_view name) {
  throw InputError(formatted("this is not a report of mazegrade's: \"{}\" is missing or wrong", name));
}

// "1,-1 1,0". Paths are most of a failing report, and as arrays they would be several times slower to read.
std::string path_text(const Path& path) {
  std::string text;
  for (const auto& [row, column, level] : path) {
    text.append(text.empty() ? "" : " ")
        .append(std::to_string(row))
        .append(",")
        .append(std::to_string(column));
    if (level != 0) text.append(",").append(std::to_string(level));
  }
  return text;
}

Path path_from(std::string_view text) {
  bool has_more = false;
  const auto take_number = [&] {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc()) refuse("positions");
    text.remove_prefix(end - text.data());
    has_more = text.starts_with(',');
    text.remove_prefix(text.empty() ? 0 : 1);
    return number;
  };
  Path path;
  while (!text.empty()) path.push_back({take_number(), take_number(), has_more ? take_number() : 0});
  return path;
}

// A picture from release 1.0.0 has no legend, and names no end that is in the first cell.
void add_legend(Picture& picture) {
  if (picture.legend != Legend()) return;
  if (picture.kind == "turns") picture.legend = {.traps = "X", .goals = "*"};
  if (picture.kind != "walls") return;
  picture.legend = {.walls = "#", .floor = ".", .key = "S start, F goal, # wall"};
  picture.start = picture.start.value_or(Position());
  picture.finish = picture.finish.value_or(Position());
}

struct Writer {
  Data::Object fields{};

  template <class Value>
  static Data data_of(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return name_of(value);
    } else if constexpr (std::is_same_v<Value, Path>) {
      return path_text(value);
    } else if constexpr (std::is_convertible_v<Value, Data>) {
      return value;
    } else if constexpr (Optional<Value>) {
      return value ? data_of(*value) : Data();
    } else if constexpr (Sequence<Value>) {
      Data::List list;
      for (const auto& item : value) list.push_back(data_of(item));
      return list;
    } else {
      Writer record;
      each_field(value, record);
      return std::move(record.fields);
    }
  }

  void add(const char* name, Data data) { fields.push_back({name, std::move(data)}); }

  void operator()(const char* name, const auto& value) { add(name, data_of(value)); }

  template <class Value>
  void if_any(const char* name, const Value& value) {
    if constexpr (Optional<Value>) {
      if (value) (*this)(name, value);
    } else if constexpr (Sequence<Value>) {
      if (!value.empty()) (*this)(name, value);
    } else {
      if (value != Value()) (*this)(name, value);
    }
  }

  void unless(const char* name, const auto& value, const auto& usual) {
    if (value != usual) (*this)(name, value);
  }
};

struct Reader {
  Data::Object& fields;

  template <class Held>
  static Held& as(Data& data, const char* name) {
    if (auto* held = std::get_if<Held>(&data.value)) return *held;
    refuse(name);
  }

  template <class Value>
  static void read(Data& data, const char* name, Value& value) {
    const bool is_null = std::holds_alternative<std::monostate>(data.value);
    if constexpr (std::is_enum_v<Value>) {
      const auto found = named<Value>(as<std::string>(data, name));
      if (!found) refuse(name);
      value = *found;
    } else if constexpr (std::is_same_v<Value, Path>) {
      value = path_from(as<std::string>(data, name));
    } else if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::string>) {
      value = std::move(as<Value>(data, name));
    } else if constexpr (std::is_arithmetic_v<Value>) {
      const auto* integer = std::get_if<long long>(&data.value);
      if (!is_null)
        value = integer ? static_cast<Value>(*integer) : static_cast<Value>(as<double>(data, name));
    } else if constexpr (Optional<Value>) {
      if (!is_null) read(data, name, value.emplace());
    } else if constexpr (Sequence<Value>) {
      for (Data& item : as<Data::List>(data, name)) read(item, name, value.emplace_back());
    } else {
      Reader record{as<Data::Object>(data, name)};
      each_field(value, record);
      if constexpr (std::is_same_v<Value, Picture>) add_legend(value);
    }
  }

  Data* find(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Data::Field::name);
    return found == fields.end() ? nullptr : &found->value;
  }

  void operator()(const char* name, auto& value) const {
    Data* data = find(name);
    if (data == nullptr) refuse(name);
    read(*data, name, value);
  }

  void if_any(const char* name, auto& value) const {
    if (Data* data = find(name)) read(*data, name, value);
  }

  void unless(const char* name, auto& value, const auto&) const { if_any(name, value); }
};

}  // namespace

std::string json_report(const Result& result) {
  Writer report;
  report("version", json_version);
  each_field(result, report);
  if (!result.grader_error.empty()) *Reader{report.fields}.find("score") = Data();
  return json_text(std::move(report.fields)) + '\n';
}

Result result_from_json(std::string_view text) {
  Data data = read_json(text);
  Reader report{Reader::as<Data::Object>(data, "version")};
  long long version = 0;
  report("version", version);
  if (version != json_version) refuse("version");
  Result result;
  each_field(result, report);
  return result;
}

}  // namespace mazegrade
