// What builds by hand builds here: each shape of makefile and folder is held against plain make.
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

// The program must print nothing and exit 0 on the one maze, which it does if solve() gives 0.
const Files course{{"driver.cpp", {"#include \"solver.hpp\"\nint main() { return solve(); }\n"}},
                   {"suite.yaml",
                    {"kind: turns\nprovide: [driver.cpp]\nrun: ./walk\nfeedback: brief\n"
                     "groups: [{name: all, points: 1, cases: [{name: one, maze: X}]}]\n"}}};
const std::string usual_rules = "walk: driver.o solver.o\n\t$(CXX) -o $@ $^\n";
const std::string one_step = "walk:\n\t$(CXX) driver.cpp solver.cpp -o walk\n";
const std::string in_obj =
    "walk: obj/driver.o obj/solver.o\n\t$(CXX) -o $@ $^\nobj/%.o: %.cpp\n\t$(CXX) -c $< -o $@\n";
const std::string through_cmake =
    "walk: build/Makefile\n\t$(MAKE) -C build\n\tcp build/walk .\nbuild/Makefile:\n\tcmake -S . -B build\n";
const std::string cmake_lists =
    "printf '%s\\n' 'cmake_minimum_required(VERSION 3.10)' 'project(walk CXX)' "
    "'add_executable(walk driver.cpp solver.cpp)' >CMakeLists.txt";
const std::string break_it = "echo broken >>solver.cpp";

struct Shape {
  std::string name;
  std::string makefile = usual_rules;
  std::string change = "true";  // A command, run in the folder.
  bool works = true;            // By hand. The test checks this too, so that no shape is broken by a slip.
  std::string top = ".";        // Where a person would run make.
};

class HandIn : public Workspace {
 public:
  HandIn(const std::string& makefile, const std::string& change) {
    write_files(path() / "course", course);
    write_files(path() / "work", {{"makefile", {makefile}},
                                  {"solver.hpp", {"int solve();\n"}},
                                  {"solver.cpp", {"#include \"solver.hpp\"\nint solve() { return 0; }\n"}}});
    const Ran changed = run("cd work && into() { mkdir -p $1 && cp makefile solver.?pp $1; } && " + change);
    INFO(changed.errors);
    REQUIRE(changed.status == 0);
  }

  Ran check(const std::string& what = "work") const {
    return run(formatted("mazegrade check {} --suite course --report json", what));
  }
};

void compare_with_make(const std::vector<Shape>& shapes) {
  for (const Shape& shape : shapes) {
    INFO(shape.name);
    const HandIn hand_in(shape.makefile, shape.change);
    const Ran graded = hand_in.check();
    const Ran by_hand = hand_in.run(
        formatted("cp course/driver.cpp work/{0} && cd work/{0} && env -i PATH=\"$PATH\" make 2>&1 && ./walk",
                  shape.top));
    INFO(by_hand.output << graded.output << graded.errors);
    CHECK((by_hand.status == 0) == shape.works);
    CHECK(graded.status == (by_hand.status == 0 ? 0 : 1));
    CHECK(graded.json()["score"] == (by_hand.status == 0 ? 1 : 0));
  }
}

