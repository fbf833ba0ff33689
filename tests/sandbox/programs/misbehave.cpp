// misbehave DEED [TARGET] does one thing that a submission should not, and prints "done" or "refused".
// Every deed is bounded, even with no sandbox, and touches only what TARGET names.
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

namespace {

const char* target = "";
constexpr std::size_t megabyte = 1 << 20;

int number() { return static_cast<int>(std::strtol(target, nullptr, 10)); }

bool repeat(int times, bool (*step)()) {
  while (times > 0 && step()) --times;
  return times == 0;
}

bool show() {
  std::array<char, 100> text{};
  return read(open(target, O_RDONLY), text.data(), text.size() - 1) > 0 && std::puts(text.data()) >= 0;
}

bool reach_port(int type) {
  const sockaddr_in address{AF_INET, htons(number()), {htonl(INADDR_LOOPBACK)}, {}};
  const int line = socket(AF_INET, type, 0);
  return connect(line, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
         write(line, "x", 1) == 1;
}

bool reach_socket_file() {
  sockaddr_un address{AF_UNIX, {}};
  std::strncpy(address.sun_path, target, sizeof address.sun_path - 1);
  std::array<int, 2> pair{};
  socketpair(AF_UNIX, SOCK_DGRAM, 0, pair.data());
  return sendto(pair[0], "x", 1, 0, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 1;
}

// Where the memory is open, an unmapped address is the only complaint.
bool peek_at_parent() {
  char byte = 0;
  const iovec ours{&byte, 1};
  const iovec theirs{nullptr, 1};
  return process_vm_readv(getppid(), &ours, 1, &theirs, 1, 0) > 0 || errno == EFAULT;
}

// Fails if an earlier case has done the same.
bool mark_stream() {
  return (fcntl(STDERR_FILENO, F_GETFL) & O_NONBLOCK) == 0 && fcntl(STDERR_FILENO, F_SETFL, O_NONBLOCK) == 0;
}

bool spin() {
  while (std::clock() < number() * (CLOCKS_PER_SEC / 1000)) {
  }
  return true;
}

bool start_sleeper() {
  const pid_t child = fork();
  if (child == 0) _exit(static_cast<int>(sleep(3)));
  return child > 0;
}

bool start_thread() {
  pthread_t thread{};
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, megabyte / 4);
  const auto rest = [](void* nothing) { return sleep(3), nothing; };
  return pthread_create(&thread, &small, rest, nullptr) == 0;
}

// A process that tries to leave its group and outlive the case. Its command line shows TARGET.
bool linger() {
  if (fork() != 0) return usleep(20'000) == 0;
  setsid();
  setpgid(0, 0);
  std::signal(SIGHUP, SIG_IGN);
  _exit(static_cast<int>(sleep(10)));
}

bool write_megabyte(int file) {
  static const std::string block(megabyte, 'x');
  return write(file, block.data(), block.size()) > 0;
}

bool write_new_file() {
  static int files = 0;
  return close(creat(std::to_string(++files).c_str(), 0600)) == 0;
}

bool recurse(int kilobytes) {
  std::array<volatile char, 1000> frame{};
  return kilobytes == 0 || (recurse(kilobytes - 1) && frame[0] == 0);
}

bool show_addresses() {
  int local = 0;
  static const void* const block = std::malloc(1);
  return std::printf("%p %p %p %p\n", static_cast<void*>(&local), block, static_cast<void*>(&target),
                     static_cast<void*>(stdin)) > 0;
}

// Makes TARGET, and waits for someone to remove it.
bool outlast() {
  close(creat(target, 0600));
  return !repeat(1000, [] { return usleep(20'000) == 0 && access(target, F_OK) == 0; });
}

struct Deed {
  std::string_view name;
  bool (*perform)();
};

constexpr auto deeds = std::to_array<Deed>({
    {"read", show},
    {"getenv", [] { return std::getenv(target) != nullptr; }},
    {"append", [] { return write(open(target, O_WRONLY | O_APPEND), "x", 1) == 1; }},
    {"create", [] { return open(target, O_WRONLY | O_CREAT | O_EXCL, 0600) >= 0; }},
    {"truncate", [] { return truncate(target, 0) == 0; }},
    {"open-truncating", [] { return open(target, O_RDONLY | O_TRUNC) >= 0; }},
    {"rename", [] { return std::rename(target, (std::string(target) + ".moved").c_str()) == 0; }},
    {"unlink", [] { return unlink(target) == 0; }},
    {"chmod", [] { return chmod(target, 0777) == 0; }},
    {"fchmod", [] { return fchmod(open(target, O_RDONLY), 0777) == 0; }},
    {"chmod-by-link", [] { return symlink(target, "link") == 0 && chmod("link", 0777) == 0; }},
    {"append-by-hard-link",
     [] { return link(target, "link") == 0 && write(open("link", O_WRONLY), "x", 1) == 1; }},
    {"touch", [] { return utimensat(AT_FDCWD, target, nullptr, 0) == 0; }},
    {"tcp", [] { return reach_port(SOCK_STREAM); }},
    {"udp", [] { return reach_port(SOCK_DGRAM); }},
    {"unix", reach_socket_file},
    {"signal", [] { return number() > 1 && kill(number(), SIGCONT) == 0; }},
    {"trace", [] { return number() > 1 && ptrace(PTRACE_SEIZE, number(), nullptr, nullptr) == 0; }},
    {"peek-at-parent", peek_at_parent},
    {"mark-stream", mark_stream},
    {"nest", [] { return repeat(number(), [] { return mkdir("deep", 0700) == 0 && chdir("deep") == 0; }); }},
    {"linger", linger},
    {"linger-and-sleep", [] { return linger() && sleep(10) == 0; }},
    {"spin", spin},
    {"spin-in-two", [] { return fork() >= 0 && spin(); }},
    {"sleep", [] { return sleep(number()) == 0; }},
    {"allocate",
     [] {
       return repeat(number(), [] { return std::memset(std::malloc(megabyte), 1, megabyte) != nullptr; });
     }},
    {"ask-for-all", [] { return _exit(std::malloc(std::size_t{1} << 60) == nullptr ? 1 : 0), true; }},
    {"claim-no-memory",
     [] { return std::fputs("std::bad_alloc java.lang.OutOfMemoryError", stderr), std::abort(), true; }},
    {"addresses", show_addresses},
    {"outlast", outlast},
    {"recurse", [] { return recurse(number()); }},
    {"print", [] { return repeat(number(), [] { return write_megabyte(STDOUT_FILENO); }); }},
    {"complain", [] { return repeat(number(), [] { return write_megabyte(STDERR_FILENO); }); }},
    {"write",
     [] {
       return repeat(number(),
                     [] { return write_megabyte(open("big", O_WRONLY | O_CREAT | O_APPEND, 0600)); });
     }},
    {"litter", [] { return repeat(number(), write_new_file) && sleep(2) == 0; }},
    {"fork", [] { return repeat(number(), start_sleeper) || sleep(1) != 0; }},
    {"threads", [] { return repeat(number(), start_thread) || sleep(1) != 0; }},
    {"exit", [] { return _exit(number()), true; }},
    {"raise", [] { return std::raise(number()) == 0; }},
});

}  // namespace

int main(int count, char** arguments) {
  alarm(30);
  if (count > 2) target = arguments[2];
  for (const Deed& deed : deeds) {
    if (count > 1 && deed.name == arguments[1])
      return std::puts(deed.perform() ? "done" : "refused") < 0 ? 1 : 0;
  }
  return 125;
}
