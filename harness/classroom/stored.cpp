#include "classroom/stored.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "report/json.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace mazegrade {

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Basis, submission, replacements, suite, compiler, program)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Summary, work_key, grader_key, error, result_key, result_size, basis,
                                   score, max_score, parts, failed_cases, diagnoses, concerns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Published, name, status, score, max_score, basis, parts, adjustments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradebookSettings, column, scale, extension)

void to_json(Json& json, const Student& student) {
  json = std::tuple(student.id, student.name, student.email, student.group, student.late,
                    timestamp_text(student.submitted), student.feedback_name, static_cast<bool>(student.load),
                    student.number);
}

void from_json(const Json& json, Student& student) {
  student = {json.at(0), json.at(1), json.at(2),
             json.at(3), json.at(4), read_timestamp(json.at(5).get<std::string>()),
             json.at(6)};
  if (json.size() > 8) student.number = json.at(8);
  if (json.at(7))
    student.load = []() -> Submission { throw HostError("only a shard has this student's files"); };
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Download, layout, students, strays)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roll, download, work_keys, suite, suite_hash, version, max_score, parts,
                                   cases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Receipt, shard, finished, roll)

template <class Value>
std::string to_stored(const Value& value) {
  return Json(value).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <class Value>
std::optional<Value> from_stored(std::string_view text) {
  try {
    if (!text.empty()) return Json::parse(text).get<Value>();
  } catch (const Json::exception&) {
    return std::nullopt;
  }
  return std::nullopt;
}

template std::string to_stored(const PublishedClass&);
template std::string to_stored(const Receipt&);
template std::string to_stored(const GradebookSettings&);
template std::optional<PublishedClass> from_stored(std::string_view);
template std::optional<Receipt> from_stored(std::string_view);
template std::optional<GradebookSettings> from_stored(std::string_view);

void save_record(const fs::path& record, const Summary& summary, std::string_view result_json) {
  replace_file(record, to_stored(summary).append(result_json));
}

Summary load_summary(const fs::path& record) {
  std::ifstream file(record);
  std::string line;
  std::getline(file, line);
  const Summary summary = from_stored<Summary>(line).value_or(Summary());
  // A power cut can leave a file short.
  std::error_code absent;
  return fs::file_size(record, absent) == line.size() + 1 + summary.result_size ? summary : Summary();
}

std::string load_result_json(const fs::path& record) {
  std::string text = read_if_any(record);
  return text.erase(0, text.find('\n') + 1);
}

std::optional<Result> load_result(const fs::path& record) {
  try {
    return result_from_json(load_result_json(record));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace mazegrade
