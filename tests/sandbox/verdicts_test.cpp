// The same program gets the same verdict, whatever it prints and wherever it runs.
#include <nlohmann/json.hpp>
#include <set>

#include "kit/catch.hpp"
#include "sandbox/host.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

constexpr const char* check = "mazegrade check student --suite course/suite.yaml --report json";

TEST_CASE("addresses depend on neither the containment, the user nor the environment") {
  SKIP_UNLESS(Workspace().run("setarch -R true").status == 0, "this host does not let addresses be fixed");
  std::set<std::string> seen;
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    host.prepare("addresses", false, "", 2);
    host.run("mkdir -m 755 scratch/a-longer-name");
    for (const char* setting : {"", "TMPDIR=$PWD/scratch/a-longer-name CC=cc"}) {
      const std::string command = formatted("{} {}", setting, check);
      const nlohmann::json report =
          (*setting != 0 && geteuid() == 0 ? host.as_root(command) : host.as_user(command)).json();
      for (const auto& one : report["cases"]) seen.insert(one.value("output", ""));
    }
  }
  CAPTURE(seen);
  REQUIRE(seen.size() == 1);
  CHECK(seen.begin()->starts_with("0x"));
}

TEST_CASE("a failed allocation is known by the allocation, and not by what the program says") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    for (const auto& [deed, verdict] : {std::pair{"ask-for-all", "memory-limit"},
                                        {"ask-for-all; exit $?", "memory-limit"},
                                        {"claim-no-memory", "crash"},
                                        {"raise 31", "crash"},
                                        {"exit 3", "crash"}}) {
      INFO(kind << ": " << deed);
      host.prepare(deed, false);
      CHECK(host.check().verdict == verdict);
    }
  }
}

TEST_CASE("a JVM's heap and stack follow the limits") {
  const Host host(hosts().at(0));
  NEEDS_PROGRAM("javac");
  host.write("student/Main.java", R"(public class Main {
    static int[] kept;
    static int down(int depth) { return depth == 0 ? 0 : 1 + down(depth - 1); }
    public static void main(String[] words) throws Exception {
      switch (System.in.read()) {
        case 'X': for (int i = 0; i < 5000; i++) kept = new int[25000]; down(100000); break;
        case 'S': kept = new int[100000000]; break;
        default: throw new OutOfMemoryError();
      }
    }
  })");
  host.write("course/suite.yaml",
             "version: 1\nkind: turns\nfeedback: brief\nprovide: []\nbuild: javac Main.java\nrun: java Main\n"
             "limits: {memory: 128MiB, stack: 32MiB, time: 20s}\ngroups: [{name: group, points: 1, cases: "
             "[{name: a, maze: X}, {name: b, maze: S}, {name: c, maze: U}]}]\n");
  const Ran ran = host.as_user(check);
  const nlohmann::json cases = ran.json()["cases"];
  CHECK(cases[0]["verdict"] == "pass");
  CHECK(cases[1]["verdict"] == "memory-limit");
  CHECK(cases[2]["verdict"] == "crash");
  CHECK_OMITS(ran.output, "Picked up");
}

}  // namespace
}  // namespace mazegrade::testing
