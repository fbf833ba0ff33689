// Gradescope: folders named submission_N, and submission_metadata.yml, which says whose each one is.
#include <yaml-cpp/binary.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "intake/lms/layouts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

struct Record {
  std::vector<Student> submitters{};
  std::string time{};
};
using Records = std::map<std::string, Record>;  // By folder.

// The file also holds every test result of every student, so it is read as a stream and never as a tree.
class RecordReader : public YAML::EventHandler {
 public:
  explicit RecordReader(Records& records) : records_(records) {}

  void OnScalar(const YAML::Mark&, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    std::string text = value;
    // yaml-cpp 0.7 reads outside its table when it decodes a byte that is not ASCII.
    if (tag.ends_with("binary") &&
        std::ranges::all_of(value, [](unsigned char byte) { return byte < 0x80; })) {
      const std::vector<unsigned char> bytes = YAML::DecodeBase64(value);
      text.assign(bytes.begin(), bytes.end());
    }
    if (anchor != YAML::NullAnchor) anchored_[anchor] = text;
    take(text);
  }
  void OnAlias(const YAML::Mark&, YAML::anchor_t anchor) override { take(anchored_[anchor]); }
  void OnNull(const YAML::Mark&, YAML::anchor_t) override { take(""); }

  void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
    if (is_in_submitters(3)) records_[levels_[0].key].submitters.emplace_back();
    levels_.push_back({.is_map = true});
  }
  void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                       YAML::EmitterStyle::value) override {
    levels_.emplace_back();
  }
  void OnMapEnd() override { leave(); }
  void OnSequenceEnd() override { leave(); }
  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}

 private:
  struct Level {
    bool is_map = false;
    bool has_key = false;
    std::string key{};
  };

  bool is_in_submitters(std::size_t depth) const {
    return levels_.size() == depth && levels_[1].key == ":submitters";
  }

  void leave() {
    levels_.pop_back();
    if (!levels_.empty()) levels_.back().has_key = false;
  }

  void take(std::string_view scalar) {
    if (levels_.empty() || !levels_.back().is_map) return;
    Level& level = levels_.back();
    const std::string text(trim(scalar.substr(0, intake_limit::path_length)));
    level.has_key = !level.has_key;
    if (level.has_key) {
      level.key = text;
    } else if (levels_.size() == 2 && level.key == ":created_at") {
      records_[levels_[0].key].time = text;
    } else if (is_in_submitters(4)) {
      Student& student = records_[levels_[0].key].submitters.back();
      if (level.key == ":name") student.name = text;
      if (level.key == ":sid") student.id = text;
      if (level.key == ":email") student.email = text;
    }
  }

  Records& records_;
  std::vector<Level> levels_;
  std::map<YAML::anchor_t, std::string> anchored_;
};

// Real exports have been seen to hold several documents, though never more than they have folders.
Records records_in(const Entry& metadata, std::size_t most_documents) try {
  if (metadata.size > intake_limit::download_in_memory) {
    throw DamagedInput(formatted("has a {} past the limit of {}", metadata.name,
                                 size_text(intake_limit::download_in_memory)));
  }
  Records records;
  RecordReader reader(records);
  std::istringstream text(metadata.read());
  YAML::Parser parser(text);
  while (most_documents-- > 0 && parser.HandleNextDocument(reader)) continue;
  return records;
} catch (const YAML::Exception& error) {
  throw DamagedInput(
      formatted("has a damaged {} (line {}: {})", metadata.name, error.mark.line + 1, error.msg));
}

// Gradescope numbers submissions as they arrive.
Order order_of(std::string_view folder) {
  return {.serial = number_in<long long>(folder.substr(folder.find('_') + 1)).value_or(0)};
}

void complete(const std::string& folder, Record& record) {
  for (Student& student : record.submitters) {
    if (student.id.empty()) student.id = student.email.empty() ? folder : student.email;
    if (record.submitters.size() > 1) student.group = folder;
    student.hand_in.time = read_timestamp(record.time);
  }
}

}  // namespace

void sort_gradescope(const Entries& entries, Sorter& sorter) {
  const auto metadata = std::ranges::find(entries, "submission_metadata.yml", &Entry::name);
  if (metadata == entries.end() || metadata->type != Entry::Type::file) return;
  sorter.account_for(*metadata);
  Records records = records_in(*metadata, entries.size());
  for (auto& [folder, record] : records) {
    complete(folder, record);
    for (const Student& student : record.submitters) sorter.enrol(student, order_of(folder));
  }
  for (const Entry& entry : entries) {
    const std::string folder(first_part(entry.name));
    if (!folder.starts_with("submission_") || !is_digits(folder.substr(folder.find('_') + 1))) continue;
    std::vector<Student>& submitters = records[folder].submitters;
    if (submitters.empty()) {
      sorter.warn(
          formatted("{}: {} names nobody for it, so it is graded under this id", folder, metadata->name));
      submitters.push_back({.id = folder});
    }
    for (const Student& student : submitters)
      sorter.give(student, entry, std::string(after_first_part(entry.name)), order_of(folder));
  }
}

}  // namespace mazegrade
