// Linked into a program that was compiled to call these hooks. recursion/probe.hpp says what it reports.
// MAZEGRADE_OWN holds the address of the first hook, and then each function's start and size, in order.
// It uses no template, since the linker could choose the program's own copy, which would call the hooks.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

struct Tally {
  long depth, calls, steps;
};

struct Function {
  std::uintptr_t start, size;
  long depth, first_step, stretch_start, longest_stretch;
  Tally latest, whole;
};

Function* functions = nullptr;
long count = 0;
long steps = 0;

long larger(long one, long other) { return one > other ? one : other; }

Function* function_at(const void* place) {
  const auto address = reinterpret_cast<std::uintptr_t>(place);
  for (long low = 0, high = count; low < high;) {
    const long middle = (low + high) / 2;
    if (address < functions[middle].start) {
      high = middle;
    } else if (address - functions[middle].start >= functions[middle].size) {
      low = middle + 1;
    } else {
      return functions + middle;
    }
  }
  return nullptr;
}

void end_stretch(Function& one) {
  one.longest_stretch = larger(one.longest_stretch, steps - one.stretch_start);
  one.stretch_start = steps;
}

void settle(Function& one) {
  end_stretch(one);
  if (one.latest.calls == 0) return;
  one.whole = {larger(one.whole.depth, one.latest.depth), larger(one.whole.calls, one.latest.calls),
               one.whole.steps + steps - one.first_step - one.longest_stretch};
}

// Where this cannot be done, the function goes on recursing, and the report shows that.
void make_idle(const Function& one) {
#if defined(__x86_64__)
  const char returns_zero[] = "\x31\xc0\xc3";
#elif defined(__aarch64__)
  const char returns_zero[] = "\x00\x00\x80\xd2\xc0\x03\x5f\xd6";
#else
  const char returns_zero[] = "";
#endif
  const std::size_t size = sizeof returns_zero - 1;
  const std::size_t offset = one.start % sysconf(_SC_PAGESIZE);
  char* const code = reinterpret_cast<char*>(one.start);  // NOLINT(performance-no-int-to-ptr)
  if (mprotect(code - offset, offset + size, PROT_READ | PROT_WRITE | PROT_EXEC) != 0) return;
  std::memcpy(code, returns_zero, size);
  __builtin___clear_cache(code, code + size);
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void __cyg_profile_func_enter(void* function, void* /*caller*/) {
  Function* const one = function_at(function);
  if (one == nullptr) return;
  end_stretch(*one);
  if (++one->depth == 1) {
    one->longest_stretch = 0;
    one->latest = {};
    one->first_step = steps;
  } else {
    one->latest = {larger(one->latest.depth, one->depth), one->latest.calls + 1, 0};
  }
}

extern "C" void __cyg_profile_func_exit(void* function, void* /*caller*/) {
  Function* const one = function_at(function);
  if (one == nullptr) return;
  end_stretch(*one);
  if (--one->depth == 0) settle(*one);
}

extern "C" void __sanitizer_cov_trace_pc() {
  if (function_at(__builtin_return_address(0)) != nullptr) ++steps;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

__attribute__((constructor(101))) void start() {
  char* own = std::getenv("MAZEGRADE_OWN");
  if (own == nullptr) return;
  functions = static_cast<Function*>(std::calloc(std::strlen(own), sizeof(Function)));
  const auto bias = reinterpret_cast<std::uintptr_t>(&__cyg_profile_func_enter) - std::strtoul(own, &own, 16);
  for (; *own != '\0'; ++count) {
    functions[count].start = bias + std::strtoul(own, &own, 16);
    functions[count].size = std::strtoul(own, &own, 16);
  }
  for (char* idle = std::getenv("MAZEGRADE_IDLE"); idle != nullptr && *idle != '\0';)
    make_idle(functions[std::strtol(idle, &idle, 10)]);
}

__attribute__((destructor(101))) void report() {
  if (functions == nullptr) return;
  dprintf(STDERR_FILENO, "\nmazegrade-recursion");
  for (long index = 0; index < count; ++index) {
    Function& one = functions[index];
    if (one.depth > 0) settle(one);
    if (one.whole.calls > 0)
      dprintf(STDERR_FILENO, " %ld %ld %ld %ld", index, one.whole.depth, one.whole.calls, one.whole.steps);
  }
  dprintf(STDERR_FILENO, "\n");
}

}  // namespace
