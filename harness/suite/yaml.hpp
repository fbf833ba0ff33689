// YAML to and from a plain tree that knows its lines. What yaml-cpp would let through silently is refused
// here.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/units.hpp"

namespace mazegrade {

inline constexpr Bytes max_yaml_size = 16 * MiB;  // With its aliases written out, too.
inline constexpr Bytes max_yaml_value_size = 2 * MiB;
inline constexpr std::size_t max_yaml_values = 1'000'000;
inline constexpr std::size_t max_yaml_depth = 20;

struct YamlNode {
  enum class Type { nothing, text, list, map };

  Type type = Type::nothing;
  std::string key{};  // If it is a member of a map.
  std::string text{};
  std::vector<YamlNode> items{};
  int line = 1;           // Of its key, if it has one.
  int text_line = 1;      // Where `text` starts.
  bool is_block = false;  // The text came after a |, with its lines as they stand.

  const YamlNode* find(std::string_view member) const;
  YamlNode* find(std::string_view member);
};

// Throws InputError, which names `file` and the line.
YamlNode read_yaml(std::string_view text, std::string_view file);
std::string to_yaml(const YamlNode& root);

}  // namespace mazegrade
