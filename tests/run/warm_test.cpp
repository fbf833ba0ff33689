// A warm run gives what a fresh one gives, or nothing.
#include <random>
#include <set>

#include "compile/build.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/processor.hpp"
#include "kit/workspace.hpp"
#include "run/compiled_server.hpp"
#include "run/program.hpp"
#include "run/servers.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// The time is ample, so that no test depends on it.
constexpr Limits limits{.time = 60, .memory = 64 * MiB, .output = MiB, .stack = 9 * MiB + 5000};

Containment containment_for(Language language) {
  setenv("XDG_CACHE_HOME", (testing::build_folder() / "cache").c_str(), 1);
  return choose_containment({.language = language});
}

std::vector<Containment> containments_for(Language language) {
  std::vector<Containment> usable;
  Containment containment = containment_for(language);
  for (const ContainmentKind kind : containments_by_strength) {
    containment.kind = kind;
    if (trial_of(containment).empty()) usable.push_back(containment);
  }
  return usable;
}

Files awkward(const std::string& name) {
  return {{name, {read_file(testing::project_folder() / "tests/run/awkward" / name)}}};
}

Input input_for(const std::string& deed, std::string_view maze = "X\n") {
  Input input = read_maze(maze);
  input.arguments = deed;
  return input;
}

struct Submission {
  Submission(Language language, const Files& sources, const Containment& where,
             const std::string& command = "")
      : containment(where),
        suite{
            .kind = turns(), .language = language, .build = command, .run = command.empty() ? "" : "./a.out"},
        build(build_sources(sources, suite, containment)),
        program(containment, build.files, suite) {
    INFO(build.log);
    REQUIRE(build.ok);
  }

  Servers servers() const {
    if (suite.run.empty()) return {containment, plan_server(build.files, support_for(suite.language))};
    const std::optional<Files> serving = with_server(build.files, "a.out");
    const auto start = [command = serving ? suite.run : ""](const Limits& given) {
      return Invocation{command, given};
    };
    return {containment, {serving.value_or(Files()), start, true}};
  }

  // The later case shows what the earlier one left behind.
  void check_warm(const std::string& deed) {
    INFO(deed << " under " << name_of(containment.kind));
    Servers warm = servers();
    REQUIRE(warm.run(input_for(deed, "SS\nSS\n"), limits, 0));
    const std::optional<Outcome> later = warm.run(input_for(deed), limits, 0);
    REQUIRE(later);
    const Outcome fresh = program.run(input_for(deed), limits);
    CHECK(fresh.ending == Ending::exited);
    CHECK(later->code == fresh.code);
    CHECK(later->output == fresh.output);
    CHECK(later->thrown == fresh.thrown);
    CHECK_OMITS(fresh.errors, "no such deed");
  }

  void check_left_to_fresh(const std::string& deed) const {
    INFO(deed);
    CHECK_FALSE(servers().run(input_for(deed), limits, 0));
  }

  const Containment& containment;
  Suite suite;
  Build build;
  Program program;
};

Files script(const std::string& text) { return {{"main.py", {text}}}; }

TEST_CASE("a warm JVM does as a fresh one, or leaves the case to it") {
  const Containment containment = containment_for(Language::java);
  Submission java(Language::java, awkward("Main.java"), containment);
  for (const char* deed :
       {"static-state", "closes-streams", "reads-a-little", "usual-library", "set-of", "exits", "throws",
        "unflushed-writer", "replaces-streams", "leaves-a-file", "plain-lookup", "record-order"})
    java.check_warm(deed);
  for (const char* deed : {"unflushed-byte", "deep", "large", "loud", "thread", "hook", "descriptor",
                           "property", "locale", "enum-order", "enum-set-of", "plain-order", "chance",
                           "clock", "catches-overflow", "catches-full-heap"})
    java.check_left_to_fresh(deed);
}

TEST_CASE("a Java map of enums runs warm until the program walks through it") {
  const Containment containment = containment_for(Language::java);
  const auto doing = [&](const std::string& statement) {
    const std::string source = R"(import java.util.*;
public class Main extends HashMap<Main.Way, Integer> {
    enum Way { NORTH, EAST, SOUTH, WEST }
    public static void main(String[] args) {
        Main counts = new Main();
        for (Way way : new ArrayList<>(List.of(Way.values()))) counts.put(way, way.ordinal());
        )" + statement + ";\n}}\n";
    return Submission(Language::java, {{"Main.java", {source}}}, containment);
  };
  doing("System.out.println(counts.get(Way.WEST))").check_warm("look-up");
  doing("System.out.println(new ArrayList<>(counts.values()))").check_left_to_fresh("values");
  doing("counts.forEach((way, count) -> System.out.println(way))").check_left_to_fresh("for-each");
}

