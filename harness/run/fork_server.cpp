#include "run/fork_server.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "run/elf.hpp"
#include "sandbox/layout.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t page_size = 4096;

// How the C library's _start begins, after any `endbr64`: xor %ebp,%ebp; mov %rdx,%r9; pop %rsi; mov
// %rsp,%rdx. A jump takes the place of the first two. It goes on to set %rcx, %rdi and %r8, so those are free
// as well.
constexpr std::string_view usual_entry = "\x31\xed\x49\x89\xd1\x5e\x48\x89\xe2";
constexpr std::string_view branch_target = "\xf3\x0f\x1e\xfa";
constexpr std::size_t jump_size = 5;

// The byte that starts a case is a zero, and is read over the top of argc, which is one too.
static_assert(start_descriptor == 0x61 && status_descriptor == 0x62);
constexpr std::string_view fork_loop =
    "\x49\x89\xd1"          //        mov %rdx,%r9
    "\x49\x89\xc0"          //        mov %rax,%r8
    "\x4c\x89\xdd"          //        mov %r11,%rbp
    "\xbf\x61\x00\x00\x00"  //        mov $start_descriptor,%edi
    "\x48\x8d\x74\x24\x07"  //        lea 7(%rsp),%rsi
    "\xba\x01\x00\x00\x00"  //        mov $1,%edx
    "\x31\xc0"              // wait:  xor %eax,%eax
    "\x0f\x05"              //        syscall (read)
    "\xff\xc8"              //        dec %eax
    "\x75\x0a"              //        jnz fail
    "\xb0\x39"              //        mov $57,%al
    "\x0f\x05"              //        syscall (fork)
    "\x85\xc0"              //        test %eax,%eax
    "\x74\xf0"              //        jz wait
    "\x7f\x02"              //        jg run
    "\x0f\x0b"              // fail:  ud2
    "\xb8\x03\x00\x00\x00"  // run:   mov $3,%eax
    "\x0f\x05"              //        syscall (close)
    "\xff\xc7"              //        inc %edi
    "\xb8\x03\x00\x00\x00"  //        mov $3,%eax
    "\x0f\x05"              //        syscall (close)
    "\x4c\x89\xc0"          //        mov %r8,%rax
    "\x49\x89\xeb"          //        mov %rbp,%r11
    "\x31\xed"sv;           //        xor %ebp,%ebp

std::string jump(std::size_t from, std::size_t to) {
  const auto distance = static_cast<std::uint32_t>(to - from - jump_size);
  return std::string("\xe9").append(reinterpret_cast<const char*>(&distance), sizeof distance);
}

// With chance, a clock or threads, a warm run would be a second try. The signs are the ends of the names that
// such a program takes from its libraries, which a static one does not show. Debug information names them
// all.
bool may_vary(std::string_view program) {
  constexpr std::array signs{"time\0"sv,        "clock\0"sv,     "gettimeofday\0"sv,   "_clock3now"sv,
                             "getpid\0"sv,      "fork\0"sv,      "pthread_create\0"sv, "_M_start_thread"sv,
                             "GOMP_"sv,         "getrandom"sv,   "getentropy"sv,       "arc4random"sv,
                             "random_device"sv, "/dev/random"sv, "/dev/urandom"sv};
  std::size_t end = 0;
  for (const Elf64_Phdr& segment : segments_of(program))
    end = std::max<std::size_t>(end, segment.p_offset + segment.p_filesz);
  const std::string_view loaded = program.substr(0, end);
  return !contains(loaded, "libc.so.6") ||
         std::ranges::any_of(signs, [&](std::string_view sign) { return contains(loaded, sign); });
}

// As a sanitizer does.
bool starts_before_entry(std::string_view program) {
  return contains(program, ".preinit_array") || contains(program, "san.so");
}

// Its constructors would run once, and not for each case.
bool has_own_library(const Files& built) {
  return std::ranges::any_of(built, [](const auto& file) {
    return contains(file.first, ".so") && file.second.content.starts_with(ELFMAG);
  });
}

std::optional<std::string> as_server(std::string program) {
  const Elf64_Ehdr header = header_of(program);
  const std::vector<Elf64_Phdr> segments = segments_of(program);
  const auto code = std::ranges::find_if(segments, [&](const Elf64_Phdr& segment) {
    return header.e_entry - segment.p_vaddr < segment.p_filesz;
  });
  if (header.e_machine != EM_X86_64 || code == segments.end() || code->p_memsz != code->p_filesz ||
      code->p_offset > program.size() || code->p_filesz > program.size() - code->p_offset)
    return std::nullopt;

  std::size_t entry = code->p_offset + header.e_entry - code->p_vaddr;
  if (std::string_view(program).substr(entry).starts_with(branch_target)) entry += branch_target.size();
  const std::size_t start = code->p_offset + code->p_filesz;
  const std::string added = std::string(fork_loop) + jump(start + fork_loop.size(), entry + jump_size);
  const std::size_t end = start + added.size();
  const auto is_in_the_way = [&](const Elf64_Phdr& segment) {
    return segment.p_offset < end && segment.p_offset + segment.p_filesz > start;
  };
  const bool has_room = (start - 1) / page_size == (end - 1) / page_size && end <= program.size() &&
                        std::ranges::none_of(segments, is_in_the_way);
  if (!has_room || !std::string_view(program).substr(entry).starts_with(usual_entry)) return std::nullopt;
  program.replace(start, added.size(), added);
  program.replace(entry, jump_size, jump(entry, start));
  return program;
}

}  // namespace

std::optional<Files> with_fork_server(const Files& built, const std::string& program) {
  const auto file = built.find(program);
  if (file == built.end() || may_vary(file->second.content) || starts_before_entry(file->second.content) ||
      has_own_library(built))
    return std::nullopt;
  std::optional<std::string> server = as_server(file->second.content);
  if (!server) return std::nullopt;
  Files changed = built;
  changed.at(program).content = std::move(*server);
  return changed;
}

}  // namespace mazegrade
