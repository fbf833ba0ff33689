// A build with shortcuts gives what plain make gives, whatever the cache holds.
#include <algorithm>

#include "compile/build.hpp"
#include "compile/cache.hpp"
#include "compile/shortcuts/flags.hpp"
#include "compile/shortcuts/precompiled.hpp"
#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "sandbox/sandbox.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

const std::string usual_includes =
    "#include <string>\n#include <vector>\n#include <cassert>\n#include <queue>\n";

// One cache and one containment serve the whole process.
const Containment& containment() {
  static const Workspace cache;
  setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
  static const Containment chosen = choose_containment({.secrets = {cache_folder()}});
  return chosen;
}

Files submission(const std::string& source,
                 const std::string& compile = "g++ -Wall -pedantic -std=c++17 -g") {
  return {{"maze.cpp", {source}}, {"makefile", {formatted("Maze:\n\t{} -o Maze maze.cpp\n", compile)}}};
}

// Builds like submissions until their headers are precompiled, and returns that file.
fs::path warm_cache() {
  static int students = 0;
  expect_builds(1000);
  const fs::path folder = precompiled_folder(containment());
  const HeaderRequest any{"g++ -std=c++17", ~HeaderSet{}};
  for (int tries = 0; tries < 10 && best_precompiled(folder, any).empty(); ++tries)
    build_sources(submission(formatted("{}int main() {{ return {}; }}\n", usual_includes, ++students)), {},
                  containment());
  expect_builds(0);
  REQUIRE(!best_precompiled(folder, any).empty());
  return folder / best_precompiled(folder, any);
}

void check_same_as_make(const Files& sources) {
  const Workspace plain;
  write_files(plain.path(), sources);
  const Ran made = plain.run("env -i LANG=C.UTF-8 PATH=\"$PATH\" make 2>&1");
  const Build build = build_sources(sources, {}, containment());
  CHECK(build.ok == (made.status == 0));
  CHECK(build.log == replace_all(made.output, plain.path().native(), "."));
  if (!build.ok) return;
  CHECK(read_if_any(plain.path() / "Maze.d") ==
        (build.files.contains("Maze.d") ? build.files.at("Maze.d").content : ""));
  const Workspace ours;
  write_files(ours.path(), build.files);
  CHECK(ours.run("./Maze").status == plain.run("./Maze").status);
}

std::string leading_in(const Files& files) {
  const Workspace folder;
  write_files(folder.path(), files);
  const HeaderSet found =
      leading_headers(folder.path() / "a.cpp", {{folder.path() / "include"}, {"GIVEN_H"}});
  return replace_all(replace_all(include_lines(found), "#include <", ""), ">\n", " ");
}

TEST_CASE("only headers that come before all code and macros may be forced on a file") {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"\xEF\xBB\xBF// top\r\n/* more\n*/ # include <vector> // why\r\n\r\n#include<string>\r\nint x;",
       "string vector "},
      {"#include <vector>\nusing namespace std;\n#include <string>\n", "vector "},
      {"#define NDEBUG\n#include <cassert>\n", ""},
      {"#ifndef NDEBUG\n#define NDEBUG\n#endif\n#include <cassert>\n", ""},
      {"#ifndef _STDIO_H\n#define _STDIO_H\n#include <cstdio>\n#endif\n", ""},
      {"#ifndef MAZE_H\n#define MAZE_H\n#include <map>\n#endif\n#include <set>\n", "map set "},
      {"#if 0\n#include <map>\n#endif\n", ""},
      {"// spliced \\\n#include <map>\n", ""},
      {"// old line ends\rint map;\r#include <map>\n", ""},
      {"/* #include <map> */\n#include <set> /*\n*/ #include <map>\n", ""},
      {"#include <unistd.h>\n#include <map>\n", ""},
      {"#include \"absent.hpp\"\n#include <map>\n", ""},
      {"#include \"code.hpp\"\n#include <map>\n", "list "},
      {"#include \"pure.hpp\"\n#include \"pure.hpp\"\n#include <map>\n", "deque map "},
      {"#include \"pure.hpp\"\n#include \"same_guard.hpp\"\n", "deque "},
      {"#include <queue>\n#include <map set>\n", "vector deque queue "},
      {"#include \"far.hpp\"\n#include <map>\n", "list map "},
      {"#ifndef GIVEN_H\n#define GIVEN_H\n#include <map>\n#endif\n", ""},
      {"#include <set>\n#include \"a.cpp\"\n#include <map>\n", "set "}};
  for (const auto& [source, expected] : rows) {
    INFO(source);
    CHECK(leading_in({{"a.cpp", {source}},
                      {"include/far.hpp", {"#include <list>\n"}},
                      {"code.hpp", {"#pragma once\n#include <list>\nclass Maze;\n"}},
                      {"pure.hpp", {"#ifndef PURE_HPP\n#define PURE_HPP\n#include <deque>\n#endif\n"}},
                      {"same_guard.hpp",
                       {"#ifndef PURE_HPP\n#define PURE_HPP\n#include <map>\n#endif\n"}}}) == expected);
  }
}