TEST_CASE("a forked Python does as a fresh one, or leaves the case to it") {
  const Containment containment = containment_for(Language::python);
  Submission python(Language::python, awkward("main.py"), containment);
  for (const char* deed :
       {"static-state", "closes-streams", "reads-a-little", "usual-library", "exits", "throws", "unflushed",
        "replaces-streams", "leaves-a-file", "unclosed-stream", "atexit", "finalizer", "catches-overflow"})
    python.check_warm(deed);
  for (const char* deed : {"signal", "address-order", "deep", "large", "loud"})
    python.check_left_to_fresh(deed);
}

std::vector<Containment> containments_that_repeat_runs() {
  std::vector<Containment> kinds = containments_for(Language::cpp);
  std::erase_if(kinds, [](const Containment& containment) { return !can_repeat_runs(containment); });
  return kinds;
}

TEST_CASE("a rewound program does as a fresh one, or leaves the case to it") {
  NEEDS_TIGHT_MEMORY();
  SKIP_UNLESS(testing::is_x86_64, "programs are rewound only on x86-64");
  for (const Containment& containment : containments_that_repeat_runs()) {
    Submission cpp(Language::cpp, awkward("main.cpp"), containment, "g++ main.cpp");
    for (const char* deed : {"static-state", "closes-streams", "reads-a-little", "exits", "leaves-a-file",
                             "descriptors", "grows-heap", "frees-mapping", "names-files"})
      cpp.check_warm(deed);
    for (const char* deed : {"throws", "deep", "large", "loud", "keeps-mapping", "spawns"})
      cpp.check_left_to_fresh(deed);
  }
}

TEST_CASE("a rewound program finds in its memory what a fresh one finds") {
  SKIP_UNLESS(testing::is_x86_64, "programs are rewound only on x86-64");
  for (const Containment& containment : containments_that_repeat_runs()) {
    for (const char* command : {"g++ main.cpp", "g++ -O2 -no-pie -fcf-protection -fuse-ld=bfd main.cpp"}) {
      INFO(command << " under " << name_of(containment.kind));
      Submission cpp(Language::cpp, awkward("main.cpp"), containment, command);
      const Input input = input_for("leftovers");
      const std::string first = cpp.program.run(input, limits).output;
      Servers servers = cpp.servers();
      REQUIRE(servers.run(input_for("leftovers", "SS\nSS\n"), limits, 0));
      const std::string warm = servers.run(input, limits, 0).value_or(Outcome()).output;
      const std::string second = cpp.program.run(input, limits).output;
      const auto [expected, again, found] = std::tuple(lines_of(first), lines_of(second), lines_of(warm));
      REQUIRE(found.size() == expected.size());
      // The loader leaves a few readings of the clock, which differ between any two starts.
      std::size_t varying = 0;
      for (std::size_t word = 0; word < found.size(); ++word) {
        INFO(word);
        varying += expected[word] != again[word] ? 1 : 0;
        if (expected[word] == again[word]) CHECK(found[word] == expected[word]);
      }
      CHECK(varying < 20);
    }
  }
}

TEST_CASE("what the C library draws at random follows from the maze, in warm and fresh runs alike") {
  for (const Containment& containment : containments_that_repeat_runs()) {
    Submission cpp(Language::cpp, awkward("main.cpp"), containment, "g++ main.cpp");
    for (const char* deed : {"canary", "freed"}) {
      INFO(deed << " under " << name_of(containment.kind));
      Servers servers = cpp.servers();
      std::set<std::string> drawn;
      for (const char* maze : {"X\n", "S\n", "SS\n", "X\n"}) {
        const std::string fresh = cpp.program.run(input_for(deed, maze), limits).output;
        if (testing::is_x86_64)
          CHECK(servers.run(input_for(deed, maze), limits, 0).value_or(Outcome()).output == fresh);
        drawn.insert(fresh);
      }
      CHECK(drawn.size() == 3);
    }
  }
}

TEST_CASE("a program is rewound even where its data follows its code closely in the file") {
  NEEDS_TIGHT_MEMORY();
  SKIP_UNLESS(testing::is_x86_64, "programs are rewound only on x86-64");
  for (const Containment& containment : containments_that_repeat_runs()) {
    Submission(Language::cpp, awkward("main.cpp"), containment,
               "g++ -Wl,-z,norelro,-z,noseparate-code main.cpp")
        .check_warm("static-state");
  }
}

TEST_CASE("a compiled program that may differ from run to run, or starts before its entry, is not rewound") {
  const Containment containment = containment_for(Language::cpp);
  const auto check = [&](const std::string& call, const std::string& command) {
    INFO(call << command);
    const Files sources{
        {"main.cpp", {"#include <time.h>\n#include <unistd.h>\nint main() { " + call + "; }\n"}},
        {"own.cpp", {"int own;\n"}}};
    const Submission cpp(Language::cpp, sources, containment, command);
    return with_server(cpp.build.files, "a.out").has_value();
  };
  CHECK(check("", "g++ -g -include ctime main.cpp") == testing::is_x86_64);
  CHECK_FALSE(check("", "g++ -static main.cpp"));
  for (const char* call : {"time(0)", "clock()", "getpid()"}) CHECK_FALSE(check(call, "g++ main.cpp"));
  CHECK_FALSE(check("", "g++ -fsanitize=address main.cpp"));
  CHECK_FALSE(check("", "g++ -shared -fPIC own.cpp -o libown.so && g++ main.cpp ./libown.so"));
}

