#include "support/assets.hpp"

namespace mazegrade {

// Written by the build.
std::map<std::string_view, std::string_view> embedded_assets();

std::string_view asset(std::string_view name) { return embedded_assets().at(name); }

std::vector<std::string_view> asset_names() {
  std::vector<std::string_view> names;
  for (const auto& entry : embedded_assets()) names.push_back(entry.first);
  return names;
}

Files assets_in(std::string_view folder) {
  const std::string prefix = std::string(folder) + '/';
  Files files;
  for (const auto& [name, content] : embedded_assets()) {
    if (!name.starts_with(prefix)) continue;
    files.emplace(name.substr(prefix.size()), File{std::string(content), content.starts_with("#!")});
  }
  return files;
}

}  // namespace mazegrade
