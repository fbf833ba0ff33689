#define CATCH_CONFIG_RUNNER
#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/environment.hpp"

namespace mazegrade::testing {
namespace {

bool has_skipped = false;

}  // namespace

void skip(const std::string& reason) {
  WARN("skipped: " << reason);
  has_skipped = true;
}

void skip_for_lack_of(const std::string& tool) {
  if (!environment_value("MAZEGRADE_REQUIRE_TOOLS").empty()) FAIL("this test needs " << tool);
  skip("it needs " + tool);
}

bool has_program(const std::string& name) {
  return Workspace().run("command -v " + shell_word(name)).status == 0;
}

}  // namespace mazegrade::testing

// NOLINTNEXTLINE(bugprone-exception-escape): Catch reports whatever a test throws.
int main(int count, char** arguments) {
  if (Catch::Session().run(count, arguments) != 0) return 1;
  return mazegrade::testing::has_skipped ? SKIP_STATUS : 0;
}
