#include "compile/shim.hpp"

#include <link.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "compile/assembly.hpp"
#include "compile/notes.hpp"
#include "compile/shortcuts/flags.hpp"
#include "compile/stand_ins.hpp"
#include "compile/toolchain.hpp"
#include "sandbox/command.hpp"
#include "support/environment.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Words = std::vector<std::string>;

constexpr const char* dialect_variable = "MAZEGRADE_DIALECT";
constexpr const char* flags_variable = "MAZEGRADE_FLAGS";
constexpr const char* lean_variable = "MAZEGRADE_LEAN";
constexpr const char* headers_variable = "MAZEGRADE_HEADERS";
constexpr const char* library_variable = "MAZEGRADE_HOSTS_LIBRARY";
constexpr const char* no_clang_variable = "MAZEGRADE_NO_CLANG";
// In this folder the shim has the absolute paths of compilers.
constexpr const char* paths_folder = "paths";
// Under this name g++ starts us in place of each of its own programs, once for each source.
constexpr std::string_view wrapper_name = "maze-wrapper";

void note_compilation(Words arguments) {
  const fs::path top = shim_home().parent_path() / "work";
  const fs::path here = fs::current_path();
  for (std::string& argument : arguments)
    argument = replace_all(argument, top.native(), top.lexically_relative(here).native());
  arguments.insert(arguments.begin(), here.lexically_relative(top));
  write_note("compilation", arguments);
}

int hand_over(const Words& arguments) {
  execvp(arguments.front().c_str(), pointers_to(arguments).data());
  std::perror(arguments.front().c_str());
  return 127;
}

bool run_to_end(const Words& arguments) {
  pid_t child = 0;
  int status = 1;
  if (posix_spawnp(&child, arguments.front().c_str(), nullptr, nullptr, pointers_to(arguments).data(),
                   environ) == 0)
    waitpid(child, &status, 0);
  return status == 0;
}

// A makefile may hide a failure, so we wait to see it for ourselves.
int take_shortcuts(Words arguments, const AllowedShortcuts& allowed) {
  write_note("took-shortcut");
  // A later -g0 would not do: g++ would then take no precompiled header.
  std::erase_if(arguments, is_debug_flag);
  const std::string lean_flags = environment_value(lean_variable);
  for (const std::string_view flag : words_of(lean_flags, " ")) arguments.emplace_back(flag);
  arguments.insert(arguments.end(), {"-wrapper", shim_home() / "bin" / wrapper_name});
  const bool has_own_path = !(environment_value("CPATH") + environment_value("CPLUS_INCLUDE_PATH")).empty();
  setenv(dialect_variable, has_own_path ? "" : allowed.dialect.c_str(), 1);
  if (run_to_end(arguments)) return 0;
  write_note("shortcut-failed");
  return 1;
}

int act_as_compiler(Words arguments) {
  const std::string called = replace_all(arguments.front(), (shim_home() / paths_folder).native(), "");
  arguments.front() = called != arguments.front() ? called : fs::path(called).filename().native();
  write_note("called", {arguments.front()});
  // A wrapper such as ccache looks for the compiler on the PATH too, and must not find us again.
  const std::string path = replace_all(environment_value("PATH"), (shim_home() / "bin:").native(), "");
  setenv("PATH", path.c_str(), 1);
  use_hosts_compiler(arguments, path, !environment_value(no_clang_variable).empty());
  if (!environment_value(library_variable).empty()) use_hosts_library(arguments);
  note_compilation(arguments);
  const std::string flags = environment_value(flags_variable);
  for (const std::string_view flag : lines_of(flags)) arguments.emplace_back(flag);
  const AllowedShortcuts allowed =
      environment_value(lean_variable).empty() ? AllowedShortcuts() : shortcuts_for(arguments);
  return allowed.lean ? take_shortcuts(arguments, allowed) : hand_over(arguments);
}

// Whether a header that was precompiled might have found a file in one of `folders` in place of the system's.
bool may_hide_system_header(const std::vector<fs::path>& folders) {
  if (folders.empty()) return false;
  const std::string query = formatted("\"$COLLECT_GCC\" {} 2>&1", include_folders_query);
  const std::unique_ptr<FILE, int (*)(FILE*)> answer(popen(query.c_str(), "r"), pclose);
  if (!answer) return true;
  const std::vector<fs::path> system = include_folders_in(read_descriptor(fileno(answer.get()), query, MiB));
  std::error_code missing;
  for (const fs::path& folder : folders) {
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
      const std::string name = replace_all(entry.path().filename().native(), ".gch", "");
      if (std::ranges::any_of(system, [&](const fs::path& one) { return fs::exists(one / name, missing); }))
        return true;
    }
  }
  return system.empty();
}

