// Our own copies of what the start-up code and libstdc++ would take from a recent glibc. With them the
// inspector starts on hosts that are older than the one that built it, as a kit's often are.
#include <dlfcn.h>

#include <span>

using Initializer = void (*)(int, char**, char**);
using Main = int (*)(int, char**, char**);

#pragma GCC visibility push(hidden)
extern "C" {

extern Initializer __init_array_start[], __init_array_end[];

// From 2.32. It is always safe to say no.
char __libc_single_threaded = 0;

// From 2.38, to read "0b101" too. libstdc++ reads its settings with it.
[[gnu::visibility("default")]] unsigned long plain_strtoul(const char*, char**, int) asm("strtoul");
unsigned long __isoc23_strtoul(const char* text, char** end, int base) {
  return plain_strtoul(text, end, base);
}

// Before 2.34 a program had to hand glibc a function that runs its constructors, and it still may.
int __libc_start_main(Main main, int count, char** arguments, Initializer, void (*finish)(), void (*unload)(),
                      void* stack) {
  const Initializer construct = [](int count, char** arguments, char** environment) {
    for (const Initializer each : std::span(__init_array_start, __init_array_end))
      each(count, arguments, environment);
  };
  const auto start = reinterpret_cast<decltype(&__libc_start_main)>(dlsym(RTLD_NEXT, "__libc_start_main"));
  return start(main, count, arguments, construct, finish, unload, stack);
}
}
#pragma GCC visibility pop
