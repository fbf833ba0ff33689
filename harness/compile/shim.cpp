#include "compile/shim.hpp"

#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "compile/records.hpp"
#include "compile/shortcuts/flags.hpp"
#include "compile/stand_ins.hpp"
#include "compile/toolchain.hpp"
#include "sandbox/command.hpp"
#include "support/descriptor.hpp"
#include "support/environment.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Words = std::vector<std::string>;

constexpr const char* home_variable = "MAZEGRADE_SHIM";
constexpr const char* flags_variable = "MAZEGRADE_FLAGS";
constexpr const char* lean_variable = "MAZEGRADE_LEAN";
constexpr const char* headers_variable = "MAZEGRADE_HEADERS";
constexpr const char* library_variable = "MAZEGRADE_HOSTS_LIBRARY";
constexpr const char* no_clang_variable = "MAZEGRADE_NO_CLANG";
// In this folder the shim has the absolute paths of compilers.
constexpr const char* paths_folder = "paths";
// Under this name g++ starts us in place of each of its own programs, once for each source.
constexpr std::string_view wrapper_name = "maze-wrapper";

fs::path home() { return environment_value(home_variable); }

void note(const char* name, std::string_view text = "") {
  const Descriptor file(open((home() / name).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  if (file) write_descriptor(file.get(), name, text);
}

void note_compilation(Words arguments) {
  const fs::path top = home().parent_path() / "work";
  const fs::path here = fs::current_path();
  for (std::string& argument : arguments)
    argument = replace_all(argument, top.native(), top.lexically_relative(here).native());
  note("compilations", to_record({here.lexically_relative(top), std::move(arguments)}));
}

int hand_over(const Words& arguments) {
  execvp(arguments.front().c_str(), pointers_to(arguments).data());
  std::perror(arguments.front().c_str());
  return 127;
}

// A makefile may hide a failure, so we wait to see it for ourselves.
int take_shortcuts(Words arguments, const Allowance& allowance) {
  note("took-shortcut");
  // A later -g0 would not do: g++ would then take no precompiled header.
  std::erase_if(arguments, is_debug_flag);
  const std::string lean_flags = environment_value(lean_variable);
  for (const std::string_view flag : lines_of(lean_flags)) arguments.emplace_back(flag);
  if (!allowance.dialect.empty() &&
      (environment_value("CPATH") + environment_value("CPLUS_INCLUDE_PATH")).empty()) {
    arguments.insert(arguments.end(), {"-wrapper", formatted("{}/bin/{},{}", home().native(), wrapper_name,
                                                             allowance.dialect)});
  }
  pid_t child = 0;
  int status = 1;
  if (posix_spawnp(&child, arguments.front().c_str(), nullptr, nullptr, pointers_to(arguments).data(),
                   environ) == 0)
    waitpid(child, &status, 0);
  if (status != 0) note("shortcut-failed");
  return status == 0 ? 0 : 1;
}

int act_as_compiler(Words arguments) {
  const std::string called = replace_all(arguments.front(), (home() / paths_folder).native(), "");
  arguments.front() = called != arguments.front() ? called : fs::path(called).filename().native();
  note("called", arguments.front() + '\n');
  // A wrapper such as ccache looks for the compiler on the PATH too, and must not find us again.
  const std::string path = replace_all(environment_value("PATH"), (home() / "bin:").native(), "");
  setenv("PATH", path.c_str(), 1);
  use_hosts_compiler(arguments, path, !environment_value(no_clang_variable).empty());
  if (!environment_value(library_variable).empty()) use_hosts_library(arguments);
  note_compilation(arguments);
  const std::string flags = environment_value(flags_variable);
  for (const std::string_view flag : lines_of(flags)) arguments.emplace_back(flag);
  const Allowance allowance =
      environment_value(lean_variable).empty() ? Allowance() : allowance_for(arguments);
  return allowance.lean ? take_shortcuts(arguments, allowance) : hand_over(arguments);
}

int act_as_wrapper(const std::string& dialect, Words arguments) {
  const auto source = std::ranges::find_if(arguments, is_source_name);
  if (!arguments.front().ends_with("/cc1plus") || source == arguments.end()) return hand_over(arguments);
  const fs::path folder = environment_value(headers_variable);
  HeaderWish wish{dialect, leading_headers(*source)};
  wish.used = best_precompiled(folder, wish);
  std::string record;
  append_fields(record, {wish.dialect, std::to_string(wish.headers), wish.used});
  note("wishes", record);
  if (!wish.used.empty())
    arguments.insert(arguments.end(), {"-include", (folder / wish.used).replace_extension()});
  return hand_over(arguments);
}

[[gnu::constructor(102)]] void before_main(int count, char** arguments) {
  if (count == 0 || std::getenv(home_variable) == nullptr) return;
  if (is_any_compiler(arguments[0])) _exit(act_as_compiler({arguments, arguments + count}));
  if (count > 2 && std::string_view(arguments[0]).ends_with(wrapper_name))
    _exit(act_as_wrapper(arguments[1], {arguments + 2, arguments + count}));
}

// Linkers word their warnings differently, so one that has any leaves the word to the plain build.
std::string lean_flags(const Containment& containment) {
  std::string flags = "-pipe\n-Wl,--fatal-warnings";
  for (const std::string linker : {"gold", "mold"}) {
    if (!find_tool("ld." + linker, containment).empty()) return flags.append("\n-fuse-ld=").append(linker);
  }
  return flags;
}

}  // namespace

std::vector<fs::path> shim_files(const Containment& containment) {
  std::vector<fs::path> files{fs::read_symlink("/proc/self/exe"), precompiled_folder(containment)};
  const auto add_library = [](dl_phdr_info* library, std::size_t, void* list) {
    static_cast<std::vector<fs::path>*>(list)->emplace_back(library->dlpi_name);
    return 0;
  };
  dl_iterate_phdr(add_library, &files);
  return files;
}

Words install_shim(const Box& box, const Containment& containment, const ShimOrders& orders) {
  const fs::path folder = box.temporary_folder() / "bin";
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms(0755));
  fs::path program = fs::read_symlink("/proc/self/exe");
  // Another user id may not be able to reach this program, and an upgrade may have removed it.
  if (containment.barrier == Barrier::user_id || !fs::exists(program)) {
    const fs::path copy = folder / "mazegrade";
    fs::copy_file("/proc/self/exe", copy);
    fs::permissions(copy, fs::perms(0755));
    program = box.inside(copy);
  }
  Words names = toolchain_of(containment).compilers;
  names.insert(names.end(), orders.more_names.begin(), orders.more_names.end());
  names.emplace_back(wrapper_name);
  std::error_code named_twice;
  for (const fs::path name : names) {
    fs::path place = name.is_absolute() ? folder.parent_path() : folder;
    for (const fs::path& part : name.is_absolute() ? paths_folder / name.parent_path().relative_path() : "") {
      fs::create_directory(place /= part);
      fs::permissions(place, fs::perms(0755));
    }
    fs::create_symlink(program, place / name.filename(), named_twice);
  }
  const bool wants_debug_information = std::ranges::any_of(orders.extra_flags, is_debug_flag);
  return {formatted("PATH={}:{}", box.inside(folder).native(), variable_in(containment, "PATH")),
          formatted("{}={}", home_variable, box.inside(box.temporary_folder()).native()),
          formatted("{}={}", flags_variable, join(orders.extra_flags, "\n")),
          formatted("{}={}", lean_variable,
                    orders.shortcuts && !wants_debug_information ? lean_flags(containment) : ""),
          formatted("{}={}", library_variable, orders.hosts_library ? "yes" : ""),
          formatted("{}={}", no_clang_variable, orders.no_clang ? "yes" : ""),
          formatted("{}={}", headers_variable, precompiled_folder(containment).native())};
}

std::string shim_path_of(const std::string& compiler) {
  return formatted("${{{}}}/{}{}", home_variable, paths_folder, compiler);
}

std::string without_shim_paths(std::string_view log, const Box& box) {
  return replace_all(log, box.inside(box.temporary_folder() / paths_folder).native(), "");
}

ShimNotes shim_notes(const Box& box) {
  constexpr std::size_t most_wishes = 100;
  Files files = box.temporary_files();
  ShimNotes notes{.compilations = compilations_in(files["compilations"].content),
                  .took_shortcut = files.contains("took-shortcut"),
                  .shortcut_failed = files.contains("shortcut-failed")};
  for (const std::string_view name : lines_of(files["called"].content)) notes.called.emplace(name);
  for (std::string_view rest = files["wishes"].content; !rest.empty() && notes.wishes.size() < most_wishes;) {
    HeaderWish& wish = notes.wishes.emplace_back();
    wish.dialect = take_field(rest);
    wish.headers = number_in<HeaderSet>(take_field(rest)).value_or(0);
    wish.used = take_field(rest);
  }
  return notes;
}

}  // namespace mazegrade
