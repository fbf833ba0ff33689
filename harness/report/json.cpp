#include "report/json.hpp"

#include <algorithm>
#include <charconv>

#include "report/json_fields.hpp"
#include "report/json_value.hpp"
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
  JsonObject fields{};

  template <class Value>
  static JsonValue data_of(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return name_of(value);
    } else if constexpr (std::is_same_v<Value, Path>) {
      return path_text(value);
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      return value;
    } else if constexpr (Optional<Value>) {
      return value ? data_of(*value) : JsonValue();
    } else if constexpr (Sequence<Value>) {
      JsonArray list;
      for (const auto& item : value) list.push_back(data_of(item));
      return list;
    } else {
      Writer record;
      each_field(value, record);
      return std::move(record.fields);
    }
  }

  // An object that grows copies its members, since their names are const.
  Writer() { fields.reserve(24); }

  void operator()(const char* name, const auto& value) { fields.emplace_back(name, data_of(value)); }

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
  const JsonValue& fields;

  template <class Value>
  static void read(const JsonValue& data, const char* name, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      const auto found = named<Value>(data.get<std::string_view>());
      if (!found) refuse(name);
      value = *found;
    } else if constexpr (std::is_same_v<Value, Path>) {
      value = path_from(data.get<std::string_view>());
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      if (!data.is_null()) data.get_to(value);
    } else if constexpr (Optional<Value>) {
      if (!data.is_null()) read(data, name, value.emplace());
    } else if constexpr (Sequence<Value>) {
      for (const JsonValue& item : data.get_ref<const JsonArray&>()) read(item, name, value.emplace_back());
    } else {
      if (!data.is_object()) refuse(name);
      Reader record{data};
      each_field(value, record);
      if constexpr (std::is_same_v<Value, Picture>) add_legend(value);
    }
  }

  void operator()(const char* name, auto& value) const { read(fields.at(name), name, value); }

  void if_any(const char* name, auto& value) const {
    if (const auto data = fields.find(name); data != fields.end()) read(*data, name, value);
  }

  void unless(const char* name, auto& value, const auto&) const { if_any(name, value); }
};

}  // namespace

JsonValue json_of(const Result& result) {
  Writer report;
  report("version", json_version);
  each_field(result, report);
  if (!result.grader_error.empty()) report.fields["score"] = nullptr;
  return std::move(report.fields);
}

std::string json_report(const Result& result) { return json_text(json_of(result)) + '\n'; }

Result result_from_json(std::string_view text) try {
  const JsonValue data = JsonValue::parse(text);
  if (data.at("version") != json_version) refuse("version");
  Reader report{data};
  Result result;
  each_field(result, report);
  return result;
} catch (const JsonValue::exception& error) {
  throw InputError(formatted("this is not a report of mazegrade's: {}", error.what()));
}

}  // namespace mazegrade
