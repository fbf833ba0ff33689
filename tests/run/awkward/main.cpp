// Does the deed that its argument names, each of which a server could get wrong.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

extern "C" unsigned long __stack_chk_guard;

namespace {

int cases_seen = 0;

// Addresses, and then what the stack and the heap hold before anything is put there.
[[gnu::noinline]] void print_leftovers() {
  constexpr int words = 1500;
  volatile unsigned long stack[words];
  auto* const heap = static_cast<volatile unsigned long*>(std::malloc(64));
  std::printf("%p %p %p %p\n", (void*)stack, (void*)heap, (void*)&cases_seen, (void*)stdout);
  for (int word = 0; word < words; ++word) std::printf("%lx\n", stack[word]);
  for (int word = 0; word < 8; ++word) std::printf("%lx\n", heap[word]);
}

unsigned long canary() {
#ifdef __x86_64__
  unsigned long word = 0;
  asm("mov %%fs:40,%0" : "=r"(word));
  return word;
#else
  return __stack_chk_guard;
#endif
}

int descend(int depth) {
  volatile char frame[1000] = {};
  return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

}  // namespace

int main(int, char** arguments) {
  if (arguments[1][0] == 'l' && arguments[1][2] == 'f') return print_leftovers(), 0;
  const std::string deed = arguments[1];
  if (deed == "static-state") {
    std::cout << ++cases_seen << ' ' << std::rand() << '\n';
  } else if (deed == "closes-streams") {
    std::cout << std::cin.rdbuf() << std::flush;
    for (int stream = 0; stream < 3; ++stream) close(stream);
  } else if (deed == "reads-a-little") {
    std::cout << std::cin.get();
  } else if (deed == "exits") {
    std::cout << "said";
    std::exit(71);
  } else if (deed == "leaves-a-file") {
    std::cout << (open("left", O_CREAT | O_EXCL | O_WRONLY, 0600) >= 0);
  } else if (deed == "descriptors") {
    for (int descriptor = 0; descriptor < 120; ++descriptor) std::cout << (fcntl(descriptor, F_GETFD) >= 0);
  } else if (deed == "canary") {
    std::cout << canary();
  } else if (deed == "freed") {
    auto* volatile block = new long[2];
    delete[] block;
    std::cout << block[1];
  } else if (deed == "grows-heap") {
    for (int block = 0; block < 100; ++block) {
      auto* const bytes = static_cast<volatile char*>(std::malloc(50'000));
      std::cout << (void*)bytes << ' ' << int{bytes[100]} << '\n';
      bytes[100] = 1;
    }
  } else if (deed == "frees-mapping") {
    std::cout << (void*)std::vector<char>(1'000'000).data() << (void*)std::vector<char>(900'000).data();
  } else if (deed == "keeps-mapping") {
    std::cout << std::malloc(1'000'000);
  } else if (deed == "names-files") {
    std::string names[] = {"XXXXXX", "XXXXXX"};
    for (std::string& name : names) std::cout << mkstemp(name.data()) << '\n';
  } else if (deed == "spawns") {
    return std::system("true");
  } else if (deed == "throws") {
    return std::vector<int>().at(0);
  } else if (deed == "deep") {
    return descend(20'000);
  } else if (deed == "large") {
    std::cout << std::vector<char>(40'000'000, 1).back();
  } else if (deed == "loud") {
    std::cout << std::string(2'000'000, 'x');
  } else {
    std::cerr << "no such deed";
  }
}
