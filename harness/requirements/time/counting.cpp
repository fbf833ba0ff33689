#include "requirements/time/counting.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "run/elf.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// As in assets/counts.s.
constexpr std::string_view counts_mark = "mazegrade-counts";
constexpr std::size_t counts_of_copying = 4;

// Any loop that ends, and any recursion, has a jump that is not a plain goto. `rep` is a loop in itself.
std::string with_counts(std::string_view assembly, std::size_t& sites) {
  std::string counting;
  for (const std::string_view line : lines_of(assembly)) {
    const std::string_view code = trim(line);
    const bool is_label = code.data() == line.data();
    const bool is_choice = code.starts_with('j') && !is_label && !code.starts_with("jmp");
    const bool is_repeat = code.starts_with("rep mov") || code.starts_with("rep sto");
    // It leaves the flags, the stack and every register as they were.
    if (is_choice || is_repeat || code.starts_with("jmp\t*")) {
      counting += formatted(
          "mov %rax,mazegrade_spare(%rip); mov mazegrade_counts+{0}(%rip),%rax; lea {1},%rax;"
          "mov %rax,mazegrade_counts+{0}(%rip); mov mazegrade_spare(%rip),%rax\n",
          8 * sites++, is_repeat ? "(%rax,%rcx)" : "1(%rax)");
    }
    counting.append(line) += '\n';
  }
  return counting;
}

bool has_hidden_loops(std::string_view assembly) {
  return contains(assembly, "\n#APP") || contains(assembly, "\trepz") || contains(assembly, "\trepnz");
}

// Whether a library's function takes a bounded time, but for what it reads, prints, or leaves to those in
// assets/counts.s.
bool is_counted(std::string_view function) {
  constexpr std::string_view of_c =
      "malloc free exit abort bcmp strcmp strtol strtoll strtoul atoi abs labs sqrt pow floor ceil round "
      "tolower toupper isspace isdigit isalpha isalnum isupper islower getopt getopt_long optarg optind "
      "opterr stdin stdout stderr fopen fclose fflush feof getchar getc fgetc ungetc fgets fread scanf "
      "fscanf putchar putc fputc puts fputs fwrite printf fprintf snprintf vsnprintf read write "
      "__isoc99_scanf __isoc99_fscanf __isoc23_scanf __isoc23_fscanf __isoc23_strtol __isoc23_strtoll "
      "__isoc23_strtoul __printf_chk __fprintf_chk __memmove_chk __memset_chk __errno_location __assert_fail "
      "__stack_chk_fail __dynamic_cast __gmon_start__";
  constexpr std::array of_cpp{"_ZNS",  "_ZNKS", "_ZS",       "_ZT",     "_Zn",  "_Zd",
                              "__cxa", "__gxx", "_Unwind_R", "__libc_", "_ITM_"};
  constexpr std::array looping{"5rfindE", "_ofEcm", "_M_reverse", "IwSt", "thread", "quick_exit"};
  static const std::vector<std::string_view> c_functions = words_of(of_c, " ");
  return is_among(function, c_functions) ||
         (std::ranges::any_of(of_cpp, [&](const char* start) { return function.starts_with(start); }) &&
          std::ranges::none_of(looping, [&](const char* part) { return contains(function, part); }));
}

}  // namespace

std::optional<Files> counting_copy(const Subject& subject) {
  const auto& [units, link] = subject.build.assembly;
  const std::string name = program_of(subject.suite);
  if (units.empty() || std::ranges::any_of(units, has_hidden_loops) ||
      header_of(subject.build.files.at(name).content).e_machine != EM_X86_64)
    return std::nullopt;

  std::size_t sites = counts_of_copying;
  Files sources;
  for (const std::string& unit : units)
    sources.emplace(formatted("{:04}.s", sources.size()), File{with_counts(unit, sites)});
  const std::string own = with_counts(asset("harness/requirements/assets/counts.s"), sites);
  sources["counts.s"].content = formatted("sites = {}\n{}", sites, own);
  std::vector<std::string> command = link;
  for (const auto& source : sources) command.push_back(source.first);

  Sandbox sandbox(subject.containment, sources);
  if (!sandbox.run({.arguments = command, .limits = tool_limits(30)}).succeeded()) return std::nullopt;
  Files files = subject.build.files;
  files.at(name) = sandbox.files()["a.out"];
  const std::vector<std::string_view> imports = imports_of(files.at(name).content);
  if (imports.empty() || !std::ranges::all_of(imports, is_counted)) return std::nullopt;
  return files;
}

Counts counts_in(std::string_view errors) {
  const std::size_t mark = errors.rfind(counts_mark);
  if (mark == std::string_view::npos) return {};
  errors.remove_prefix(mark + counts_mark.size());
  std::uint64_t sites = 0;
  errors.remove_prefix(errors.copy(reinterpret_cast<char*>(&sites), sizeof sites));
  // The middle of a long error output is cut, and any loop could have been there.
  if (errors.size() / sizeof(float) != sites) return {};
  Counts counts(sites);
  errors.copy(reinterpret_cast<char*>(counts.data()), sites * sizeof(float));
  return counts;
}

}  // namespace mazegrade
