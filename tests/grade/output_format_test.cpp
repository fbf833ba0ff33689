// Each program here prints the right answers, through a filter.
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

constexpr std::string_view three_groups = R"(version: 1
kind: turns
feedback: brief
groups:
  - {name: first, points: 20, cases: [{name: a, maze: "XXX\nS*X\nXXX"}, {name: b, maze: "XXSX\nXX*X\nXXXX"}]}
  - {name: unseen, points: 50, hidden: true, needs: first, cases: [{name: c, maze: "XXXX\nSS*X\nXXXX"}]}
  - {name: none, points: 20, needs: unseen, cases: [{name: d, maze: X}]}
)";

constexpr std::string_view right_answers = R"(#!/bin/sh
case $(tr -d '\n') in
  XXXS\*XXXX) printf '(1, -1)\n(1, 0)\n(1, 1)\n' ;;
  XXSX*) printf '(-1, 2)\n(0, 2)\n(1, 2)\n' ;;
  XXXXSS*) printf '(1, -1)\n(1, 0)\n(1, 1)\n(1, 2)\n' ;;
esac)";

constexpr std::string_view for_ten_points = "requirements: [{check: output-format, points: 10}]\n";

Ran check_through(std::string_view filter, std::string_view more = for_ten_points) {
  const Workspace here;
  here.write("course/suite.yaml", formatted("{}{}", three_groups, more));
  here.write("Maze", formatted("{} | {}\n", right_answers, filter));
  return here.run("chmod 700 course Maze; mazegrade check --exe Maze --suite course --report json");
}

TEST_CASE("one slip costs the points of output-format, and fails the cases that it is forgiven in") {
  CHECK(check_through("cat").json()["score"] == 100);
  const std::string filter =
      GENERATE("{ echo solving; cat; }", "{ printf 'Maze: '; cat; }", "{ grep . || echo No path; }",
               "tr -d ' '", "tr '()' '[]'", "tac", "tail -n +2", "sed -E 's/.(.*), (.*)./(\\2, \\1)/'",
               "tr -d '(),' | while read r c; do echo \"($((r + 1)), $((c + 1)))\"; done");
  INFO(filter);
  const Ran ran = check_through(filter);
  const nlohmann::json report = ran.json();
  CHECK(ran.status == 1);
  CHECK(report["score"] == 90);
  CHECK(report["requirements"][0]["status"] == "fail");
  CHECK(report["requirements"][0]["findings"].size() == 1);
  for (const nlohmann::json& one : report["cases"])
    CHECK(one.contains("forgiven") == (one["verdict"] != "pass"));
  CHECK_FALSE(report["cases"][2].contains("slip"));
}

TEST_CASE("two slips, a slip that comes and goes, several paths and silence earn nothing by it") {
  const auto [filter, score] = GENERATE(table<std::string, int>({
      {"tac | tr -d ' '", 0},
      {"{ echo solving; tr -d ' '; }", 0},
      {"sed -n 'p; H; ${x; s/^.//p}'", 0},
      {"{ cat >/dev/null; for r in 0 1 2; do for c in 0 1 2; do echo \"($r, $c)\"; done; done; }", 0},
      {"cat >/dev/null", 0},
      {"{ read first; case $first in '(-1'*) { echo \"$first\"; cat; } | tac ;; '(1'*) echo \"$first\"; cat "
       ";; esac; }",
       90},
  }));
  INFO(filter);
  const nlohmann::json report = check_through(filter).json();
  CHECK(report["score"] == score);
  for (const nlohmann::json& one : report["cases"]) CHECK_FALSE(one.contains("forgiven"));
}

TEST_CASE("a suite that gives no points for output-format scores as it did without it") {
  const nlohmann::json unlisted = check_through("tr -d ' '", "").json();
  CHECK(unlisted["score"] == 0);
  CHECK_SAYS(unlisted["cases"][0]["message"].get<std::string>(), "\"(1,-1)\" should be written \"(1, -1)\"");
  const nlohmann::json advised =
      check_through("tr -d ' '", "requirements: [{check: output-format}]\n").json();
  CHECK(advised["score"] == 0);
  CHECK(advised["requirements"][0]["status"] == "fail");
}

}  // namespace
}  // namespace mazegrade::testing
