// One value in a suite or a description, read as the type that its key calls for. Every mistake is an
// InputError at its line.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "suite/yaml.hpp"
#include "support/names.hpp"

namespace mazegrade {

using Words = std::span<const char* const>;

class Field {
 public:
  Field(const YamlNode& node, std::string_view file) : node_(&node), file_(file) {}

  const YamlNode& node() const { return *node_; }
  std::string_view file() const { return file_; }
  [[noreturn]] void refuse(std::string_view cause, std::string_view help) const;
  [[noreturn]] void refuse_value(std::string_view expected) const;

  // Checks that this is a map with no other keys. `what` is "a group", "a case".
  void expect_keys(std::string_view what, Words keys) const;
  std::optional<Field> find(std::string_view key) const;
  Field at(std::string_view key) const;
  std::vector<Field> list() const;
  std::vector<Field> one_or_list() const;
  std::vector<Field> members(std::string_view example) const;
  bool is_map() const { return node_->type == YamlNode::Type::map; }

  std::string text() const;
  std::string exact_text() const;  // With its blanks, and perhaps empty.
  std::string name() const;
  bool flag() const;
  double points() const;
  std::uint64_t whole_number(std::uint64_t least, std::uint64_t most) const;
  Seconds duration() const;
  Bytes size(Bytes least, Bytes most) const;

  template <class Enum>
  Enum choice() const {
    return static_cast<Enum>(index_among(names<Enum>));
  }

 private:
  std::size_t index_among(Words choices) const;

  const YamlNode* node_;
  std::string_view file_;
};

}  // namespace mazegrade
