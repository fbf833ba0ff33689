// One name in a folder or an archive, before anything about it is trusted.
#pragma once

#include <ctime>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/units.hpp"

namespace mazegrade {

struct Entry {
  enum class Type { file, folder, link, other };

  std::string name{};  // With "/" between folders. It may be absolute, or hold "..".
  Type type = Type::file;
  Bytes size = 0;
  bool executable = false;
  std::time_t modified = 0;
  std::string target{};                 // Of a link, from the link's own folder.
  std::function<std::string()> read{};  // Gives at most `size` bytes.
};

using Entries = std::vector<Entry>;
using Visit = std::function<void(Entry)>;

// What was handed in is damaged. It leaves this module as a Submission's refusal.
struct DamagedInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What was handed in may be sound, but is beyond what we can take in. It leaves this module as an Omission.
struct Unsupported : DamagedInput {
  using DamagedInput::DamagedInput;
};

}  // namespace mazegrade
