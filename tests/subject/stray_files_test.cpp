// Thousands of stray files are left out of a program's sandbox only if it cannot tell.
#include "subject/stray_files.hpp"

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

Files among_strays(const std::string& statement) {
  const Workspace folder;
  write_file(folder.path() / "a.cpp",
             formatted("#include <unistd.h>\n#include <fstream>\n#include <iostream>\nint main() {{ {}; }}\n",
                       statement));
  REQUIRE(folder.run("g++ -o Maze a.cpp").status == 0);
  Files files{{"Maze", file_at(folder.path() / "Maze")}, {"given.txt", {}}};
  for (int number = 0; number < 600; ++number) files[formatted("out/{}.txt", number)];
  return files;
}

TEST_CASE("stray files are left out for a program that only reads its input") {
  const Files built = among_strays("int n; std::cin >> n; std::cout << n");
  CHECK(without_stray_files(built, {}).size() == 1);
  CHECK(without_stray_files(built, {.provided = {{"given.txt", {}}}}).size() == 2);
  CHECK(without_stray_files(built, {.run = "./Maze < out/1.txt"}).size() == built.size());
}

TEST_CASE("stray files stay for a program that may open one") {
  const Files built = among_strays(GENERATE("std::ifstream file(\"a\")", "fopen(\"a\", \"r\")",
                                            "return system(\"ls\")", "return access(\"a\", 0)"));
  CHECK(without_stray_files(built, {}).size() == built.size());
}

}  // namespace
}  // namespace mazegrade::testing
