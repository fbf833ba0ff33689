#define CATCH_CONFIG_RUNNER
#include "kit/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): Catch reports whatever a test throws.
int main(int count, char** arguments) { return Catch::Session().run(count, arguments); }
