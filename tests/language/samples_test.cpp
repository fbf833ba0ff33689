#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using nlohmann::json;
using testing::Ran;
using testing::Workspace;

// The first group's one case needs no search, so that most wrong programs earn its 20 points.
constexpr std::string_view walls = R"yaml(
kind: walls
limits: {memory: 64MiB, stack: 8MiB}
groups:
  - {name: trivial, points: 20, cases: [{name: a, generate: {family: same-cell, rows: 1, columns: 1}}]}
  - name: search
    points: 80
    scoring: all
    accept: any-path
    cases:
      - {name: a, maze: "Rows: 2\nCols: 2\nStart: (0,1)\nFinish: (1,0)\n(0,1)\n(0,0)\n(1,0)\n"}
      - {name: b, generate: {family: long-path, rows: 60, columns: 60}}
)yaml";

constexpr std::string_view turns = R"yaml(
kind: turns
groups:
  - {name: trivial, points: 20, cases: [{name: a, maze: "*"}]}
  - {name: search, points: 80, cases: [{name: a, maze: "LSUR\n?RXR\nLS*U\nL?RR"}]}
)yaml";

struct Sample {
  std::string folder{};
  std::string_view suite{};
  double score = 100;
  std::string verdict = "pass";     // On search/a.
  std::vector<std::string> said{};  // Parts of the report as text.
};

void check_samples(const std::string& language, const std::vector<Sample>& samples) {
  std::vector<Ran> graded(samples.size());
  std::vector<std::string> texts(samples.size());
  parallel_for(samples.size(), usable_cpus(), [&](std::size_t index) {
    const Workspace here;
    here.write("suite.yaml", formatted("language: {}{}", language, samples[index].suite));
    graded[index] = here.run(formatted(R"(mazegrade check "$PROJECT"/tests/language/submissions/{}/{} )"
                                       "--suite suite.yaml --jobs 1 --report json --report text=text",
                                       language, samples[index].folder));
    texts[index] = read_if_any(here.path() / "text");
  });
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const Sample& sample = samples[index];
    INFO(sample.folder << '\n' << graded[index].errors << texts[index]);
    const json report = graded[index].json();
    CHECK(graded[index].status == (sample.score == 100 ? 0 : 1));
    CHECK(report.at("score") == sample.score);
    CHECK(report.at("cases").at(1).at("verdict") == sample.verdict);
    CHECK(report.at("counterexample").is_null() == (sample.verdict == "pass" || sample.verdict == "skipped"));
    const std::string said = texts[index] + report.at("diagnoses").dump();
    for (const std::string& part : sample.said) CHECK_SAYS(said, part);
  }
}

}  // namespace

TEST_CASE("each sample in Java gets its score and its explanation") {
  NEEDS_PROGRAM("javac");
  check_samples(
      "java",
      {{"maven", walls},
       {"windows", walls},
       {"leftovers", walls},
       {"garbage", walls},
       {"gradle", turns},
       {"mirrored", turns, 20, "wrong-answer", {"left-right-swapped"}},
       {"reversed", walls, 20, "wrong-answer", {"path-reversed"}},
       {"bad-index", walls, 20, "crash", {"src/maze/Maze.java:27", "ArrayIndexOutOfBoundsException"}},
       {"never-marks", walls, 20, "crash", {"stack overflow", "MazeSolver.java:11"}},
       {"huge-table", walls, 0, "memory-limit"},
       {"no-import", walls, 0, "skipped", {"src/MazeSolver.java:6", "import java.util.LinkedList;"}},
       {"two-programs", walls, 0, "skipped", {"Backward (Backward.java)", "Forward (Forward.java)"}}});
}

TEST_CASE("each sample in Python gets its score and its explanation") {
  NEEDS_PROGRAM("python3");
  check_samples("python",
                {{"package", walls},
                 {"src-layout", walls},
                 {"windows", walls},
                 {"leftovers", walls},
                 {"one-script", turns},
                 {"mirrored", turns, 20, "wrong-answer", {"left-right-swapped"}},
                 {"reversed", walls, 20, "wrong-answer", {"path-reversed"}},
                 {"bad-index", walls, 20, "crash", {"maze.py:16", "IndexError"}},
                 {"never-marks", walls, 20, "crash", {"stack overflow", "solver.py:12"}},
                 {"huge-table", walls, 0, "memory-limit"},
                 {"syntax-error", walls, 0, "skipped", {"maze.py:11", "SyntaxError"}},
                 {"two-programs", walls, 0, "skipped", {"backward (backward.py)", "forward (forward.py)"}}});
}

}  // namespace mazegrade
