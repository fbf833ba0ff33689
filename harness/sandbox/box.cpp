#include "sandbox/box.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>

#include <algorithm>
#include <csignal>

#include "sandbox/folders.hpp"
#include "sandbox/reach.hpp"
#include "sandbox/runner_process.hpp"
#include "sandbox/spare_user.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr Bytes excerpt_of_errors = 16 * KiB;
constexpr Bytes excerpt_of_log = 256 * KiB;

// Files, and not pipes: nobody has to keep up with the program, and nothing can deadlock.
Descriptor make_stream() {
  const Descriptor stream(checked(memfd_create("stream", MFD_CLOEXEC), "make a file in memory"));
  return Descriptor(
      checked(fcntl(stream.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "keep a file in memory"));
}

void reset_stream(const Descriptor& stream, std::string_view content) {
  checked(ftruncate(stream.get(), 0), "empty a file in memory");
  // The last command could have left a mark in any of these.
  futimens(stream.get(), nullptr);
  fchmod(stream.get(), S_IRWXU | S_IRWXG | S_IRWXO);
  fcntl(stream.get(), F_SETFL, 0);
  flock(stream.get(), LOCK_UN);
  lseek(stream.get(), 0, SEEK_SET);
  if (content.empty()) return;
  write_descriptor(stream.get(), "a program's input", content);
  lseek(stream.get(), 0, SEEK_SET);
}

std::string read_part(const Descriptor& stream, Bytes start, Bytes size) {
  std::string part(size, '\0');
  if (size > 0)
    checked(pread(stream.get(), part.data(), size, static_cast<off_t>(start)), "read a program's output");
  return part;
}

// All of it, or else its first and last `excerpt` bytes.
std::string read_stream(const Descriptor& stream, Bytes excerpt) {
  const Bytes size = lseek(stream.get(), 0, SEEK_END);
  if (size / 2 <= excerpt) return read_part(stream, 0, size);
  return formatted("{}\n[{} left out]\n{}", read_part(stream, 0, excerpt), size_text(size - 2 * excerpt),
                   read_part(stream, size - excerpt, excerpt));
}

Words words_of(const std::vector<fs::path>& paths) { return {paths.begin(), paths.end()}; }

void set_variable(Words& environment, const std::string& setting) {
  const std::string_view name(setting.data(), setting.find('=') + 1);
  std::erase_if(environment, [&](const std::string& earlier) { return earlier.starts_with(name); });
  environment.push_back(setting);
}

// How many processes the kernel has killed for want of memory, as text.
std::string host_kills() {
  const std::string counters = fs::exists("/proc/vmstat") ? read_file("/proc/vmstat") : "";
  std::string_view rest =
      std::string_view(counters).substr(std::min(counters.find("oom_kill"), counters.size()));
  return std::string(take_line(rest));
}

}  // namespace

struct Box::Parts {
  std::optional<SpareUser> user;
  BoxFolders folders{user ? std::optional(user->id()) : std::nullopt};
  std::array<Descriptor, 3> streams{make_stream(), make_stream(), make_stream()};
  RunnerProcess runner{streams};
  Words environment{};
  std::string kills_at_start = host_kills();
};

Box::Box(const Containment& containment, const Files& files, const std::vector<fs::path>& also_readable)
    : parts_(new Parts{containment.barrier == Barrier::user_id ? std::optional(SpareUser()) : std::nullopt}) {
  parts_->folders.fill(files);
  parts_->environment = containment.environment;
  for (const char* name : {"HOME=", "TMPDIR="})
    parts_->environment.push_back(name + temporary_folder().native());
  parts_->environment.push_back("PWD=" + folder().native());
  std::vector<fs::path> readable = containment.readable;
  for (const fs::path& path : also_readable) add_readable(readable, path, containment.secrets);
  readable.push_back(parts_->folders.input());
  parts_->runner.ask(Setup{containment.barrier, parts_->user ? parts_->user->id() : 0},
                     {{folder(), temporary_folder()}, words_of(readable), words_of(containment.secrets)});
}

Box::~Box() = default;

Outcome Box::run(const Launch& launch) {
  const auto& [input, output, errors] = parts_->streams;
  reset_stream(input, launch.input);
  reset_stream(output, "");
  reset_stream(errors, "");
  Words environment = parts_->environment;
  for (const std::string& setting : launch.environment) set_variable(environment, setting);
  const Reply reply =
      parts_->runner.ask(Request{launch.limits, launch.merge_errors}, {launch.arguments, environment});

  Outcome outcome{.ending = reply.ending, .code = reply.code, .cpu = reply.cpu, .memory = reply.memory};
  const bool killed = outcome.ending == Ending::signalled && outcome.code == SIGKILL;
  if ((killed || (launch.merge_errors && !outcome.succeeded())) && outcome.ending != Ending::out_of_memory &&
      host_kills() != parts_->kills_at_start) {
    throw HostError("the host ran out of memory before the program reached its limit\nhelp: lower --jobs");
  }
  const bool is_answer = outcome.ending == Ending::exited && !launch.merge_errors;
  outcome.output = read_stream(output, is_answer ? launch.limits.output : excerpt_of_log);
  outcome.errors = read_stream(errors, excerpt_of_errors);
  return outcome;
}

fs::path Box::folder() const { return parts_->folders.work(); }

fs::path Box::temporary_folder() const { return parts_->folders.temporary(); }

fs::path Box::input_file() const { return parts_->folders.input() / "maze.txt"; }

Files Box::files() const { return parts_->folders.files_in(folder()); }

Files Box::temporary_files() const { return parts_->folders.files_in(temporary_folder()); }

void Box::restore(const Files& files) {
  if (parts_->folders.changed_since_fill()) parts_->folders.fill(files);
}

}  // namespace mazegrade
