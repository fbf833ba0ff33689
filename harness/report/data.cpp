#include "report/data.hpp"

#include <nlohmann/json.hpp>

#include "support/error.hpp"

namespace mazegrade {
namespace {

using Json = nlohmann::ordered_json;

constexpr int deepest = 32;

struct ToJson {
  Json operator()(std::monostate) const { return nullptr; }
  Json operator()(auto& scalar) const { return std::move(scalar); }
  Json operator()(Data::List& list) const {
    Json::array_t array;
    array.reserve(list.size());
    for (Data& item : list) array.push_back(std::visit(*this, item.value));
    return array;
  }
  Json operator()(Data::Object& fields) const {
    Json::object_t object;
    object.reserve(fields.size());
    for (auto& [name, item] : fields) object.emplace_back(std::move(name), std::visit(*this, item.value));
    return object;
  }
};

Data from_json(Json& json, int depth = 0) {
  if (depth > deepest) throw InputError("this JSON is nested too deeply");
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<long long>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return std::move(json.get_ref<std::string&>());
  if (json.is_array()) {
    Data::List list;
    for (Json& item : json.get_ref<Json::array_t&>()) list.push_back(from_json(item, depth + 1));
    return list;
  }
  if (!json.is_object()) return {};
  Data::Object fields;
  fields.reserve(json.size());
  for (auto& [name, item] : json.get_ref<Json::object_t&>())
    fields.push_back({name, from_json(item, depth + 1)});
  return fields;
}

}  // namespace

Data::Data() = default;
Data::Data(bool truth) : value(truth) {}
Data::Data(long long integer) : value(integer) {}
Data::Data(double number) : value(number) {}
Data::Data(const char* text) : value(std::string(text)) {}
Data::Data(std::string_view text) : value(std::string(text)) {}
Data::Data(std::string text) : value(std::move(text)) {}
Data::Data(const std::vector<std::string>& texts) : value(List(texts.begin(), texts.end())) {}
Data::Data(List list) : value(std::move(list)) {}
Data::Data(Object object) : value(std::move(object)) {}
Data::Data(const Data&) = default;
Data::Data(Data&&) noexcept = default;
Data& Data::operator=(const Data&) = default;
Data& Data::operator=(Data&&) noexcept = default;
Data::~Data() = default;

std::string json_text(Data data, bool indented) {
  return std::visit(ToJson(), data.value).dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

Data read_json(std::string_view text) {
  try {
    Json json = Json::parse(text);
    return from_json(json);
  } catch (const Json::exception& error) {
    throw InputError(std::string("this is not JSON: ") + error.what());
  }
}

}  // namespace mazegrade
