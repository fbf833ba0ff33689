#include "results/state.hpp"

#include <nlohmann/json.hpp>

#include "report/json.hpp"
#include "results/attempts_json.hpp"
#include "results/storage.hpp"
#include "results/submission_bytes.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {

using Json = nlohmann::json;

void to_json(Json& json, ConcernKind kind) { json = name_of(kind); }

void from_json(const Json& json, ConcernKind& kind) {
  kind = named<ConcernKind>(json.get<std::string>()).value_or(ConcernKind());
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Basis, submission, replacements, suite, compiler, program)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Concern, kind, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cause, id, note, points)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Breakdown, cases, causes, concerns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Summary, work_key, grader_key, error, result_key, basis,
                                                score, max_score, parts, breakdown, lacks_replacements)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(History::Sighting, download, work)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(History, sightings, replacements, replaced)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Published, name, status, score, max_score, basis, parts,
                                                adjustments, by_hand)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradebookSettings, column, scale, extension)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Manifest, stamp, hashes)

void to_json(Json& json, const Student& student) {
  const auto& [id, name, email, group, feedback_name, number, layout, hand_in, load, attempts] = student;
  json = std::tuple(id, name, email, group, hand_in.late, timestamp_text(hand_in.time), feedback_name,
                    static_cast<bool>(load), number, layout, hand_in.on_time);
}

void from_json(const Json& json, Student& student) {
  student = {.id = json.at(0),
             .name = json.at(1),
             .email = json.at(2),
             .group = json.at(3),
             .feedback_name = json.at(6),
             .hand_in = {.time = read_timestamp(json.at(5).get<std::string>()), .late = json.at(4)}};
  if (json.at(7)) student.load = []() -> Submission { throw HostError("this student's files are not here"); };
  if (json.size() == 8) return;  // As in version 1.
  student.number = json.at(8);
  student.layout = json.at(9);
  student.hand_in.on_time = json.size() > 10 && json.at(10);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Deduction, name, points)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RubricItem, name, points, about, deductions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(File, content)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Download, layout, students, strays)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Roll, download, work_keys, suite, suite_hash, version,
                                                max_score, parts, maxima, cases, rubric, extra_credit,
                                                deadline, attempts, releases_hidden, handed_out)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Publication, roll, overridden)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FinishedShard, shard, finished, roll)

namespace {

// Version 1 has no checksums, submissions, list of students or manifests.
constexpr int state_version = 2;
constexpr std::string_view version_prefix = "mazegrade results ";

std::string to_line(const Json& json) {
  return with_checksum(json.dump(-1, ' ', false, Json::error_handler_t::replace)) + '\n';
}

bool is_of_version_1(std::string_view line) { return line.starts_with('{'); }

template <class Value>
std::optional<Value> from_line(std::string_view text) try {
  const std::string_view line = take_line(text);
  return Json::parse(is_of_version_1(line) ? line : verified(line).value_or("")).get<Value>();
} catch (const Json::exception&) {
  return std::nullopt;
}

void save(const fs::path& file, std::string_view content) {
  if (fs::is_directory(file)) remove_tree(file);
  save_file(file, content);
}

// What no regrade could work out again is kept twice.
void save_twice(const fs::path& file, const Json& json) {
  const std::string line = to_line(json);
  save(file, line);
  save(file.native() + ".copy", line);
}

template <class Value>
std::optional<Value> load_either(const fs::path& file) {
  std::optional<Value> value = from_line<Value>(read_or_nothing(file));
  return value ? value : from_line<Value>(read_or_nothing(file.native() + ".copy"));
}

}  // namespace

std::optional<Result> Record::result() const try {
  return result_from_json(result_json);
} catch (const InputError&) {
  return std::nullopt;
}

bool State::exists() const { return fs::exists(path_ / "version") || fs::exists(path_ / "students"); }

void State::prepare() const {
  const std::string text = read_or_nothing(path_ / "version");
  const int version = text.starts_with(version_prefix)
                          ? number_in<int>(trim(text.substr(version_prefix.size()))).value_or(0)
                          : 0;
  if (version > state_version) {
    throw InputError(
        formatted("{}: was written by a version of mazegrade that this one cannot read\n"
                  "help: use that version, or name a new folder with --out",
                  path_.parent_path().native()));
  }
  if (version == 1) save_suite_name(read_or_nothing(path_ / "suite"));
  save(path_ / "version", formatted("{}{}\n", version_prefix, state_version));
}