TEST_CASE("a header brings in all the others that it is said to") {
  const Workspace folder;
  const auto names_in = [](HeaderSet set) {
    return replace_all(replace_all(include_lines(set), "#include <", ""), ">", "");
  };
  const std::string all = names_in(~HeaderSet{});
  for (const std::string_view name : lines_of(all)) {
    const std::string brought = names_in(header_set(name));
    if (lines_of(brought).size() == 1) continue;
    const std::string read =
        folder.run(formatted("echo '#include <{}>' | g++ -std=c++11 -M -xc++ - | xargs", name)).output;
    for (const std::string_view other : lines_of(brought))
      CHECK_SAYS(replace_all(read, "\n", " "), formatted("/{} ", other));
  }
}

TEST_CASE("a header's guard is no conditional code") {
  CHECK(!has_conditional_code("#ifndef MAZE_H\n// Why.\n#define MAZE_H\nint a;\n#endif\n"));
  for (const char* text :
       {"int a;\n  # if 1\n", "#ifdef EOF\n", "#ifndef EOF\n#define EOF\n", "#ifndef A_H\nint a;\n"})
    CHECK(has_conditional_code(text));
}

TEST_CASE("an unknown flag allows no shortcut") {
  CHECK(shortcuts_for({"g++", "-O2", "-Wall", "-std=c++14", "-std=c++17", "-c", "a.cpp"}).dialect ==
        "g++ -std=c++17 -O2");
  CHECK(shortcuts_for({"g++", "-I.", "-I", "src", "-MMD", "-DDEBUG", "-D", "NDEBUG", "a.cpp"}).dialect ==
        "g++ -DNDEBUG");
  for (const char* flag : {"-D_GLIBCXX_DEBUG", "-DNDEBUG=1", "-I-", "-MD"}) {
    CHECK(shortcuts_for({"g++", flag, "a.cpp"}).lean);
    CHECK(shortcuts_for({"g++", flag, "a.cpp"}).dialect.empty());
  }
  for (const char* flag :
       {"-fsanitize=address", "-Wl,-z,now", "-Wsystem-headers", "-flto", "@flags", "-E", "a.hpp", "a.c"})
    CHECK(!shortcuts_for({"g++", flag, "a.cpp"}).lean);
  CHECK(!shortcuts_for({"clang++", "a.cpp"}).lean);
}

