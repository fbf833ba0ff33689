#include "results/marks_log.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "results/storage.hpp"
#include "support/descriptor.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using LogJson = nlohmann::ordered_json;

// Without what is empty, so that a person can read the log.
LogJson logged(const MarkEntry& entry) {
  LogJson json{{"kind", name_of(entry.kind)}};
  const auto add = [&]<class Value>(const char* key, const Value& value) {
    if (value != Value()) json[key] = value;
  };
  add("student", entry.student);
  add("item", entry.item);
  add("name", entry.name);
  add("removed", entry.removed);
  add("points", entry.points);
  if (entry.in_suite) json["in_suite"] = *entry.in_suite;
  add("file", entry.comment.file);
  add("line", entry.comment.line);
  add("text", entry.comment.message);
  add("quote", entry.quote);
  add("submission", entry.submission);
  add("marker", entry.marker);
  add("time", entry.time);
  add("typed_in", entry.typed_in);
  add("history", entry.history);
  return json;
}

MarkEntry entry_in(const LogJson& json, std::uint64_t save) {
  const auto text = [&](const char* key) { return json.value(key, ""); };
  return {.student = text("student"),
          .kind = named<EntryKind>(text("kind")).value_or(EntryKind::comment),
          .item = text("item"),
          .name = text("name"),
          .removed = json.value("removed", false),
          .points = json.value("points", 0.0),
          .in_suite = json.contains("in_suite") ? std::optional(json.value("in_suite", 0.0)) : std::nullopt,
          .comment = {text("file"), json.value("line", 0), text("text")},
          .quote = text("quote"),
          .submission = text("submission"),
          .marker = text("marker"),
          .time = text("time"),
          .typed_in = text("typed_in"),
          .history = json.value("history", std::vector<std::string>()),
          .save = save};
}

std::string line_for(std::uint64_t save, std::vector<MarkEntry> entries) {
  const std::string now = formatted("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  LogJson list = LogJson::array();
  for (MarkEntry& entry : entries) {
    if (entry.marker.empty()) entry.marker = printable_line(environment_value("USER"));
    entry.time = now;
    list.push_back(logged(entry));
  }
  const LogJson line{{"save", save}, {"entries", std::move(list)}};
  return with_checksum(line.dump(-1, ' ', false, LogJson::error_handler_t::replace)) + '\n';
}

Descriptor opened_to_append(const fs::path& path) {
  return Descriptor(
      checked(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666), "open " + path.native()));
}

}  // namespace

MarksLog::MarksLog(const fs::path& folder)
    : copies_{Copy{folder / "marks.log"}, Copy{folder / "marks.log.copy"}} {}

void MarksLog::take(std::string_view line) try {
  const std::string_view checksum = line.substr(0, line.find(' '));
  if (checksums_.contains(checksum)) return;
  const LogJson json = LogJson::parse(verified(line).value_or(""));
  const auto save = json.at("save").get<std::uint64_t>();
  std::vector<MarkEntry> entries;
  for (const LogJson& entry : json.at("entries")) entries.push_back(entry_in(entry, save));
  for (MarkEntry& entry : entries) marks_.take(std::move(entry));
  if (save > 0) saves_.insert(save);
  checksums_.emplace(checksum);
} catch (const LogJson::exception&) {
  return;  // If it was ever whole, its number is now missing.
}

void MarksLog::read_on(Copy& copy) {
  const std::string action = "read " + copy.path.native();
  const Descriptor file(open(copy.path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file && errno == ENOENT) return;
  struct stat status {};
  checked(fstat(checked(file.get(), action), &status), action);
  if (std::exchange(copy.inode, status.st_ino) != status.st_ino || status.st_size < copy.read) copy.read = 0;
  checked(lseek(file.get(), copy.read, SEEK_SET), action);
  const std::string text = read_descriptor(file.get(), copy.path.native(), GiB);
  for (const std::string_view line : lines_of(text)) take(line);
  copy.read += static_cast<std::int64_t>(text.rfind('\n') + 1);
  copy.ends_in_mid_line = !text.empty() && !text.ends_with('\n');
}

bool MarksLog::refresh() {
  const std::size_t before = checksums_.size();
  for (Copy& copy : copies_) read_on(copy);
  return checksums_.size() != before;
}

void MarksLog::save(const std::function<std::vector<MarkEntry>()>& decide) {
  const fs::path folder = copies_.front().path.parent_path();
  std::error_code reported_by_open;
  fs::create_directory(folder, reported_by_open);
  const std::array files{opened_to_append(copies_[0].path), opened_to_append(copies_[1].path)};
  // It ends with this descriptor, and not with any other of the same file, and works over NFS.
  struct flock whole {};
  whole.l_type = F_WRLCK;
  checked(fcntl(files.front().get(), F_OFD_SETLKW, &whole), "lock " + copies_.front().path.native());

  refresh();
  std::vector<MarkEntry> entries = decide();
  const std::string line = entries.empty() ? "" : line_for(last_save() + 1, std::move(entries));
  // With nothing to add they are synced all the same, since this may repeat a save whose sync failed.
  for (std::size_t index = 0; index < files.size(); ++index) {
    const Copy& copy = copies_.at(index);
    write_descriptor(files.at(index).get(), copy.path.native(), (copy.ends_in_mid_line ? "\n" : "") + line);
    sync_path(copy.path);
  }
  for (const fs::path& parent : {folder, folder / ".."}) sync_path(parent);
  refresh();
}

}  // namespace mazegrade
