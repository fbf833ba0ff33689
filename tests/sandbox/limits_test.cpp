// Each limit holds on each host, and each way to end gets its true verdict.
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "sandbox/host.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"

namespace mazegrade::testing {
namespace {

struct Row {
  std::string deed;
  std::string limits;
  std::string verdict;  // "bad-format" is for a deed that went through, and printed "done".
  std::string words{};
};

// Many of the deeds mostly wait, so they run side by side.
void check_rows(const std::vector<Row>& rows, bool in_build) {
  const std::vector<std::string> kinds = hosts();
  std::vector<Seen> seen(kinds.size() * rows.size());
  parallel_for(seen.size(), 4, [&](std::size_t index) {
    const Host host(kinds[index / rows.size()]);
    host.prepare(rows[index % rows.size()].deed, in_build, rows[index % rows.size()].limits);
    seen[index] = host.check();
  });
  REQUIRE(!seen.empty());
  for (std::size_t index = 0; index < seen.size(); ++index) {
    const Row& row = rows[index % rows.size()];
    INFO(kinds[index / rows.size()] << ": " << row.deed << ": " << seen[index].message);
    CHECK(seen[index].verdict == row.verdict);
    CHECK_SAYS(seen[index].message + seen[index].output, row.words);
  }
}

TEST_CASE("a run is bounded, and told why it was stopped") {
  check_rows({{"spin 5000", "time: 100ms", "time-limit", "still running at its limit of 100 ms"},
              {"spin-in-two 5000", "time: 100ms", "time-limit"},
              {"sleep 20", "time: 100ms", "time-limit", "idle"},
              {"allocate 256", "memory: 128MiB", "memory-limit", "128 MiB"},
              {"allocate 96", "memory: 128MiB", "bad-format"},
              {"recurse 4000", "stack: 1MiB", "crash", "stack overflow"},
              {"recurse 20000", "stack: 64MiB", "bad-format"},
              {"print 20", "", "output-limit"},
              {"complain 20", "", "output-limit"},
              {"write 20", "", "output-limit"},
              {"fork 200", "", "crash", "128 processes"},
              {"threads 200", "", "crash", "128 processes"},
              {"threads 20", "", "bad-format"},
              {"exit 11", "", "crash", "exit status 11"},
              {"raise 11", "", "crash", "with a segmentation fault"},
              {"raise 6", "", "crash", "SIGABRT"},
              {"exit 0", "", "pass"}},
             false);
}

TEST_CASE("a build is bounded, and told why it was stopped") {
  check_rows({{"spin 5000", "build_time: 200ms", "skipped", "more than 200 ms of CPU time"},
              {"sleep 20", "build_time: 200ms", "skipped", "idle"},
              {"allocate 2200", "", "skipped", "2 GiB of memory"},
              {"print 300", "", "skipped", "wrote too much"},
              {"litter 21000", "", "skipped", "wrote too much"},
              {"fork 200", "", "skipped", "128 processes"}},
             true);
}

TEST_CASE("a busy machine changes no verdict") {
  const Host host(hosts().at(0));
  const int jobs = 4 * usable_cpus();
  host.prepare("spin 300", false, "time: 1s", jobs);
  const Ran ran = host.as_user(
      formatted("mazegrade check student --suite course/suite.yaml --report json --jobs {}", jobs));
  const nlohmann::json report = ran.json();
  REQUIRE(report["cases"].size() == static_cast<std::size_t>(jobs));
  for (const auto& one : report["cases"]) CHECK(one.value("output", "") == "done\n");
  CHECK_OMITS(ran.output, "time-limit");
}

TEST_CASE("the stack is the suite's, whatever the caller's") {
  const Host host(hosts().at(0));
  host.prepare("recurse 4000", false);
  const std::string check = "mazegrade check student --suite course/suite.yaml --report json";
  CHECK(host.as_user("ulimit -S -s 1024; " + check).json()["cases"][0]["verdict"] == "bad-format");
  const Ran capped = host.as_user("ulimit -s 1024; " + check);
  CHECK(capped.status == 3);
  CHECK_SAYS(capped.errors, "ulimit -H -s");
  host.prepare("recurse 20000", false);
  CHECK(host.as_user("ulimit -S -s unlimited; " + check).json()["cases"][0]["verdict"] == "crash");
}

TEST_CASE("a crash under a tighter limit on memory than the suite's is the host's") {
  NEEDS_TIGHT_MEMORY();
  const Host host(hosts().at(0));
  host.prepare("ask-for-all", false, "memory: 2GiB");
  const Ran ran =
      host.as_user("ulimit -v 1000000; mazegrade check student --suite course/suite.yaml --jobs 1");
  CHECK(ran.status == 3);
  CHECK_SAYS(ran.errors, "ulimit -H -v");
}

TEST_CASE("a fault of the host is a grader error") {
  const Host host(hosts().at(0));
  host.prepare("exit 0", false);
  host.write("student/makefile", "all:\n\t$(CXX) $(CURDIR)/main.cpp\n");
  host.run("mkdir -m 777 tools; ln -s \"$(command -v make)\" tools");
  for (const auto& [setting, cause] : {std::pair{"PATH=$PWD/tools", "g++ was not found"},
                                       {"PATH=$PWD/open", "make was not found"},
                                       {"TMPDIR=$PWD/nowhere", "TMPDIR"},
                                       {"CXX=/opt/gone/bin/g++", "CXX names /opt/gone/bin/g++"},
                                       {"CXX='g++ --gone'", "g++ --gone cannot build even an empty program"},
                                       {"trap '' XFSZ; ulimit -f 1;", "File too large"}}) {
    INFO(setting);
    const Ran ran = host.as_user(formatted(
        "({} bin/mazegrade check student --suite course/suite.yaml --report json; echo $? >&2) | cat",
        setting));
    CHECK_SAYS(ran.errors, cause);
    CHECK(ran.errors.ends_with("\n3\n"));
    CHECK(ran.json()["cases"][0]["verdict"] == "grader-error");
  }
}

TEST_CASE("a TMPDIR that make would take apart is hidden from it, or else blamed") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    host.prepare("exit 0", false);
    host.write("student/makefile", "all:\n\tls $(CURDIR)/main.cpp\n");
    host.run("mkdir -m 755 'a b'");
    const Ran ran = host.as_user("TMPDIR=\"$PWD/a b\" mazegrade check student --suite course/suite.yaml");
    CHECK(ran.status == (kind == "namespaces" ? 0 : 3));
    if (kind != "namespaces") CHECK_SAYS(ran.errors, "a folder with a plain name");
  }
}

}  // namespace
}  // namespace mazegrade::testing