// A record is one file, so that it changes all at once: a line of summary, and then the result.
Record State::record(const std::string& id) const {
  const std::string text = read_or_nothing(record_file(id));
  Record record{from_line<Summary>(text).value_or(Summary()), text.substr(text.find('\n') + 1)};
  if (record.summary.result_key.empty()) return {record.summary};
  if (record.summary.result_key != hash_of({record.result_json})) return {};
  if (is_of_version_1(text)) {
    // Its total lacks what was left for marking by hand.
    const Result result = record.result().value_or(Result());
    for (const RequirementResult& one : result.requirements)
      record.summary.max_score += one.left_out ? one.points : 0;
  }
  return record;
}

void State::save_record(const std::string& id, const Record& record) const {
  save(record_file(id), to_line(record.summary) + record.result_json);
}

std::optional<Submission> State::submission(const std::string& id) const {
  const std::string stored = read_or_nothing(submission_file(id));
  return submission_from(verified(stored).value_or(""));
}

void State::save_submission(const std::string& id, const Submission& submission) const {
  save(submission_file(id), with_checksum(bytes_of(submission)));
}

History State::history(const std::string& id) const {
  return from_line<History>(read_or_nothing(history_file(id))).value_or(History());
}

void State::save_history(const std::string& id, const History& history) const {
  save(history_file(id), to_line(history));
}

void State::remove_student(const std::string& id) const {
  remove_tree(history_file(id));
  remove_tree(record_file(id));
  remove_tree(submission_file(id));
}

std::optional<Download> State::students() const { return load_either<Download>(path_ / "class.json"); }

void State::save_students(const Download& students) const { save_twice(path_ / "class.json", students); }

Attempts State::attempts() const {
  return load_either<Attempts>(path_ / "attempts.json").value_or(Attempts());
}

void State::save_attempts(const Attempts& attempts) const { save_twice(path_ / "attempts.json", attempts); }

MoodleListings State::listings() const {
  return load_either<MoodleListings>(path_ / "listings.json").value_or(MoodleListings());
}

void State::save_listings(const MoodleListings& listings) const {
  save_twice(path_ / "listings.json", listings);
}

std::map<std::string, std::string> State::adjustment_sources() const {
  using Sources = std::map<std::string, std::string>;
  return load_either<Sources>(path_ / "adjustments.json").value_or(Sources());
}

void State::save_adjustment_sources(const std::map<std::string, std::string>& sources) const {
  save_twice(path_ / "adjustments.json", sources);
}

std::string State::suite_name() const { return load_either<std::string>(path_ / "suite.json").value_or(""); }

void State::save_suite_name(const std::string& name) const { save_twice(path_ / "suite.json", name); }

std::optional<GradebookSettings> State::gradebook_settings() const {
  return load_either<GradebookSettings>(path_ / "gradebook.json");
}

void State::save_gradebook_settings(const GradebookSettings& settings) const {
  save_twice(path_ / "gradebook.json", settings);
}

PublishedClass State::published() const {
  return load_either<PublishedClass>(path_ / "published.json").value_or(PublishedClass());
}

void State::save_published(const PublishedClass& published) const {
  save_twice(path_ / "published.json", published);
}

std::optional<Publication> State::publication() const {
  return load_either<Publication>(path_ / "publication.json");
}

void State::save_publication(const Publication& publication) const {
  save_twice(path_ / "publication.json", publication);
}

std::string State::similarity() const {
  return from_line<std::string>(read_or_nothing(path_ / "similarity.json")).value_or("");
}

void State::save_similarity(const std::string& text) const { save(path_ / "similarity.json", to_line(text)); }

Manifest State::manifest(const std::string& name) const {
  return from_line<Manifest>(read_or_nothing(path_ / "manifests" / name)).value_or(Manifest());
}

// Losing one only sets more files aside, so it is not synced.
void State::save_manifest(const std::string& name, const Manifest& manifest) const {
  const fs::path file = path_ / "manifests" / name;
  if (manifest.hashes.empty()) return remove_tree(file);
  if (const std::string line = to_line(manifest); read_or_nothing(file) != line) replace_file(file, line);
}

fs::path State::finished_shard_file(Shard shard) const {
  return path_ / "shards" / formatted("{}-of-{}.json", shard.index, shard.count);
}

std::vector<FinishedShard> State::finished_shards() const {
  std::vector<FinishedShard> finished_shards;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(path_ / "shards", absent)) {
    if (auto finished = from_line<FinishedShard>(read_or_nothing(entry.path())))
      finished_shards.push_back(std::move(*finished));
  }
  return finished_shards;
}

void State::save_finished_shard(const FinishedShard& finished) const {
  save(finished_shard_file(finished.shard), to_line(finished));
}

void State::remove_finished_shard(Shard shard) const { remove_tree(finished_shard_file(shard)); }

void State::remove_finished_shards() const { remove_tree(path_ / "shards"); }

}  // namespace mazegrade