TEST_CASE("with headers precompiled, a build is what plain make gives") {
  SKIP_UNLESS(!precompiled_folder(containment()).empty(), "this host's builds cannot read the cache");
  warm_cache();
  const std::string main = "int main() { std::queue<int> q; return q.size() + 7; }\n";
  const std::string unused = usual_includes + "int main() { int unused; }\n";
  const auto beside = [](Files files, const std::string& name, const std::string& text) {
    files[name].content = text;
    return files;
  };
  const std::string hides_header = "#include_next <wchar.h>\n#define HIDDEN 5\n";
  const std::string tells =
      usual_includes + "#ifndef HIDDEN\n#define HIDDEN 6\n#endif\nint main() { return HIDDEN; }\n";
  const std::vector<Files> submissions{
      submission(tells, "g++ -std=c++17 -I. -MMD -MP -DHIDDEN=4"),
      beside(submission(tells, "g++ -std=c++17 -I."), "wchar.h", hides_header),
      beside(submission(tells, "g++ -std=c++17 -I inc"), "inc/wchar.h", hides_header),
      submission(usual_includes + "int main() { assert(false); }\n", "g++ -std=c++17 -DNDEBUG"),
      submission(usual_includes + "int main() { return std::vector<int>(3).length(); }\n",
                 "g++ -std=c++17 -Dcapacity=length"),
      submission("#ifndef MAZE_H\n#define MAZE_H\n" + usual_includes + "#endif\n" + main,
                 "g++ -std=c++17 -DMAZE_H"),
      submission(usual_includes + main),
      submission("#include <string>\n#include <vector>\n" + main),
      submission("#include <string>\nstd::queue<int> early;\n" + usual_includes + main),
      submission("#define NDEBUG\n" + usual_includes + "int main() { assert(false); }\n"),
      submission("#include <string>\nusing namespace std;\nint queue = 3;\nint main() { return queue; }\n"),
      submission(unused),
      submission(unused, "g++ -std=c++17 -pedantic -Wall -Werror"),
      submission(usual_includes + "int main() { std::vector<int>().empty(); }\n"),
      submission(usual_includes + "#include <cstdio>\nint main() { return !std::tmpnam(nullptr); }\n",
                 "g++ -std=c++17 -c maze.cpp && g++ -o Maze maze.o && true"),
      submission(usual_includes + "int main() { return std::vector<int>()[0]; }\n",
                 "g++ -std=c++17 -D_GLIBCXX_ASSERTIONS"),
      submission(usual_includes + "int main() { return char(200) > 0; }\n", "g++ -std=c++17 -funsigned-char"),
      submission(unused, "clang++ -std=c++17 -Wall -g")};
  for (const Files& sources : submissions) {
    INFO(sources.at("makefile").content << sources.at("maze.cpp").content);
    check_same_as_make(sources);
  }
}

TEST_CASE("a precompiled header is used, cannot be written by a build, and is dropped when damaged") {
  SKIP_UNLESS(!precompiled_folder(containment()).empty(), "this host's builds cannot read the cache");
  const fs::path file = warm_cache();
  Files meddler = submission(usual_includes + "int main() {}\n", "g++ -std=c++17 -g -I. -MMD -DVERBOSE");
  // The shim's notes are there only if the build was not done again plainly.
  meddler["makefile"].content +=
      formatted("\t@(echo >>{0}; rm -f {0}; touch {0}2) 2>/dev/null; cat ../tmp/headers.*\n", file.native());
  const std::string before = read_file(file);
  CHECK_SAYS(build_sources(meddler, {}, containment()).log, file.filename().native());
  CHECK(!fs::exists(file.native() + "2"));
  CHECK((read_file(file) == before));

  const fs::path damaged = replace_all(file.native(), ".gch", "0.gch");
  fs::remove(file);
  write_file(damaged, before.substr(0, before.size() / 2));
  check_same_as_make(submission(usual_includes + "int main() { return 9; }\n"));
  CHECK(!fs::exists(damaged));
  write_file(file, before);
}

