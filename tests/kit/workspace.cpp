#include "kit/workspace.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {

fs::path project_folder() { return PROJECT_FOLDER; }

fs::path build_folder() { return BUILD_FOLDER; }

nlohmann::json Ran::json() const {
  if (!nlohmann::json::accept(output)) throw std::runtime_error("this is not JSON:\n" + output + errors);
  return nlohmann::json::parse(output);
}

Ran Workspace::run(const std::string& command, std::string_view input) const {
  const ScratchFolder streams;
  write_file(streams.path() / "input", input);
  const std::string script = formatted(
      "export PATH={0}/bin:\"$PATH\" XDG_CACHE_HOME={0}/cache PROJECT={1}\n"
      "exec <{2}/input >{2}/output 2>{2}/errors && cd {3} || exit 125\n{4}",
      shell_word(build_folder().native()), shell_word(project_folder().native()),
      shell_word(streams.path().native()), shell_word(path().native()), command);
  const int status = std::system(script.c_str());
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .output = read_file(streams.path() / "output"),
          .errors = read_file(streams.path() / "errors")};
}

}  // namespace mazegrade::testing