TEST_CASE("a makefile of any shape scores as under plain make") {
  compare_with_make({
      {"built-in rules"},
      {"one step", one_step},
      {"a wildcard", "walk: $(wildcard *.cpp)\n\t$(CXX) $^ -o $@\n"},
      {"a link by cc", "LDLIBS = -lstdc++\nwalk: driver.o solver.o\n\t$(CC) $^ -o $@ $(LDLIBS)\n"},
      {"gcc throughout", "CXX = gcc\n" + usual_rules},
      {"a compiler by its path", "CXX = /usr/bin/g++\n" + usual_rules},
      {"a path that is tested", "walk:\n\ttest -x /usr/bin/g++\n\t@/usr/bin/g++ *.cpp -o walk\n"},
      {"a compiler that is looked for", "CXX := $(shell command -v g++-99 || echo g++)\n" + usual_rules},
      {"a wrapper script", "CXX = ./g++\n" + usual_rules,
       R"(printf '#!/bin/sh\nexec g++ "$@"\n' >g++; chmod +x g++)"},
      {"dependency files", "CXXFLAGS = -MMD -MP\n" + usual_rules + "-include *.d\n"},
      {"an included makefile", "include rules.mk\n", R"(printf 'walk:\n\tg++ *.cpp -o walk\n' >rules.mk)"},
      {"a clean first", "all: clean walk\nclean:\n\trm -f *.o walk\n" + usual_rules},
      {"a rename", "walk:\n\t$(CXX) *.cpp\n\tmv a.out walk\n"},
      {"a link as the program", "walk:\n\tmkdir bin\n\t$(CXX) *.cpp -o bin/real\n\tln -s bin/real walk\n"},
      {"a static library",
       "walk: driver.o libs.a\n\t$(CXX) driver.o -L. -ls -o $@\nlibs.a: solver.o\n\tar rcs $@ $^\n"},
      {"a generated header", "walk:\n\techo 'int solve();' >solver.hpp\n\t$(CXX) *.cpp -o $@\n",
       "rm solver.hpp"},
      {"a precompiled header", "walk:\n\t$(CXX) -x c++-header solver.hpp\n\t$(CXX) *.cpp -o $@\n"},
      {"bash", "SHELL = /bin/bash\nwalk:\n\t[[ -f solver.cpp ]] && $(CXX) {driver,solver}.cpp -o $@\n"},
      {"one shell", ".ONESHELL:\nwalk:\n\tfiles='driver.cpp solver.cpp'\n\t$(CXX) $$files -o $@\n"},
      {"parallel", "MAKEFLAGS += -j2\n" + usual_rules},
      {"an ignored failure", "walk:\n\t-rm absent\n\t$(CXX) *.cpp -o $@\n"},
      {"absolute paths", "walk:\n\t$(CXX) -I$(CURDIR) $(abspath driver.cpp solver.cpp) -o $(CURDIR)/walk\n"},
      {"GNUmakefile first", "walk:\n\tfalse\n", R"(printf 'walk:\n\tg++ *.cpp -o walk\n' >GNUmakefile)"},
      {"a script", "walk:\n\t./build.sh\n",
       R"(printf '#!/bin/sh\ng++ *.cpp -o walk\n' >build.sh; chmod +x build.sh)"},
      {"a C file", "walk: driver.o solver.o extra.o\n\t$(CXX) -o $@ $^\n", "echo 'int class;' >extra.c"},
  });
}

TEST_CASE("a folder of any shape scores as under plain make") {
  const std::string to_src = "mkdir src && mv solver.?pp src";
  compare_with_make({
      {"src and include", "walk:\n\t$(CXX) -Iinclude driver.cpp src/*.cpp -o $@\n",
       "mkdir src include && mv *.cpp src && mv *.hpp include"},
      {"VPATH", "VPATH = src\nCXXFLAGS = -Isrc\n" + usual_rules, to_src},
      {"recursive make", "walk:\n\t$(MAKE) -C src\n\t$(CXX) -Isrc driver.cpp src/solver.o -o $@\n",
       to_src + " && echo solver.o: >src/makefile"},
      {"a link to a folder", "walk:\n\t$(CXX) -Iinc driver.cpp src/*.cpp -o $@\n",
       to_src + " && ln -s src inc"},
      {"a link to a file", usual_rules, "mv solver.cpp v2.txt && ln -s v2.txt solver.cpp"},
      {"an empty folder", in_obj, "mkdir obj"},
      {"empty folders, nested", "D = o\nwalk:\n\t$(CXX) *.cpp -o $(D)ut/a/x\n\tcp $(D)ut/a/x $@\n",
       "mkdir -p out/a"},
      {"an empty folder to remove", "walk:\n\trmdir obj\n\t$(CXX) *.cpp -o $@\n", "mkdir obj"},
      {"old objects", in_obj + "clean:\n\tmkdir obj\n", "mkdir obj && touch -d 2001-01-01 obj/solver.o"},
      {"a folder of clutter", in_obj, "mkdir obj && touch obj/.DS_Store"},
      {"a folder made on demand", in_obj + "obj/driver.o: | obj\nobj:\n\tmkdir obj\n"},
      {"a wrapping", usual_rules, "into a/hw4 && rm makefile solver.?pp", true, "a/hw4"},
      {"a stray source", usual_rules, "into hw4 && rm makefile solver.hpp && " + break_it, true, "hw4"},
      {"a stray makefile", usual_rules, "into hw4 && rm solver.?pp", true, "hw4"},
      {"strays of both kinds", usual_rules, "into hw4 && rm solver.hpp && " + break_it, true, "hw4"},
      {"another homework", usual_rules,
       "into hw4 && mkdir hw3 && rm solver.hpp && mv makefile hw3 && mv solver.cpp hw3/queue.cpp", true,
       "hw4"},
      {"a broken sibling", usual_rules, "into v2 && " + break_it + " && into v1 && rm makefile solver.?pp",
       true, "v2"},
      {"a broken backup", usual_rules, "into old && echo broken >>old/solver.cpp"},
      {"a spare zip", usual_rules, "into old && echo broken >>old/solver.cpp && zip -qrm old.zip old"},
      {"a zip that is damaged", usual_rules, "echo PK >old.zip"},
      {"a makefile of the tests", usual_rules,
       "mkdir tests && echo 'all:;false' >tests/Makefile && touch tests/t.cpp"},
      {"a large log", usual_rules, "truncate -s 20M log.txt"},
      {"CMake", through_cmake, cmake_lists},
  });
}

