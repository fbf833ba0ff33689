#include "compile/shim.hpp"

#include <fcntl.h>
#include <link.h>

#include <cstdio>
#include <cstdlib>

#include "compile/records.hpp"
#include "compile/toolchain.hpp"
#include "sandbox/command.hpp"
#include "support/descriptor.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr const char* home_variable = "MAZEGRADE_SHIM";
constexpr const char* flags_variable = "MAZEGRADE_FLAGS";
constexpr const char* record_name = "compilations";

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void record(const fs::path& home, std::vector<std::string> arguments) {
  const fs::path top = home.parent_path() / "work";
  const fs::path here = fs::current_path();
  for (std::string& argument : arguments)
    argument = replace_all(argument, top.native(), top.lexically_relative(here).native());
  const Descriptor file(open((home / record_name).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  if (file)
    write_descriptor(file.get(), record_name,
                     to_record({here.lexically_relative(top), std::move(arguments)}));
}

int act_as_compiler(std::vector<std::string> arguments) {
  const fs::path home = variable(home_variable);
  arguments.front() = fs::path(arguments.front()).filename();
  record(home, arguments);
  const std::string flags = variable(flags_variable);
  for (const std::string_view flag : lines_of(flags)) arguments.emplace_back(flag);
  // A wrapper such as ccache looks for the compiler on the PATH too, and must not find us again.
  setenv("PATH", replace_all(variable("PATH"), (home / "bin:").native(), "").c_str(), 1);
  execvp(arguments.front().c_str(), pointers_to(arguments).data());
  std::perror(arguments.front().c_str());
  return 127;
}

[[gnu::constructor(102)]] void before_main(int count, char** arguments) {
  if (count == 0 || std::getenv(home_variable) == nullptr || !is_compiler_name(arguments[0])) return;
  _exit(act_as_compiler({arguments, arguments + count}));
}

std::vector<std::string> compiler_names(const Containment& containment) {
  std::vector<std::string> names;
  for (const std::string_view folder : split(variable_in(containment, "PATH"), ':')) {
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
      std::string name = entry.path().filename();
      if (is_compiler_name(name) && !find_tool(name, containment).empty()) names.push_back(std::move(name));
    }
  }
  return names;
}

}  // namespace

std::vector<fs::path> shim_files() {
  std::vector<fs::path> files{fs::read_symlink("/proc/self/exe")};
  const auto add_library = [](dl_phdr_info* library, std::size_t, void* list) {
    static_cast<std::vector<fs::path>*>(list)->emplace_back(library->dlpi_name);
    return 0;
  };
  dl_iterate_phdr(add_library, &files);
  return files;
}

std::vector<std::string> install_shim(const Box& box, const Containment& containment,
                                      const std::vector<std::string>& extra_flags) {
  const fs::path folder = box.temporary_folder() / "bin";
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms(0755));
  fs::path program = fs::read_symlink("/proc/self/exe");
  // Another user id may not be able to reach this program, and an upgrade may have removed it.
  if (containment.barrier == Barrier::user_id || !fs::exists(program)) {
    program = folder / "mazegrade";
    fs::copy_file("/proc/self/exe", program);
    fs::permissions(program, fs::perms(0755));
  }
  static const std::vector<std::string> names = compiler_names(containment);
  std::error_code named_twice;
  for (const std::string& name : names) fs::create_symlink(program, folder / name, named_twice);
  return {formatted("PATH={}:{}", folder.native(), variable_in(containment, "PATH")),
          formatted("{}={}", home_variable, box.temporary_folder().native()),
          formatted("{}={}", flags_variable, join(extra_flags, "\n"))};
}

std::vector<Compilation> recorded_compilations(const Box& box) {
  return compilations_in(box.temporary_files()[record_name].content);
}

}  // namespace mazegrade
