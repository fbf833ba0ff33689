#include "batch/shards.hpp"

#include <algorithm>
#include <chrono>
#include <list>

#include "standing/kept.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct ShardLocation {
  Shard shard;
  std::int64_t time;
  std::string class_key;
  const ResultsFolder* folder;
};

std::string class_key_of(const FinishedShard& done) {
  std::string students;
  for (const auto& [id, work_key] : done.roll.work_keys) students += hash_of({id, work_key});
  return hash_of({students, done.roll.suite_hash, done.roll.version, std::to_string(done.shard.count)});
}

class FinishedShards {
 public:
  void read(const ResultsFolder& folder) {
    for (FinishedShard& done : folder.state().finished_shards()) {
      finished_.push_back({done.shard, done.finished, class_key_of(done), &folder});
      if (!latest_ || done.finished > latest_->finished) latest_ = std::move(done);
    }
  }

  const FinishedShard& latest() const {
    if (latest_) return *latest_;
    throw HostError(
        "no shard has finished\nhelp: run mazegrade grade --shard I/N for each I from 1 to N, and name "
        "the folders that they wrote");
  }

  // For each shard, from the first: where it finished the same class as the latest did, or null.
  std::vector<const ResultsFolder*> homes() {
    std::vector<const ResultsFolder*> homes(latest().shard.count);
    const std::string class_key = class_key_of(latest());
    std::ranges::sort(finished_, {}, &ShardLocation::time);
    for (const ShardLocation& one : finished_) {
      if (one.class_key == class_key) homes.at(one.shard.index - 1) = one.folder;
    }
    return homes;
  }

  bool has(Shard shard) const {
    return std::ranges::any_of(finished_, [&](const ShardLocation& one) {
      return one.shard.index == shard.index && one.shard.count == shard.count;
    });
  }

 private:
  std::vector<ShardLocation> finished_;
  std::optional<FinishedShard> latest_;
};

std::vector<std::string> ids_in(Shard shard, const Roll& roll) {
  std::vector<std::string> ids;
  for (const auto& team : teams_in(roll.download, shard)) {
    for (const std::size_t member : team) ids.push_back(roll.download.students[member].id);
  }
  return ids;
}

// Where a student's work is stored: under the id, or with a deadline under the key of each attempt.
std::vector<std::string> keys_of(const std::string& id, const Roll& roll) {
  if (!roll.deadline) return {id};
  std::vector<std::string> keys;
  for (const KeptAttempt& attempt : roll.attempts.at(id)) keys.push_back(attempt.key);
  return keys;
}

State store_of(const ResultsFolder& folder, const Roll& roll) {
  return roll.deadline ? folder.state().attempt_store() : folder.state();
}

// A later run that never finished may have changed the records of a finished shard.
bool has_records(Shard shard, const Roll& roll, const ResultsFolder& folder) {
  return std::ranges::all_of(ids_in(shard, roll), [&](const std::string& id) {
    return std::ranges::all_of(keys_of(id, roll), [&](const std::string& key) {
      const Summary summary = store_of(folder, roll).record(key).summary;
      return summary.work_key == roll.work_keys.at(key) &&
             (!summary.error.empty() || summary.basis.suite == roll.suite_hash);
    });
  });
}

// A merge grades nobody, so it cannot apply replacement files that the shard did not have.
void check_replacements_applied(const std::string& id, const Roll& roll, const ResultsFolder& home,
                                const ResultsFolder& folder) {
  const fs::path replacements = folder.replacements() / id;
  if (!fs::exists(replacements)) return;
  const Summary summary = store_of(home, roll).record(keys_of(id, roll).back()).summary;
  if (!summary.error.empty() || summary.basis.replacements == hash_of_files(read_folder(replacements)))
    return;
  throw InputError(
      formatted("{}: the shards did not grade with these files\n"
                "help: put them in replacements/ of each shard's --out, and run the shards again",
                replacements.native()));
}

void copy_work(const std::string& key, const Roll& roll, const ResultsFolder& from, const ResultsFolder& to) {
  const State source = store_of(from, roll);
  const State target = store_of(to, roll);
  const Record record = source.record(key);
  if (const auto submission = source.submission(key)) target.save_submission(key, *submission);
  Record earlier = target.record(key);
  if (!record.summary.error.empty() && !earlier.summary.result_key.empty()) {
    earlier.summary.work_key = record.summary.work_key;
    earlier.summary.error = record.summary.error;
    return target.save_record(key, earlier);
  }
  if (roll.deadline) {
    save_attempt_sources(target, key, attempt_sources(source, key).value_or(Files()));
  } else {
    to.write_sources(key, read_folder(from.sources(key)));
  }
  target.save_record(key, record);
}

}  // namespace

void record_finished_shard(Shard shard, const Roll& roll, const ResultsFolder& folder) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  folder.state().save_finished_shard({shard, now / std::chrono::microseconds(1), roll});
}

Roll gather_shards(const std::vector<std::string>& others, const ResultsFolder& folder) {
  FinishedShards finished_shards;
  finished_shards.read(folder);
  std::list<ResultsFolder> opened;
  for (const std::string& other : others) {
    if (!ResultsFolder::exists(other)) {
      throw InputError(formatted(
          "{}: is not a folder of results\nhelp: name the folders that were the shards' --out", other));
    }
    if (!fs::equivalent(other, folder.path())) finished_shards.read(opened.emplace_back(other));
  }
  const Roll& roll = finished_shards.latest().roll;
  const std::vector<const ResultsFolder*> homes = finished_shards.homes();
  const int count = static_cast<int>(homes.size());

  std::string missing;
  for (Shard shard{1, count}; shard.index <= count; ++shard.index) {
    const ResultsFolder* home = homes[shard.index - 1];
    if (home != nullptr && has_records(shard, roll, *home)) {
      for (const std::string& id : ids_in(shard, roll)) check_replacements_applied(id, roll, *home, folder);
      continue;
    }
    missing += formatted("shard {}/{} {}\n", shard.index, count,
                         finished_shards.has(shard)
                             ? "is out of date: it graded other files, or by another suite or version"
                             : "is missing");
  }
  if (!missing.empty()) {
    throw HostError(
        missing +
        "help: run each again, which goes on from where it stopped, and then merge; no grade was changed");
  }
  const std::set<std::string> outdated = outdated_in(roll.download, folder);
  for (Shard shard{1, count}; shard.index <= count; ++shard.index) {
    const ResultsFolder& home = *homes[shard.index - 1];
    if (&home == &folder) continue;
    for (const std::string& id : ids_in(shard, roll)) {
      if (outdated.contains(id) && !roll.deadline) continue;
      for (const std::string& key : keys_of(id, roll)) copy_work(key, roll, home, folder);
    }
  }
  return roll;
}

}  // namespace mazegrade