TEST_CASE("a build that uses the system scores as under plain make") {
  compare_with_make({
      {"a file in /tmp",
       "walk:\n\tf=$$(mktemp /tmp/walk.XXXXXX) && $(CXX) -c solver.cpp -o $$f && $(CXX) driver.cpp $$f -o $@ "
       "&& rm $$f\n"},
      {"a file in /var/tmp",
       "walk:\n\tf=$$(mktemp /var/tmp/walk.XXXXXX) && $(CXX) *.cpp -o $$f && mv $$f $@\n"},
      {"a shared library by its path",
       "walk:\n\t$(CXX) -shared -fPIC solver.cpp -o libs.so\n\t$(CXX) driver.cpp -L. -ls "
       "-Wl,-rpath,$(CURDIR) -o $@\n"},
      {"a shared library beside it",
       "walk:\n\t$(CXX) -shared -fPIC solver.cpp -o libs.so\n\t$(CXX) driver.cpp -L. -ls "
       "'-Wl,-rpath,$$ORIGIN' -o $@\n"},
      {"cp -a", "walk:\n\tmkdir b\n\tcp -a *.?pp b\n\tcd b && $(CXX) *.cpp -o ../walk\n"},
      {"tar x", "walk:\n\ttar xzf code.tgz -C lib\n\t$(CXX) driver.cpp lib/solver.cpp -I. -o $@\n",
       "mkdir lib && tar czf code.tgz solver.cpp && rm solver.cpp"},
      {"--output-sync", "MAKEFLAGS += -j2 --output-sync\n" + usual_rules},
  });
}

TEST_CASE("what fails under plain make fails here") {
  compare_with_make({
      {"a syntax error", usual_rules, break_it, false},
      {"a wrong answer", usual_rules, "sed -i s/0/1/ solver.cpp", false},
      {"no makefile", "", "rm makefile", false},
      {"spaces for a tab", "walk:\n  $(CXX) *.cpp -o $@\n", "true", false},
      {"another name", "all:\n\t$(CXX) *.cpp -o Walk\n", "true", false},
      {"clean comes first", "clean:\n\trm -f walk\n" + usual_rules, "true", false},
      {"a misspelt compiler", "CXX = gc++\n" + usual_rules, "true", false},
      {"a misspelt flag", "CXXFLAGS = -stdlib=libc+\n" + usual_rules, "true", false},
      {"a flag with no dash", "walk:\n\t$(CXX) std=c++17 *.cpp -o $@\n", "true", false},
      {"a variable that is empty", "walk:\n\t$(CPP_) -std=c++17 *.cpp -o $@\n", "true", false},
      {"a warning as an error", "CXXFLAGS = -Wall -Werror\n" + usual_rules,
       "sed -i 's/return/int x; &/' solver.cpp", false},
      {"a folder that is not there", in_obj, "true", false},
      {"a step that fails last", one_step + "\tfalse\n", "true", false},
      {"a backup that builds", usual_rules, "into old && touch old/test.cpp && " + break_it, false},
      {"an old zip that builds", usual_rules, "into old && zip -qrm old.zip old && " + break_it, false},
      {"a large log beside an error", usual_rules, "truncate -s 20M log.txt && " + break_it, false},
  });
}

