// Reads an option whose value is one of an enumeration's names.
#pragma once

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/names.hpp"
#include "support/text.hpp"

namespace mazegrade {

template <class Enum>
Enum choice_of(std::string_view option, const std::string& word) {
  if (const std::optional<Enum> value = named<Enum>(word)) return *value;
  throw InputError(formatted("{} takes {}, not \"{}\"", option,
                             join({names<Enum>.begin(), names<Enum>.end()}, " or "), word));
}

}  // namespace mazegrade
