#include "compile/records.hpp"

#include <algorithm>
#include <charconv>

namespace mazegrade {

void append_fields(std::string& record, std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields)
    record.append(std::to_string(field.size())).append(":").append(field);
}

std::string_view take_field(std::string_view& record) {
  std::size_t size = record.size();
  const std::size_t digits =
      std::from_chars(record.data(), record.data() + record.size(), size).ptr - record.data();
  record.remove_prefix(std::min(digits + 1, record.size()));
  const std::string_view field = record.substr(0, size);
  record.remove_prefix(field.size());
  return field;
}

std::string to_record(const Compilation& compilation) {
  std::string arguments;
  for (const std::string& argument : compilation.arguments) append_fields(arguments, {argument});
  std::string record;
  append_fields(record, {compilation.folder, arguments});
  return record;
}

std::vector<Compilation> compilations_in(std::string_view records) {
  constexpr std::size_t most = 1000;
  std::vector<Compilation> compilations;
  while (!records.empty() && compilations.size() < most) {
    Compilation compilation{.folder = std::string(take_field(records))};
    for (auto arguments = take_field(records); !arguments.empty() && compilation.arguments.size() < most;) {
      compilation.arguments.emplace_back(take_field(arguments));
    }
    if (!compilation.arguments.empty()) compilations.push_back(std::move(compilation));
  }
  return compilations;
}

}  // namespace mazegrade
