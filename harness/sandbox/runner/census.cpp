#include "sandbox/runner/census.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <array>
#include <ctime>
#include <fstream>

#include "sandbox/policy.hpp"
#include "sandbox/runner/cpu_meter.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// A /proc/PID/stat, whose fields have the numbers that proc(5) gives them. All zero if the task has gone.
class TaskStatus {
 public:
  explicit TaskStatus(const fs::path& task) {
    const Descriptor file(open((task / "stat").c_str(), O_RDONLY | O_CLOEXEC));
    const std::string_view text(buffer_.data(),
                                std::max<ssize_t>(0, read(file.get(), buffer_.data(), buffer_.size())));
    fields_ = split(text.substr(text.rfind(')') + 1), ' ');
    fields_.resize(resident_pages);
  }

  enum Field {
    state = 3,
    user_time = 14,
    system_time,
    children_user_time,
    children_system_time,
    threads = 20,
    resident_pages = 24
  };

  std::string_view text(Field field) const { return fields_[field - 2]; }
  long operator[](Field field) const { return number_in<long>(text(field)).value_or(0); }

 private:
  std::array<char, 1024> buffer_{};
  std::vector<std::string_view> fields_;
};

// Calls `visit` for each entry of a folder that may change or vanish meanwhile.
template <class Visit>
void for_each_entry(const fs::path& folder, const Visit& visit) {
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; !gone && entry != end; entry.increment(gone)) {
    visit(entry->path());
  }
}

void note_state(Census& census, const TaskStatus& task) {
  census.runnable |= task.text(TaskStatus::state) == "R";
  census.on_disk |= task.text(TaskStatus::state) == "D";
}

void add_process(Census& census, const fs::path& folder) {
  using enum TaskStatus::Field;
  const TaskStatus process(folder);
  const long ticks =
      process[user_time] + process[system_time] + process[children_user_time] + process[children_system_time];
  census.cpu += static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  census.tasks += static_cast<int>(process[threads]);
  long pages = process[resident_pages];
  note_state(census, process);
  if (process[threads] > 1) {
    for_each_entry(folder / "task", [&](const fs::path& path) {
      const TaskStatus thread(path);
      note_state(census, thread);
      pages = std::max(pages, thread[resident_pages]);  // A main thread that has ended reports none.
    });
  }
  census.memory += pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

Census take_census(pid_t process_group) {
  Census census;
  for_each_entry("/proc", [&](const fs::path& folder) {
    const auto process = number_in<pid_t>(folder.filename().native()).value_or(0);
    if (process <= 0 || getpgid(process) != process_group) return;
    census.processes.push_back(process);
    add_process(census, folder);
  });
  return census;
}

Seconds cpu_time_of(pid_t process) {
  clockid_t clock{};
  return clock_getcpuclockid(process, &clock) == 0 ? time_on(clock) : 0;
}

Bytes peak_memory_of(pid_t process) {
  std::ifstream status(formatted("/proc/{}/status", process));
  Bytes peak = 0;
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) peak = std::strtoull(&line[line.find(':') + 1], nullptr, 10) * KiB;
  }
  return peak;
}

bool is_overfull(const std::vector<std::string>& folders) {
  std::vector<fs::path> unvisited(folders.begin(), folders.end());
  Bytes size = 0;
  int entries = 0;
  bool hidden = false;
  while (!unvisited.empty() && entries <= max_disk_entries) {
    const fs::path folder = std::move(unvisited.back());
    unvisited.pop_back();
    // A toolchain that lies below the host's /tmp is shown in the sandbox's.
    if (faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) < 0 && errno == EROFS) continue;
    // What cannot be measured could hold anything.
    hidden |= faccessat(AT_FDCWD, folder.c_str(), R_OK | X_OK, AT_EACCESS) < 0 && errno != ENOENT;
    for_each_entry(folder, [&](const fs::path& path) {
      struct stat status {};
      lstat(path.c_str(), &status);
      ++entries;
      size += status.st_blocks * 512;
      if (S_ISDIR(status.st_mode)) unvisited.push_back(path);
    });
  }
  return hidden || size > max_disk || entries > max_disk_entries;
}

void check_for_room(const std::string& folder) {
  struct statvfs disk {};
  if (statvfs(folder.c_str(), &disk) < 0) return;
  // A file system that sets no bound gives zero for it.
  if ((disk.f_blocks > 0 && disk.f_bavail < MiB / disk.f_frsize) || (disk.f_files > 0 && disk.f_favail < 16))
    throw HostError(
        "the disk that holds TMPDIR is full\nhelp: make room there, or set TMPDIR to another disk");
}

}  // namespace mazegrade