TEST_CASE("no damage to a program's headers upsets the making of its server") {
  const Containment containment = containment_for(Language::cpp);
  const Submission cpp(Language::cpp, awkward("main.cpp"), containment, "g++ main.cpp");
  const File& whole = cpp.build.files.at("a.out");
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    Files files{{"a.out", whole}};
    std::string& bytes = files.at("a.out").content;
    for (int change = 0; change < 8; ++change) bytes[random() % 600] = static_cast<char>(random());
    if (round % 4 == 0) bytes.resize(random() % bytes.size());
    CHECK(with_server(files, "a.out").value_or(files).at("a.out").content.size() < bytes.size() + 9000);
  }
}

TEST_CASE("a Python program that may differ from run to run gets no second try") {
  const Containment containment = containment_for(Language::python);
  for (const char* text : {"import random\n", "from time import time\n", "def late():\n  import threading\n",
                           "print(id([]))\n", "import os\nos.urandom(1)\n",
                           "from dataclasses import *\n@dataclass(eq=False)\nclass Cell: pass\n"}) {
    INFO(text);
    Files files = script("def unused():\n  import helper\nprint()\n");
    files["helper.py"].content = text;
    Submission(Language::python, files, containment).check_left_to_fresh("");
  }
}

TEST_CASE("what a Python server imports ahead changes no program") {
  const Containment containment = containment_for(Language::python);
  const auto importing = [](const std::string& module) {
    Files files = script(
        "import sys\nsys.setrecursionlimit(9999)\nimport heapq\nheapq.own.append(1)\nprint(heapq.own)\n");
    files["heapq.py"].content = "import sys\nown = []\n" + module;
    return files;
  };
  Submission(Language::python, importing(""), containment).check_warm("");
  for (const char* module : {"own.append(input())", "own.append(open(sys.argv[1]).read())", "print('hello')",
                             "def paused(): yield\nrest = paused()\nnext(rest)"}) {
    INFO(module);
    Submission(Language::python, importing(module), containment).check_left_to_fresh("");
  }
}

TEST_CASE("servers work under each kind of containment") {
  NEEDS_TIGHT_MEMORY();
  for (const auto& [language, name] :
       {std::pair{Language::java, "Main.java"}, {Language::python, "main.py"}}) {
    for (const Containment& containment : containments_for(language))
      Submission(language, awkward(name), containment).check_warm("reads-a-little");
  }
}

// Each sandbox has streams of its own.
TEST_CASE("a server lasts until the sandboxes are discarded") {
  const Containment containment = containment_for(Language::python);
  const Submission python(Language::python,
                          script("import os\nprint(os.fstat(0).st_ino, os.fstat(1).st_ino)\n"), containment);
  Servers servers = python.servers();
  const auto streams = [&] { return servers.run(input_for(""), limits, 0).value_or(Outcome()).output; };
  const std::string first = streams();
  CHECK(streams() == first);
  servers.discard();
  CHECK(streams() != first);
}

TEST_CASE("only a fresh process can fail a case") {
  const Containment containment = containment_for(Language::python);
  const std::string is_warm =
      "import sys\nif sys._getframe(1).f_back.f_code.co_filename.endswith('server.py'):";
  Submission python(Language::python, script(is_warm + " print('wrong')\n"), containment);
  CHECK(python.program.run_quickly(input_for(""), limits).output == "wrong\n");
  CHECK(python.program.run_and_judge(input_for(""), limits, {}).verdict == Verdict::pass);
}

TEST_CASE("what a server says of a case hides nothing that it used") {
  const Containment containment = containment_for(Language::python);
  const auto serve = [&](Sandbox& sandbox, const std::string& work, Seconds time) {
    const std::string code =
        formatted("import os, time\nwhile os.read(97, 1):\n  {}\n  os.write(98, b'\\0')", work);
    Limits given = limits;
    given.time = time;
    return sandbox.serve({.arguments = {"python3", "-c", code}, .limits = given});
  };
  Sandbox sandbox(containment, {});
  CHECK_FALSE(serve(sandbox, "if os.fork() == 0: time.sleep(5); os._exit(0)", 60));
  CHECK_FALSE(serve(sandbox, "len(b'x' * 70_000_000)", 60));
  const std::string busy = "end = time.process_time() + 0.2\n  while time.process_time() < end: pass";
  CHECK(serve(sandbox, busy, 60).value_or(Outcome()).cpu >= 0.2);
  CHECK_FALSE(serve(sandbox, busy, 0.02));
}

}  // namespace
}  // namespace mazegrade
