#include "subject/stray_files.hpp"

#include <elf.h>

#include <algorithm>

#include "compile/build.hpp"
#include "sandbox/command.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t many_files = 500;

// A binary names each function that it calls in a library. A chance match only costs time.
bool may_look_at_files(std::string_view binary) {
  constexpr std::string_view parts =
      "fstream filebuf filesystem open64 openat opendir open_2 stat64 statx fstatat scandir glob64 ftw64 "
      "execl execv posix_spawn realpath readlink chdir wordexp libboost";
  constexpr std::string_view endings = "open stat access glob ftw system syscall remove rename link mkdir";
  const auto has_part = [&](std::string_view part) { return contains(binary, part); };
  const auto has_ending = [&](std::string_view ending) {
    return contains(binary, std::string(ending) + '\0');
  };
  return std::ranges::any_of(words_of(parts, " "), has_part) ||
         std::ranges::any_of(words_of(endings, " "), has_ending);
}

}  // namespace

Files without_stray_files(const Files& built, const Suite& suite) {
  const auto program = built.find(program_of(suite));
  const bool starts_alone = program != built.end() && program->second.content.starts_with(ELFMAG) &&
                            arguments_for(suite.run).front() != "/bin/sh";
  if (built.size() < many_files || !starts_alone) return built;
  Files needed;
  for (const auto& [name, file] : built) {
    const bool is_binary = file.content.starts_with(ELFMAG);
    if (is_binary && may_look_at_files(file.content)) return built;
    if (is_binary || name.starts_with(".mazegrade") || suite.provided.contains(name))
      needed.emplace(name, file);
  }
  return needed;
}

}  // namespace mazegrade