void add_precompiled_header(Words& arguments) {
  const std::string dialect = environment_value(dialect_variable);
  const auto source = std::ranges::find_if(arguments, is_source_name);
  const PreprocessorFlags flags = preprocessor_flags_in(arguments);
  if (dialect.empty() || source == arguments.end() || may_hide_system_header(flags.folders)) return;
  const fs::path folder = environment_value(headers_variable);
  HeaderRequest request{dialect, leading_headers(*source, flags)};
  request.used = best_precompiled(folder, request);
  write_note("headers", {request.dialect, std::to_string(request.headers), request.used});
  if (!request.used.empty())
    arguments.insert(arguments.end(), {"-include", (folder / request.used).replace_extension()});
}

int act_as_wrapper(Words arguments) {
  const std::string program = fs::path(arguments.front()).filename();
  if (program == "cc1plus") add_precompiled_header(arguments);
  const bool assembles = program == "as" || program.ends_with("-as");
  if (!assembles && program != "collect2") return hand_over(arguments);
  if (!run_to_end(arguments)) return 1;
  (assembles ? note_assembled : note_linked)(arguments);
  return 0;
}

[[gnu::constructor(102)]] void before_main(int count, char** arguments) {
  if (count == 0 || std::getenv(shim_home_variable) == nullptr) return;
  if (is_any_compiler(arguments[0])) _exit(act_as_compiler({arguments, arguments + count}));
  if (count > 1 && std::string_view(arguments[0]).ends_with(wrapper_name))
    _exit(act_as_wrapper({arguments + 1, arguments + count}));
}

// Linkers word their warnings differently, so one that has any leaves the word to the plain build.
std::string lean_flags(const ShimOptions& options, const Containment& containment) {
  std::string flags = "-Wl,--fatal-warnings";
  if (options.line_tables) flags += formatted(" {} -Wl,--strip-debug", line_table_flags);
  for (const std::string linker : {"gold", "mold"}) {
    if (!find_tool("ld." + linker, containment).empty()) return flags.append(" -fuse-ld=").append(linker);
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

Words install_shim(const Sandbox& sandbox, const Containment& containment, const ShimOptions& options) {
  const fs::path folder = sandbox.temporary_folder() / "bin";
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms(0755));
  fs::path program = fs::read_symlink("/proc/self/exe");
  // Another user id may not be able to reach this program, and an upgrade may have removed it.
  if (containment.kind == ContainmentKind::user_id || !fs::exists(program)) {
    const fs::path copy = folder / "mazegrade";
    fs::copy_file("/proc/self/exe", copy);
    fs::permissions(copy, fs::perms(0755));
    program = sandbox.inside(copy);
  }
  Words names = toolchain_of(containment).compilers;
  names.insert(names.end(), options.more_names.begin(), options.more_names.end());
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
  const bool wants_debug_information = std::ranges::any_of(options.extra_flags, is_debug_flag);
  return {formatted("PATH={}:{}", sandbox.inside(folder).native(), variable_in(containment, "PATH")),
          formatted("{}={}", shim_home_variable, sandbox.inside(sandbox.temporary_folder()).native()),
          formatted("{}={}", flags_variable, join(options.extra_flags, "\n")),
          formatted("{}={}", lean_variable,
                    options.shortcuts && !wants_debug_information ? lean_flags(options, containment) : ""),
          formatted("{}={}", library_variable, options.hosts_library ? "yes" : ""),
          formatted("{}={}", no_clang_variable, options.no_clang ? "yes" : ""),
          formatted("{}={}", headers_variable, precompiled_folder(containment).native())};
}

std::string shim_path_of(const std::string& compiler) {
  return formatted("${{{}}}/{}{}", shim_home_variable, paths_folder, compiler);
}

std::string without_shim_paths(std::string_view log, const Sandbox& sandbox) {
  return replace_all(log, sandbox.inside(sandbox.temporary_folder() / paths_folder).native(), "");
}

ShimNotes shim_notes(const Sandbox& sandbox, const File* program) {
  const Files files = sandbox.temporary_files();
  ShimNotes notes{.took_shortcut = !notes_in(files, "took-shortcut").empty(),
                  .shortcut_failed = !notes_in(files, "shortcut-failed").empty()};
  for (const Note& note : notes_in(files, "compilation", 2))
    notes.compilations.push_back({note[0], {note.begin() + 1, note.end()}});
  for (const Note& note : notes_in(files, "called", 1)) notes.called.insert(note[0]);
  for (const Note& note : notes_in(files, "headers", 3))
    notes.requests.push_back({note[0], number_in<HeaderSet>(note[1]).value_or(0), note[2]});
  if (program != nullptr) notes.assembly = assembly_of(*program, files);
  return notes;
}

}  // namespace mazegrade
