#include "run/compiled_server.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "run/elf.hpp"
#include "sandbox/layout.hpp"
#include "sandbox/runner/server_pipes.hpp"
#include "support/text.hpp"

// The serving loop. It stores only where _start will write anyway, and in memory that is put back before the
// next case. It has to fit into the padding after a program's code, so a number goes into %al where the rest
// of %eax is known to be zero.
static_assert(mazegrade::start_descriptor == 97 && mazegrade::status_descriptor == 98);
static_assert(sizeof(mazegrade::CaseEnd) == 152 && offsetof(mazegrade::CaseEnd, usage) == 8);
asm(".pushsection .rodata\n"
    "serving_loop_start:\n"
#ifdef __x86_64__
    R"(
    mov %rdx, %r9           # As _start does, in the bytes that the jump to here replaces.
    mov %rax, -8(%rsp)      # Keep the registers that the system calls change and _start does not set.
    mov %r10, -16(%rsp)
    mov %r11, -24(%rsp)
    xor %ebp, %ebp

1:  mov $12, %eax           # brk(%rbp): the first time this asks where the heap ends, and later puts it back.
    mov %rbp, %rdi
    syscall
    mov %rax, %rbp

    mov $1, %eax            # write(status_descriptor, %rsp, sizeof(CaseEnd))
    mov $98, %edi
    mov %rsp, %rsi
    mov $152, %edx
    syscall

    xor %eax, %eax          # read(start_descriptor, %rsp + 7, 1): a zero, over the top byte of argc.
    dec %edi
    add $7, %rsi
    mov $1, %edx
    syscall
    dec %eax
    jnz 2f

    mov $58, %al            # vfork()
    syscall
    test %eax, %eax
    jz 3f
    js 2f

    mov %eax, %edi          # wait4(child, %rsp, 0, %rsp + 8), which makes a CaseEnd at %rsp.
    mov $61, %eax
    mov %rsp, %rsi
    xor %edx, %edx
    lea 8(%rsp), %r10
    syscall
    jmp 1b

2:  ud2                     # The runner has gone, or there can be no child.

3:  mov $3, %al             # The child closes both pipes,
    syscall
    inc %edi
    mov $3, %eax
    syscall
    mov -8(%rsp), %rax      # takes the registers back, and goes on into _start.
    mov -16(%rsp), %r10
    mov -24(%rsp), %r11
    xor %ebp, %ebp
)"
#endif
    "serving_loop_end:\n"
    ".popsection");
extern "C" const char serving_loop_start[], serving_loop_end[];

namespace mazegrade {
namespace {

using namespace std::string_view_literals;

// How the C library's _start begins, after any `endbr64`: xor %ebp,%ebp; mov %rdx,%r9; pop %rsi; mov
// %rsp,%rdx. A jump takes the place of the first two. It goes on to set %rcx and %rdi, so those are free
// as well.
constexpr std::string_view usual_entry = "\x31\xed\x49\x89\xd1\x5e\x48\x89\xe2";
constexpr std::string_view branch_target = "\xf3\x0f\x1e\xfa";
constexpr std::size_t jump_size = 5;

std::string_view serving_loop() { return {serving_loop_start, serving_loop_end}; }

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
                             "random_device"sv, "/dev/random"sv, "/dev/urandom"sv,     "\0exec"sv};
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
  if (serving_loop().empty() || header.e_machine != EM_X86_64 || code == segments.end() ||
      code->p_memsz != code->p_filesz || code->p_offset > program.size() ||
      code->p_filesz > program.size() - code->p_offset)
    return std::nullopt;

  std::size_t entry = code->p_offset + header.e_entry - code->p_vaddr;
  if (std::string_view(program).substr(entry).starts_with(branch_target)) entry += branch_target.size();
  const std::size_t start = code->p_offset + code->p_filesz;
  const std::string added =
      std::string(serving_loop()) + jump(start + serving_loop().size(), entry + jump_size);
  const bool has_room = (start - 1) / elf_page_size == (start + added.size() - 1) / elf_page_size;
  if (!has_room || !std::string_view(program).substr(entry).starts_with(usual_entry)) return std::nullopt;
  // In the file, data may follow the code on its last page.
  repeat_page(program, start);
  program.replace(start, added.size(), added);
  program.replace(entry, jump_size, jump(entry, start));
  return program;
}

}  // namespace

std::optional<Files> with_server(const Files& built, const std::string& program) {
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
