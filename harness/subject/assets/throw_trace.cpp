// Added to the end of one source file in a sanitized build. The course's main.cpp catches every exception, so
// this remembers where the last one was thrown, and prints that as the sanitizers print a stack.
#include <dlfcn.h>
#include <execinfo.h>
#include <stdio.h>

extern "C" void __sanitizer_symbolize_pc(void*, const char*, char*, size_t);

static void* mazegrade_frames[32];
static int mazegrade_depth;

extern "C" void* __cxa_allocate_exception(size_t size) throw() {
  mazegrade_depth = backtrace(mazegrade_frames, 32);
  return reinterpret_cast<void* (*)(size_t)>(dlsym(RTLD_NEXT, "__cxa_allocate_exception"))(size);
}

__attribute__((destructor)) static void mazegrade_print_last_throw() {
  if (mazegrade_depth > 0) fputs("\nthe last exception came from:\n", stderr);
  for (int frame = 1; frame < mazegrade_depth; ++frame) {
    char place[1024];
    __sanitizer_symbolize_pc(mazegrade_frames[frame], "%s:%l", place, sizeof place);
    fprintf(stderr, "    #frame %s\n", place);
  }
}
