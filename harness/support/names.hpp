// The names of an enumeration's values. Specialise `names`, in the order of the values, beside the
// enumeration.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace mazegrade {

template <class Enum>
inline constexpr std::array<const char*, 0> names{};

template <class Enum>
std::string_view name_of(Enum value) {
  return names<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
std::optional<Enum> named(std::string_view name) {
  const auto found = std::find(names<Enum>.begin(), names<Enum>.end(), name);
  if (found == names<Enum>.end()) return std::nullopt;
  return static_cast<Enum>(found - names<Enum>.begin());
}

}  // namespace mazegrade
