#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "requirements/specimen.hpp"

namespace mazegrade::testing {
namespace {

const Suite has_own_array =
    suite_with("#include \"maze.hpp\"\nint main() { int own[1] = {}; return solve(own[0]); }\n");

Specimen with_header(const std::string& code) { return {has_own_array, {{"maze.hpp", {code}}}}; }

Specimen with_source(const std::string& code) {
  return {has_own_array,
          {{"maze.hpp", {"int solve(int);\n"}}, {"maze.cpp", {"#include \"maze.hpp\"\n" + code}}}};
}

void check_marked_lines(Specimen specimen, Check check, std::string_view mark) {
  const RequirementResult result = specimen.check(check);
  INFO(account_of(result));
  CHECK(result.status == Status::fail);
  CHECK(places_of(result) == specimen.marked(mark));
}

}  // namespace

TEST_CASE("plain arrays are found in every position") {
  check_marked_lines(with_source(R"(#include <memory>
#define DECLARE(name) int name[3]
#define MAKE(count) new int[count]
int global[2][2];  // here
const char name[] = "maze";  // here
extern int elsewhere[];  // here
typedef int Row[4];  // here
using Cells = bool[4];  // here
template <class T> using Pair = T[2];  // here
struct Grid {
  int cells[4];  // here
  void fill(int values[]);  // here
  void copy(const int (&values)[4]);  // here
};
template <int size> struct Unused { char bytes[size]; };  // here
int solve(int count) {
  int varying[count + 1];  // here
  int** rows = new int*[count];  // here
  auto* grids = new std::unique_ptr<std::unique_ptr<Grid>>[2]{};  // here
  auto owned = std::make_unique<int[]>(4);  // here
  DECLARE(hidden);  // here
  int* made = MAKE(2);  // here
  auto inner = [] { static int deep[1]; };  // here
  Row aliased;
#line 1 "/usr/include/elsewhere.h"
  int disguised[1];  // here
  return 0;
}
)"),
                     Check::no_plain_arrays, "// here");
}

TEST_CASE("precompiled headers that a source does not include change no finding") {
  const std::string code = GENERATE(
      "#include <vector>\nint solve(int) { int a[2]; std::vector<int> v; for (int i = 0; i < v.size(); ++i) "
      "*a += v[i]; return 0; }\n",
      "#include <cstddef>\nusing namespace std;\nint list[2], EOF[3];\nint solve(int) { return list[0]; }\n",
      "#ifndef EOF\nint hidden[2];\n#endif\nint solve(int) { return 0; }\n");
  const auto account = [](Specimen specimen) {
    return account_of(specimen.check(Check::no_plain_arrays)) + account_of(specimen.check(Check::prefer_stl));
  };
  const std::string plain = account(with_source(code + "#if 0\n#endif\n"));
  CHECK_SAYS(plain, "has a plain array");
  // The third parse precompiles them.
  for (int round = 0; round < 2; ++round) CHECK(account(with_source(code)) == plain);
}

TEST_CASE("what only looks like a plain array is not one") {
  Specimen specimen(has_own_array, {{"maze.hpp", {"int solve(int);\n"}},
                                    {"old/maze.cpp", {"int unused[3];\n"}},
                                    {"unused.hpp", {"int unused[3];\n"}},
                                    {"maze.cpp", {R"(#include <array>
#include <cassert>
#include <climits>
#include <cstdarg>
#include <cstdint>
#include <utility>
#include <vector>
#define ONE new int
// int commented[3];
#if 0
int disabled[3];
#endif
static_assert(PATH_MAX > 0);
[[maybe_unused]] static const char* text = "int quoted[3]; new int[2]";
int run(int count, char* arguments[], const char* const environment[]);
int solve(int count) {
  std::vector<std::vector<int>> grid(2, std::vector<int>(2));
  std::array<int, 2> fixed{{1, 2}};
  auto [first, second] = std::pair(grid[0][1], fixed[1]);
  auto read = [&, copy = fixed](int at) { return grid[at][copy[0]]; };
  const auto& literal = "abc";
  for (char letter : "abc") count += letter;
  for (int step : {1, 2}) count += step;
  delete new int(fixed[0]);
  delete new std::vector<int>{grid[0][0]};
  delete ONE; count += fixed[0];
  va_list rest;
  assert(count >= fixed[0] && __func__[0]);
  return 0;
}
)"}}});
  CHECK(account_of(specimen.check(Check::no_plain_arrays)) == "pass: there are no plain arrays\n");
}

TEST_CASE("files are read as the build read them") {
  const Files files{
      {"makefile",
       {"Maze:\n\tcd src && g++ -std=c++14 -I ../inc -DWITH_ARRAY -c part.cc\n\tg++ -o Maze main.cpp "
        "src/part.o\n"}},
      {"maze.hpp", {"#include \"body.cpp\"\n"}},
      {"body.cpp", {"int solve(int) { int local[1] = {}; return *local; }  // here\n"}},
      {"inc/part.h",
       {"#if defined WITH_ARRAY && __cplusplus == 201402\r\nint chosen[1];  // here\r\n#endif\r\n"}},
      {"src/part.cc", {"#include <part.h>\n"}}};
  check_marked_lines({has_own_array, files}, Check::no_plain_arrays, "// here");
}

TEST_CASE("a compiler that the makefile names by its path, or as gcc, is followed too") {
  const std::string compiler = GENERATE("$(shell PATH=$${PATH#*/bin:} command -v g++)", "gcc");
  const Files files{{"makefile", {"Maze:\n\t@" + compiler + " -o Maze main.cpp maze.cpp\n"}},
                    {"maze.hpp", {"int solve(int);\n"}},
                    {"maze.cpp", {"int solve(int at) { int cells[1] = {}; return cells[at]; }  // here\n"}}};
  check_marked_lines({has_own_array, files}, Check::no_plain_arrays, "// here");
}

TEST_CASE("code that libclang cannot see whole is neither passed nor failed") {
  const auto [code, reason] = GENERATE(table<std::string, std::string>({
      {"int solve(int) { return __builtin_has_attribute(int, cold); }\n", "maze.hpp:1: libclang says: "},
      {"#ifndef __clang__\nint cells[1];\n#endif\nint solve(int) { return 0; }\n", "maze.hpp:1: this line"},
      {"#pragma GCC system_header\nint solve(int) { int cells[1]; return 0; }\n", "maze.hpp:1: this line"},
  }));
  Specimen specimen = with_header(code);
  for (const Check check : {Check::no_plain_arrays, Check::prefer_stl}) {
    const std::string account = account_of(specimen.check(check));
    CHECK_SAYS(account, "inconclusive: libclang could not read");
    CHECK_SAYS(account, reason);
  }
  // This one watches runs, and needs no libclang.
  CHECK_SAYS(account_of(specimen.check(Check::uses_recursion)), "fail: as the program solves a maze");
}

TEST_CASE("what g++ lets by does not keep a file from being read") {
  const auto [flags, code] = GENERATE(table<std::string, std::string>({
      {"",
       "int run(int, char* argv[]) { return 0; }\nmain(int argc, char* argv[]) { return run(argc, argv); "
       "}\n"},
      {"-fpermissive", "int count = 0;\nnext() { return ++count; }\nmain() { return next(); }\n"},
      {"-std=c++14", "#include <vector>\nint size(const auto& all) { return all.size(); }\nmain() {}\n"},
      {"-fconcepts", "template <class T> concept Any = true;\nint main() {}\n"},
      {"-fpermissive", "struct Maze { int Maze::size() { return 0; } };\nint main() {}\n"},
      {"", "int main(int count, char**) { register unsigned narrowed{count}; }\n"},
      {"-funsigned-char", "static_assert(char(-1) > 0);\nint main() {}\n"},
  }));
  INFO(flags << '\n' << code);
  Suite suite = suite_with("");
  suite.provided.clear();
  Specimen specimen(suite,
                    {{"makefile", {"Maze:\n\tg++ " + flags + " -o Maze main.cpp\n"}}, {"main.cpp", {code}}});
  CHECK(account_of(specimen.check(Check::no_plain_arrays)) == "pass: there are no plain arrays\n");
}

TEST_CASE("only loops that a range or an algorithm would replace are reported") {
  check_marked_lines(with_source(R"(#include <array>
#include <map>
#include <string>
#include <vector>
struct Holder {
  std::vector<int> items;
  int sum() const {
    int total = 0;
    for (std::size_t i = 0; i < this->items.size(); i++) total += items[i];  // here
    return total;
  }
  void add(int item) { if (item < 9) items.push_back(item); }
  void expand(int item) { add(item + 1); }
  void search() { for (std::size_t head = 0; head < items.size(); ++head) expand(items[head]); }
};
template <class T> void reset(std::vector<T>& items) {
  for (unsigned i = 0; i < items.size(); ++i) items[i] = T();  // here
}
int solve(int total) {
  std::vector<int> v(3), w(3);
  std::vector<std::string> rows;
  std::map<int, int> table;
  std::array<int, 4> steps{};
  const int count = v.size();
  for (int i = 0; i < (int)v.size(); ++i) total += v.at(i) * v[i];  // here
  for (int i = 0; i != count; i += 1) v[i] = 0;  // here
  for (std::size_t r = 0; r < rows.size(); ++r)  // here
    for (std::size_t c = 0; c < rows[r].length(); ++c) total += rows[r][c] == 'c';  // here
  for (int i = v.size() - 1; i >= 0; --i) w.push_back(v[i]);  // here
  for (int d = 0; d < 4; ++d) total += steps[d];  // here
  for (auto it = table.begin(); it != table.end(); ++it) total += it->second;  // here
  for (std::vector<int>::const_iterator it = v.begin(); it != v.end(); it++) total += *it;  // here
  for (auto it = std::begin(v); it != std::end(v); ++it) total += *it;  // here
  auto at = v.begin();
  while (at != v.end()) { total += *at; ++at; }  // here

  for (int i = 0; i < 10; ++i) ++total;
  for (std::size_t i = 0; i < v.size(); ++i) ++total;
  for (std::size_t i = 0; i < v.size(); ++i) v[i] = i;
  for (std::size_t i = 0; i < v.size(); ++i) total += v[i] * w[i];
  for (std::size_t i = 1; i < v.size(); ++i) total += v[i] - v[i - 1];
  for (std::size_t i = 0; i < v.size(); i += 2) total += v[i];
  for (std::size_t i = 0; i < v.size() - 1; ++i) total += v[i];
  for (std::size_t i = 0; i < v.size(); ++i) if (v[i] > 0) v.push_back(0);
  const auto add = [&](int item) { if (item > 0) v.push_back(0); };
  for (std::size_t head = 0; head < v.size(); ++head) add(v[head]);
  for (std::size_t i = 0; i < w.size(); ++i) add(w[i]);  // here
  for (std::size_t i = 0; i < table.size(); ++i) total += table[i];
  for (int d = 0; d < 2; ++d) total += steps[d];
  for (std::size_t r = 0; r < rows.size(); ++r)
    for (std::size_t c = 0; c < rows[r].size(); ++c) if (rows[r][c] == '*') total = r + c;
  for (auto it = v.begin(); it != v.end();) it = v.erase(it);
  for (auto it = v.begin(); it != v.end(); ++it) total += it - v.begin();
  for (auto it = v.begin(); it != v.end(); ++it) total += *(it + 1);
  for (int item : v) total += item;
  for (;;) return total;
}
)"),
                     Check::prefer_stl, "// here");
}

TEST_CASE("without libclang, `check` says what to install and `grade` refuses") {
  const Workspace workspace;
  workspace.write("suite.yaml", R"(
version: 1
kind: turns
provide: []
build: "true"
run: "true"
groups: [{name: basics, points: 1, cases: [{name: trap, maze: X}]}]
requirements: [{check: no-plain-arrays, points: 9}]
)");
  workspace.write("class/ada/maze.cpp", "int cells[1];\n");
  workspace.write("damaged.so", "not a library");
  const std::string setting = GENERATE("MAZEGRADE_LIBCLANG=absent.so", "MAZEGRADE_LIBCLANG=damaged.so");
  const Ran checked = workspace.run(setting + " mazegrade check class/ada --suite suite.yaml");
  CHECK(checked.status == 0);
  CHECK_SAYS(checked.output, "libclang1");
  const Ran graded = workspace.run(setting + " mazegrade grade class --out results --suite suite.yaml");
  CHECK(graded.status == 3);
  CHECK_SAYS(graded.errors, "no-plain-arrays cannot be checked");
}

TEST_CASE("checks of C++ are left for marking by hand in another language") {
  Suite suite = suite_with("");
  suite.provided.clear();
  suite.build = "true";
  suite.run = "sh maze.sh";
  Specimen specimen(suite, {{"maze.sh", {"exit 0\n"}}});
  for (const Check check : {Check::makefile, Check::no_plain_arrays, Check::prefer_stl, Check::uses_recursion,
                            Check::no_warnings, Check::memory_safe}) {
    const RequirementResult result = specimen.check(check);
    CHECK(result.left_out);
    CHECK_SAYS(result.message, "marking by hand");
  }
}

}  // namespace mazegrade::testing