TEST_CASE("a folder in which CMake has run scores as a clean one") {
  const HandIn hand_in(through_cmake, cmake_lists + " && cp ../course/driver.cpp . && make");
  CHECK(hand_in.check().status == 0);
  CHECK(hand_in.run("cd work && " + break_it).status == 0);
  CHECK_SAYS(hand_in.check().output, "solver.cpp:3");
}

TEST_CASE("an old binary earns nothing, from a folder or from an archive that the makefile unpacks") {
  const std::string built = "cp ../course/driver.cpp . && make && " + break_it;
  CHECK(HandIn(in_obj, "mkdir obj && " + built + " && touch obj/* walk").check().status == 1);
  CHECK(HandIn(usual_rules, built + " && tar cf old.tar walk && echo 'walk:;tar xf old.tar' >makefile")
            .check()
            .status == 1);
}

TEST_CASE("the build decides what of an archive belongs to the work") {
  const std::string pack = "into hw4 && zip -qrm hw4.zip hw4 && ";
  const std::string wrong = "sed -i s/0/1/ solver.cpp && ";
  const std::string beside_an_old_copy =
      "into old && sed -i s/0/1/ old/solver.cpp && "
      "echo 'walk:;g++ $(shell find . -name \"*.cpp\") -o $@' >makefile";
  const std::string in_a_library =
      "mkdir lib && mv solver.?pp lib && zip -qrm a.zip lib && "
      "echo 'walk:;g++ -Ilib *.cpp lib/*.cpp -o $@' >makefile";
  for (const std::string& change : std::vector<std::string>{
           pack + "rm solver.?pp", formatted("{}rm makefile solver.hpp && {}", pack, break_it),
           formatted("{}{}rm makefile solver.hpp && sed -i s/1/0/ solver.cpp", wrong, pack),
           "mkdir hw4 && mv solver.?pp hw4 && zip -qrm hw4.zip hw4", in_a_library,
           "zip -qm a.zip makefile solver.hpp && zip -qm b.zip solver.cpp", beside_an_old_copy,
           "mkdir obj && echo 'walk:;mkdir obj && g++ *.cpp -o $@' >makefile"}) {
    INFO(change);
    const Ran ran = HandIn(usual_rules, change).check();
    INFO(ran.output);
    CHECK(ran.status == 0);
  }
}

TEST_CASE("two versions that both build are ambiguous, and two copies are not") {
  const std::string twice = "into v1 && into v2 && rm makefile solver.?pp && ";
  const std::string differ = twice + "sed -i s/0/1/ v1/solver.cpp";
  CHECK(HandIn(usual_rules, twice + "touch v1/notes.txt").check().status == 0);
  CHECK_SAYS(HandIn(usual_rules, differ).check().output, "ambiguous: v1/ and v2/");
  CHECK_SAYS(HandIn(usual_rules, differ + " && zip -qrm a.zip v1 && zip -qrm b.zip v2").check().output,
             "ambiguous: a.zip/");
  const Ran failed = HandIn(usual_rules, break_it + " && into hw4 && rm solver.?pp").check();
  CHECK_SAYS(failed.output, "solver.cpp:3:1: error");
}

