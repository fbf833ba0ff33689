// A scratch folder in which a test drives the real program as a user would.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "support/scratch.hpp"

namespace mazegrade::testing {

fs::path project_folder();
fs::path build_folder();

struct Ran {
  int status = 0;
  std::string output{};
  std::string errors{};

  nlohmann::json json() const;
};

class Workspace {
 public:
  const fs::path& path() const { return scratch_.path(); }

  void write(const fs::path& name, std::string_view content) const { write_file(path() / name, content); }
  std::string read(const fs::path& name) const { return read_file(path() / name); }

  // Runs a shell command here, with the built `mazegrade` on the PATH and $PROJECT naming the checkout.
  // All tests share one cache, in the build folder, unless the command sets XDG_CACHE_HOME.
  Ran run(const std::string& command, std::string_view input = "") const;

 private:
  ScratchFolder scratch_;
};

}  // namespace mazegrade::testing
