// Put before every file. glibc 2.34 gave these functions new versions, and kept the first ones, which are the
// same.
#pragma once

#if defined(__x86_64__)
#define FIRST_VERSION "GLIBC_2.2.5"
#elif defined(__aarch64__)
#define FIRST_VERSION "GLIBC_2.17"
#endif

#ifdef FIRST_VERSION
asm(".symver dlopen, dlopen@" FIRST_VERSION);
asm(".symver dlsym, dlsym@" FIRST_VERSION);
asm(".symver dlerror, dlerror@" FIRST_VERSION);
#endif
