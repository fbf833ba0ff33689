// What a results folder keeps under state/, as JSON. Whatever is damaged reads as if it were not there.
#pragma once

#include <cstdint>
#include <optional>

#include "classroom/roll.hpp"
#include "classroom/summary.hpp"

namespace mazegrade {

// A student's record is one file, so that it changes all at once: a line of summary, and then the result.
void save_record(const fs::path& record, const Summary& summary, std::string_view result_json);
Summary load_summary(const fs::path& record);
std::string load_result_json(const fs::path& record);
std::optional<Result> load_result(const fs::path& record);

// A grade as it was last published, against which the next is compared.
struct Published {
  std::string name{};
  std::string status{};
  std::string score{};
  std::string max_score{};
  Basis basis{};
  std::map<std::string, std::string> parts{};
  std::vector<std::string> adjustments{};
};
using PublishedClass = std::map<std::string, Published>;

// What a shard leaves when it has finished. Its students' `load` is only set or unset, and cannot be called.
struct Receipt {
  Shard shard{};
  std::int64_t finished = 0;  // By the system's clock.
  Roll roll{};
};

struct GradebookSettings {
  std::string column{};
  bool scale = false;
  std::string extension{};
};

template <class Value>
std::string to_stored(const Value& value);
template <class Value>
std::optional<Value> from_stored(std::string_view text);

}  // namespace mazegrade