TEST_CASE("a student who keeps building with the same headers gets them precompiled") {
  SKIP_UNLESS(!precompiled_folder(containment()).empty(), "this host's builds cannot read the cache");
  for (int build = 1; build <= 3; ++build) {
    CHECK(best_precompiled(precompiled_folder(containment()), {"g++ -std=c++11", ~HeaderSet{}}).empty());
    check_same_as_make(
        submission(formatted("#include <string>\nint main() {{ return {}; }}\n", build), "g++ -std=c++11"));
  }
  CHECK(
      !best_precompiled(precompiled_folder(containment()), {"g++ -std=c++11", header_set("string")}).empty());
}

Files two_sources(const std::string& steps) {
  return {{"main.cpp", {"int answer();\nint main() { return answer(); }\n"}},
          {"maze.cpp", {"#include <vector>\nint answer() { return std::vector<int>(7).size(); }\n"}},
          {"other.cpp", {"int answer() { return 8; }\n"}},
          {"makefile", {"Maze:\n\t" + steps + '\n'}}};
}

TEST_CASE("a build keeps the assembly from which its program can be linked again") {
  const std::string steps = GENERATE(
      "g++ -g -I. -o Maze main.cpp maze.cpp -lm",
      "g++ -O2 -c main.cpp maze.cpp other.cpp && g++ main.o other.o && g++ main.o maze.o && mv a.out Maze",
      "g++ -c other.cpp -o x.o && g++ -c maze.cpp -o x.o && g++ main.cpp x.o -o Maze");
  INFO(steps);
  const Assembly assembly = build_sources(two_sources(steps), {}, containment()).assembly;
  REQUIRE(assembly.units.size() == 2);
  const Workspace again;
  write_files(again.path(), {{"0.s", {assembly.units[0]}}, {"1.s", {assembly.units[1]}}});
  CHECK(again.run(join(assembly.link, " ") + " 0.s 1.s -o Maze && ./Maze").status == 7);
  const Assembly cached = build_sources(two_sources(steps), {}, containment()).assembly;
  CHECK((cached.units == assembly.units && cached.link == assembly.link));
}

TEST_CASE("line tables are in the assembly, and change nothing in the program") {
  const Files sources = two_sources("g++ -g -O1 -o Maze main.cpp maze.cpp");
  Files moved = sources;
  moved["maze.cpp"].content.insert(0, "\n\n");
  const Build with_lines = build_sources(sources, {}, containment());
  const Build without = build_sources(moved, {.feedback = Feedback::brief}, containment());
  CHECK(contains(with_lines.assembly.units.at(1), "\t.loc "));
  CHECK(!contains(without.assembly.units.at(1), "\t.loc "));
  CHECK((with_lines.files.at("Maze") == without.files.at("Maze")));
}

TEST_CASE("a build keeps no assembly unless it saw all of the program being made") {
  const std::string steps = GENERATE(
      "g++ -flto -o Maze main.cpp maze.cpp",
      "g++ -c main.cpp maze.cpp && g++ -fno-inline -c other.cpp -o maze.o && g++ main.o maze.o -o Maze",
      "g++ -c main.cpp maze.cpp && ar rc maze.a maze.o && g++ main.o maze.a -o Maze",
      "g++ -o Maze main.cpp maze.cpp && cp /bin/true Maze");
  INFO(steps);
  const Build build = build_sources(two_sources(steps), {}, containment());
  CHECK(build.ok);
  CHECK(build.assembly.units.empty());
}

TEST_CASE("an unchanged build is not repeated, and a damaged one is") {
  const Files sources{{"makefile", {"Maze:\n\t@od -An -N8 -tx8 /dev/urandom; cp /bin/true Maze\n"}}};
  const std::string first = build_sources(sources, {}, containment()).log;
  CHECK(build_sources(sources, {}, containment()).log == first);
  for (const auto& entry : fs::directory_iterator(cache_folder() / "builds"))
    fs::resize_file(entry.path(), entry.file_size() - 1);
  const Build again = build_sources(sources, {}, containment());
  CHECK(again.ok);
  CHECK(again.log != first);
}

}  // namespace
}  // namespace mazegrade::testing
