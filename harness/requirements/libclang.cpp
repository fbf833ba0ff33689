#include "requirements/libclang.hpp"

#include <glob.h>

#include <algorithm>
#include <cstring>

#include "compile/shortcuts/header_cache.hpp"
#include "sandbox/command.hpp"
#include "subject/units.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {

std::map<std::string_view, std::string_view> embedded_inspector();

namespace {

constexpr const char* inspector_name = "./.mazegrade-inspector";

Files with_inspector(Files files) {
  files[fs::path(inspector_name).filename()] = {std::string(embedded_inspector().at("inspector")), true};
  return files;
}

// The newest first.
std::vector<std::string> matches_of(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), GLOB_BRACE, nullptr, &found);
  std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  std::ranges::sort(
      paths, [](const auto& one, const auto& other) { return strverscmp(one.c_str(), other.c_str()) > 0; });
  return paths;
}

// An installation that the user has put on a path, such as a conda environment, comes before the system's.
std::vector<std::string> candidates(const Containment& containment) {
  std::vector<std::string> folders;
  for (const std::string_view folder : split(variable_in(containment, "LD_LIBRARY_PATH"), ':')) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  for (const fs::path folder : split(variable_in(containment, "PATH"), ':'))
    folders.push_back(folder.parent_path() / "lib");
  folders.insert(folders.end(), {"/usr/lib/llvm-*/lib", "/usr/lib/*-linux-gnu", "/usr/lib64", "/usr/lib"});
  std::vector<std::string> libraries;
  for (const std::string& folder : folders) {
    for (std::string& library : matches_of(folder + "/libclang{,-[0-9]*}.so*"))
      libraries.push_back(std::move(library));
  }
  return libraries;
}

struct Search {
  fs::path library{};
  std::string complaint{};
};

Search search(const Containment& containment) {
  const std::string chosen = environment_value("MAZEGRADE_LIBCLANG");
  std::string cause = "libclang was not found";
  for (const std::string& library :
       !chosen.empty() ? std::vector{fs::absolute(chosen).native()} : candidates(containment)) {
    const Outcome trial = InspectorSandbox(containment, {}, library).inspect({}, 30);
    if (trial.succeeded()) return {.library = library};
    cause = formatted("libclang cannot be loaded ({})", printable(trim(clip(trial.errors, 1))));
  }
  return {.complaint = cause +
                       "; install it (libclang1 on Debian and Ubuntu, clang-libs on Fedora, libclang on "
                       "conda-forge), or set MAZEGRADE_LIBCLANG to its file"};
}

const Search& searched(const Containment& containment) {
  static const Search result = search(containment);
  return result;
}

fs::path required_library(const Containment& containment) {
  const Search& found = searched(containment);
  if (found.library.empty()) throw HostError(found.complaint);
  return found.library;
}

// The libraries that it needs, and its own headers, lie beside it.
std::vector<fs::path> needed_by(const fs::path& library, const Containment& containment) {
  std::error_code missing;
  std::vector<fs::path> paths{library, precompiled_folder(containment)};
  const fs::path folder = fs::canonical(library, missing).parent_path();
  if (folder.filename().native().starts_with("lib")) paths.push_back(folder);
  return paths;
}

}  // namespace

std::string missing_libclang(const Containment& containment) { return searched(containment).complaint; }

fs::path precompiled_library(const std::vector<std::string>& flags, const Containment& containment) {
  constexpr std::string_view usual =
      "algorithm array cassert cctype climits cmath cstdio cstdlib cstring fstream functional iomanip "
      "iostream iterator limits list map memory numeric queue set sstream stack tuple unordered_map "
      "unordered_set utility";
  const fs::path library = fs::canonical(required_library(containment));
  const std::string key =
      formatted("{} {} {}", library.native(), fs::last_write_time(library).time_since_epoch().count(),
                join(flags, " "));
  return precompiled_on_demand(key, containment, [&] {
    InspectorSandbox sandbox(containment, {});
    std::vector<std::string> arguments{"--precompile", "usual.pch"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    // libclang would look for a file that listed them, in every later sandbox.
    for (const std::string_view header : words_of(usual, " "))
      arguments.insert(arguments.end(), {"-include", std::string(header)});
    arguments.insert(arguments.end(), {"-xc++-header", "/dev/null"});
    return sandbox.inspect(arguments, 60).succeeded() ? read_if_any(sandbox.sandbox().folder() / "usual.pch")
                                                      : "";
  });
}

InspectorSandbox::InspectorSandbox(const Containment& containment, Files files)
    : InspectorSandbox(containment, std::move(files), required_library(containment)) {}

InspectorSandbox::InspectorSandbox(const Containment& containment, Files files, fs::path library)
    : library_(std::move(library)),
      sandbox_(containment, with_inspector(std::move(files)), needed_by(library_, containment)) {}

Outcome InspectorSandbox::inspect(const std::vector<std::string>& arguments, Seconds time) {
  Launch launch{.arguments = {inspector_name, library_},
                .limits = tool_limits(time),
                .environment = {"LIBCLANG_NOTHREADS=1"}};
  launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
  return sandbox_.run(launch);
}

}  // namespace mazegrade