TEST_CASE("the host's compiler and library stand in for those that it lacks") {
  const auto in_recipe = [](const std::string& compiler) {
    return "walk:\n\t" + compiler + " *.cpp -o $@\n";
  };
  for (const auto& [makefile, lacking] : std::vector<std::pair<std::string, std::string>>{
           {"CXX = g++-99\n" + usual_rules, "g++-99"},
           {"CXX=/opt/homebrew/bin/g++-93\n" + usual_rules, "/opt/homebrew/bin/g++-93"},
           {"V = 93\nCXX = $(shell echo /opt/brew)/bin/g++-$(V)\n" + usual_rules, "/opt/brew/bin/g++-93"},
           {in_recipe("@/usr/local/opt/llvm/bin/clang++"), "/usr/local/opt/llvm/bin/clang++"},
           {"CXX := $(shell which g++-99)\n" + usual_rules, "g++-99"},
           {in_recipe("-g++-99"), "g++-99"},
           {in_recipe("@g++-99 2>/dev/null"), "g++-99"},
           {in_recipe("clang++-99 -std=c++23"), "clang++-99"},
           {in_recipe("gcc-99"), "gcc-99"},
           {in_recipe("C:/MinGW/bin/g++.exe"), "C:/MinGW/bin/g++.exe"},
           {in_recipe("g++ -stdlib=libc++ -lc++"), "-stdlib=libc++"}}) {
    INFO(makefile);
    const HandIn hand_in(makefile, "true");
    for (const Ran& ran : {hand_in.check(), hand_in.check()}) {
      CHECK(ran.status == 0);
      CHECK_SAYS(ran.json()["repairs"].dump(), formatted("in place of {}, which this host lacks", lacking));
    }
  }
  const HandIn hand_in(in_recipe("clang++ -stdlib=libc++ -Weverything"),
                       "mkdir ../tools && ln -s $(which make g++ as ld) ../tools");
  const Ran ran = hand_in.run("PATH=$PWD/tools $(which mazegrade) check work --suite course --report json");
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "built with g++ in place of clang++");
  CHECK(ran.json()["provenance"]["compiler"].get<std::string>().starts_with("g++"));
}

TEST_CASE("a stand-in that is too old for the code gives way to g++") {
  const HandIn hand_in("CXX = clang++-99\n" + usual_rules,
                       "echo 'static_assert(__cplusplus >= 201703);' >>solver.cpp");
  CHECK(hand_in.check().status == 0);
}

TEST_CASE("a report names the compiler that ran") {
  for (const std::string compiler : {"g++", "gcc", "clang++", "/usr/bin/clang++"}) {
    const HandIn hand_in(formatted("CXX = {}\n{}", compiler, usual_rules), "true");
    NEEDS_PROGRAM(compiler);
    const Ran version = hand_in.run(compiler + " --version");
    const nlohmann::json report = hand_in.check().json();
    CHECK(report["provenance"]["compiler"] == std::string(lines_of(version.output).front()));
    CHECK(report["build"]["log"].get<std::string>().starts_with(compiler + ' '));
  }
}

TEST_CASE("a failed build is kept only until the host changes") {
  const HandIn hand_in("CXXFLAGS = -include extra/more.hpp\n" + usual_rules,
                       "mkdir -p ../host/extra ../class && cp -r . ../class/jo");
  const std::string grade =
      "CPATH=$PWD/host mazegrade grade class --suite course --out out 2>&1; cat out/grades.csv";
  CHECK_SAYS(hand_in.run(grade).output, "jo,jo,0,1,graded");
  CHECK_SAYS(hand_in.run(grade).output, "1 unchanged");
  hand_in.write("host/extra/more.hpp", "");
  CHECK_SAYS(hand_in.run(grade).output, "jo,jo,1,1,graded");
}

TEST_CASE("a limit of ours is a grader error, which the staff's files lift") {
  const HandIn large(usual_rules, "truncate -s 17M solver.hpp");
  CHECK(large.check().status == 3);
  CHECK_SAYS(large.check().errors, "solver.hpp is past the limit of 16 MiB a file\nhelp:");

  const HandIn full(usual_rules,
                    "into ../out/replacements/jo && into ../class/jo && cd ../class/jo && for n in $(seq 9); "
                    "do truncate -s 16M $n.txt; done");
  CHECK_SAYS(full.check("class/jo").errors, "the submission holds more than the limit of 128 MiB");
  CHECK_SAYS(full.run("mv out/replacements . && rmdir out; mazegrade grade class --suite course --out out; "
                      "cat out/grades.csv")
                 .output,
             "grader-error");
  CHECK_SAYS(
      full.run("cp -r replacements out; mazegrade grade class --suite course --out out; cat out/grades.csv")
          .output,
      "jo,jo,1,1,graded");
}

}  // namespace
}  // namespace mazegrade::testing
