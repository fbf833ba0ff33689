#include "intake/cmake_output.hpp"

#include "intake/file_names.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view reason = "CMake made it for another computer";

// Whether `folder` is only for building in, as after `cmake -B build`.
bool is_build_folder(const Files& files, const std::string& folder) {
  for (auto at = files.lower_bound(folder); at != files.end() && at->first.starts_with(folder); ++at) {
    if (folder_of(at->first) == folder && is_build_file(at->first)) return false;
  }
  return !folder.empty() && files.contains(std::string(parent_of(folder)) + "CMakeLists.txt");
}

}  // namespace

void drop_cmake_output(Files& files, const std::set<std::string>& configured, Repairs& repairs) {
  std::erase_if(files, [&](const auto& file) {
    const bool is_generated = file.second.content.starts_with("# CMAKE generated file: DO NOT EDIT");
    if (is_generated) repairs.leave_out(file.first, reason);
    return is_generated;
  });
  for (const std::string& folder : configured) {
    if (!is_build_folder(files, folder)) continue;
    for (auto at = files.lower_bound(folder); at != files.end() && at->first.starts_with(folder);) {
      // A student may keep a script or a source there, and neither can make a stale build look finished.
      if (is_source(at->first) || at->second.executable) {
        ++at;
      } else {
        repairs.leave_out(at->first, reason);
        at = files.erase(at);
      }
    }
  }
}

}  // namespace mazegrade
