#include "sandbox/sandbox.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "sandbox/folders.hpp"
#include "sandbox/host_tmp.hpp"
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

Words texts_of(const std::vector<fs::path>& paths) { return {paths.begin(), paths.end()}; }

void set_variable(Words& environment, const std::string& setting) {
  const std::string_view name(setting.data(), setting.find('=') + 1);
  std::erase_if(environment, [&](const std::string& earlier) { return earlier.starts_with(name); });
  environment.push_back(setting);
}

// Arguments and variables lie at the top of the stack, so their size would move every local variable.
void pad_environment(Words& environment, const Words& arguments) {
  constexpr std::size_t block = 16 * KiB;
  // The kernel aligns the strings and the pointers to them separately, to two pointers.
  if ((environment.size() + arguments.size()) % 2 != 0) environment.emplace_back("MAZEGRADE_EVEN=");
  environment.emplace_back("MAZEGRADE_PADDING=");
  std::size_t size = 0;
  for (const Words* words : {&std::as_const(environment), &arguments}) {
    for (const std::string& word : *words) size += word.size() + 1 + sizeof(char*);
  }
  environment.back().append(block - size % block, '.');
}

// How many processes the kernel has killed for want of memory, as text.
std::string host_kills() {
  const std::string counters = fs::exists("/proc/vmstat") ? read_file("/proc/vmstat") : "";
  std::string_view rest =
      std::string_view(counters).substr(std::min(counters.find("oom_kill"), counters.size()));
  return std::string(take_line(rest));
}

}  // namespace

std::string sandbox_location(const Containment& containment) {
  return containment.kind == ContainmentKind::namespaces ? "" : scratch_location().native();
}

struct Sandbox::Parts {
  ContainmentKind kind;
  std::optional<SpareUser> user =
      kind == ContainmentKind::user_id ? std::optional(SpareUser()) : std::nullopt;
  SandboxFolders folders{user ? std::optional(user->id()) : std::nullopt,
                         kind == ContainmentKind::namespaces};
  std::array<Descriptor, 3> streams{make_stream(), make_stream(), make_stream()};
  RunnerProcess runner{streams};
  Words environment{};
  std::string kills_at_start = host_kills();
  std::vector<fs::path> readable{};
  bool files_name_tmp = false;

  bool lacks_tmp() const { return kind == ContainmentKind::landlock || kind == ContainmentKind::user_id; }

  bool may_use_tmp(const Words& arguments) const {
    return files_name_tmp || names_tmp(join(arguments, " "), readable);
  }
};

Sandbox::Sandbox(const Containment& containment, const Files& files,
                 const std::vector<fs::path>& also_readable, TmpPaths tmp_paths)
    : parts_(new Parts{containment.kind}) {
  SandboxFolders& folders = parts_->folders;
  parts_->environment = containment.environment;
  for (const char* name : {"HOME=", "TMPDIR="})
    parts_->environment.push_back(name + inside(temporary_folder()).native());
  parts_->environment.push_back("PWD=" + inside(folder()).native());
  std::vector<fs::path>& readable = parts_->readable = containment.readable;
  for (const fs::path& path : also_readable) add_readable(readable, path, containment.secrets);
  parts_->files_name_tmp = parts_->user && std::ranges::any_of(files, [&](const auto& file) {
                             return names_tmp(file.second.content, readable);
                           });
  parts_->runner.ask(Setup{containment.kind, parts_->user ? parts_->user->id() : 0},
                     {{folders.top()}, texts_of(readable), texts_of(containment.secrets)});
  if (parts_->lacks_tmp() && tmp_paths == TmpPaths::redirected) {
    folders.fill(with_tmp_in(folders.top(), files, readable));
  } else {
    folders.fill(files);
  }
}

Sandbox::~Sandbox() = default;

Outcome Sandbox::run(const Launch& launch) {
  return ask_runner(launch, ServerKind::none).value_or(Outcome());
}

std::optional<Outcome> Sandbox::serve(const Launch& launch, bool is_rewound) {
  return ask_runner(launch, is_rewound ? ServerKind::rewound : ServerKind::by_itself);
}

std::optional<Outcome> Sandbox::ask_runner(const Launch& launch, ServerKind server) {
  const auto& [input, output, errors] = parts_->streams;
  reset_stream(input, launch.input);
  reset_stream(output, "");
  reset_stream(errors, "");
  Words environment = parts_->environment;
  for (const std::string& setting : launch.environment) set_variable(environment, setting);
  pad_environment(environment, launch.arguments);
  std::optional<TmpTurn> turn;
  if (parts_->user) turn.emplace(parts_->user->id(), parts_->may_use_tmp(launch.arguments));
  const Reply reply = parts_->runner.ask(Request{launch.limits, std::hash<std::string_view>()(launch.input),
                                                 launch.merge_errors, launch.trap_huge_allocations, server},
                                         {launch.arguments, environment});
  parts_->folders.check_intact();
  if (server != ServerKind::none && !reply.has_server) return std::nullopt;

  Outcome outcome{.ending = reply.ending,
                  .code = reply.code,
                  .cpu = reply.cpu,
                  .memory = reply.memory,
                  .lacked_tmp = reply.lacked_tmp};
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

fs::path Sandbox::folder() const { return parts_->folders.path_of(work_folder); }

fs::path Sandbox::temporary_folder() const { return parts_->folders.path_of(home_folder); }

fs::path Sandbox::input_file() const { return parts_->folders.path_of(input_folder) / "maze.txt"; }

fs::path Sandbox::inside(const fs::path& path) const { return parts_->folders.inside(path); }

std::string Sandbox::with_own_tmp(const std::string& command) const {
  return parts_->lacks_tmp() ? command_with_tmp_in(parts_->folders.top(), command, parts_->readable)
                             : command;
}

Files Sandbox::files() const { return parts_->folders.files_in(work_folder); }

Files Sandbox::temporary_files() const { return parts_->folders.files_in(home_folder); }

bool Sandbox::is_unchanged() const { return !parts_->folders.changed_since_fill(); }

}  // namespace mazegrade
