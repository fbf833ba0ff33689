// Preloaded into a program, this samples its stacks. language/profiler.hpp says what it is told and writes.
// A frame is an address in the program's own file.
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

extern "C" void* __libc_malloc(std::size_t);
extern "C" void __libc_free(void*);

namespace {

constexpr int deepest = 80;
constexpr std::size_t slots = 1 << 16;
constexpr long bytes_a_sample = 1 << 17;

struct Stack {
  void* frames[deepest];
  int depth;
};

// A sampled allocation that has not been freed. One whose slot is taken goes uncounted.
void* blocks[slots];
std::size_t sizes[slots];
Stack* stacks[slots];

// Handed out in order. Scattered over large pages, they would fill the memory that is being watched.
Stack spare_stacks[slots];
std::size_t stacks_used = 0;

int profile = -1;
std::uintptr_t bias = 0;
std::uintptr_t program_start = UINTPTR_MAX;
std::uintptr_t program_end = 0;
long enough_bytes = 0;  // None while time is sampled.
double enough_seconds = 0;
long until_sample = bytes_a_sample;

int note_program(dl_phdr_info* program, std::size_t /*size*/, void* /*data*/) {
  bias = program->dlpi_addr;
  for (int index = 0; index < program->dlpi_phnum; ++index) {
    const auto& part = program->dlpi_phdr[index];
    if (part.p_type != PT_LOAD) continue;
    if (part.p_vaddr < program_start) program_start = part.p_vaddr;
    program_end = part.p_vaddr + part.p_memsz;
  }
  return 1;
}

// A frame holds where a call returns to, which may be on the next line. The frame `exact` holds no call.
void write_stack(const Stack& stack, long weight, int exact = -1) {
  char text[deepest * 20 + 40];
  int length = std::snprintf(text, sizeof text, "Stack %ld\n", weight);
  for (int index = 0; index < stack.depth; ++index) {
    const auto address = reinterpret_cast<std::uintptr_t>(stack.frames[index]) - bias - (index != exact);
    if (address >= program_start && address < program_end)
      length += std::snprintf(text + length, sizeof text - length, "%lx\n", address);
  }
  if (write(profile, text, length) < 0) _exit(1);
}

void sample_time(int /*signal*/) {
  constexpr int interrupted = 2;  // It follows this function and the kernel's return from it.
  Stack stack;
  stack.depth = backtrace(stack.frames, deepest);
  write_stack(stack, 1, interrupted);
}

// Memory that was only reserved counts towards no limit.
long resident_part(void* block, std::size_t size) {
  const std::size_t page = getpagesize();
  char* const first = static_cast<char*>(block) - reinterpret_cast<std::uintptr_t>(block) % page;
  unsigned char is_in[4096];
  long resident = 0;
  for (std::size_t done = 0; done < size; done += sizeof is_in * page) {
    const std::size_t length = size - done < sizeof is_in * page ? size - done : sizeof is_in * page;
    if (mincore(first + done, length, is_in) != 0) break;
    for (std::size_t index = 0; index < length / page; ++index) resident += is_in[index] & 1;
  }
  return resident * static_cast<long>(page);
}

// What no sample accounts for, such as the stack and static data, is written with no frames.
void watch_memory(int /*signal*/) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  long rest = usage.ru_maxrss * 1024;
  timeval cpu{};
  timeradd(&usage.ru_utime, &usage.ru_stime, &cpu);
  const double seconds = static_cast<double>(cpu.tv_sec) + static_cast<double>(cpu.tv_usec) / 1e6;
  if (rest < enough_bytes && seconds < enough_seconds) return;
  for (std::size_t slot = 0; slot < slots; ++slot) {
    if (blocks[slot] == nullptr || stacks[slot] == nullptr) continue;
    const long weight =
        sizes[slot] < bytes_a_sample ? bytes_a_sample : resident_part(blocks[slot], sizes[slot]);
    write_stack(*stacks[slot], weight);
    rest -= weight;
  }
  if (rest > 0) write_stack({}, rest);
  _exit(0);
}

std::size_t slot_of(void* block) {
  return (reinterpret_cast<std::uint64_t>(block) * 0x9E3779B97F4A7C15 >> 32) % slots;
}

// The gaps vary, so that they cannot fall in step with a loop.
bool is_sampled(std::size_t size) {
  constexpr long overhead = 16;
  static std::uint64_t seed = 1;
  if (size >= bytes_a_sample) return true;
  until_sample -= static_cast<long>(size) + overhead;
  if (until_sample > 0) return false;
  seed = seed * 6364136223846793005 + 1;
  until_sample += bytes_a_sample / 2 + static_cast<long>((seed >> 33) % bytes_a_sample);
  return true;
}

// A script may have started the program, and is not sampled.
__attribute__((constructor)) void start() {
  const char* const name = std::getenv("MAZEGRADE_PROGRAM");
  if (name == nullptr || std::strcmp(name, program_invocation_short_name) != 0) return;
  profile = open(std::getenv("MAZEGRADE_PROFILE"), O_WRONLY | O_CREAT | O_APPEND, 0644);
  dl_iterate_phdr(note_program, nullptr);
  void* frame = nullptr;
  backtrace(&frame, 1);  // The first call loads a library, which a handler must not do.
  enough_seconds = std::strtod(std::getenv("MAZEGRADE_SECONDS"), nullptr);
  enough_bytes = std::strtol(std::getenv("MAZEGRADE_BYTES"), nullptr, 10);
  std::signal(SIGPROF, enough_bytes > 0 ? watch_memory : sample_time);
  const itimerval often{{0, 4000}, {0, 4000}};
  setitimer(ITIMER_PROF, &often, nullptr);
}

}  // namespace

extern "C" void* malloc(std::size_t size) noexcept {
  void* const block = __libc_malloc(size);
  if (enough_bytes == 0 || !is_sampled(size)) return block;
  if (block == nullptr) {
    Stack stack;
    stack.depth = backtrace(stack.frames, deepest);
    write_stack(stack, -1);
    _exit(0);
  }
  const std::size_t slot = slot_of(block);
  if (blocks[slot] != nullptr && size <= sizes[slot]) return block;
  if (stacks[slot] == nullptr) stacks[slot] = &spare_stacks[stacks_used++ % slots];
  stacks[slot]->depth = backtrace(stacks[slot]->frames, deepest);
  sizes[slot] = size;
  blocks[slot] = block;
  return block;
}

extern "C" void free(void* block) noexcept {
  if (enough_bytes > 0 && blocks[slot_of(block)] == block) blocks[slot_of(block)] = nullptr;
  __libc_free(block);
}
