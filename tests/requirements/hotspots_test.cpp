// Where time and memory go, on the model-written programs of wasteful/.
#include "feedback/hotspots.hpp"

#include "feedback/hot_line.hpp"
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "language/cpp_symbols.hpp"
#include "requirements/specimen.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// Its one case names the design. The slowdown lengthens a run, for a slow host's sake.
Suite suite_of_one(Language language, const std::string& design, bool hidden = false) {
  const LimitSettings limits{
      .time = 2, .memory = 64 * MiB, .slowdown = language == Language::java ? 10. : 1.};
  Input input = generate(walls(), "forks", 8, 8, 1);
  input.arguments = design;
  Suite suite{.kind = walls(),
              .language = language,
              .limits = limits,
              .groups = {{.hidden = hidden, .cases = {{.input = input, .limits = limits}}}}};
  if (language != Language::cpp) suite.build = suite.run = "";
  return suite;
}

Files wasteful(Language language) {
  const std::string file =
      std::array{"main.cpp", "Main.java", "main.py"}.at(static_cast<std::size_t>(language));
  return {{file, {read_file(project_folder() / "tests/requirements/wasteful" / file)}}};
}

Result one_verdict(Verdict verdict, bool hidden = false) {
  return {.cases = {{.hidden = hidden, .run = {.verdict = verdict, .cpu_seconds = 2}}}};
}

StackSample sample_at(double weight, int line, const std::string& function) {
  return {weight, {{"maze.cpp", line, function}, {"maze.cpp", 90, "solve"}}};
}

}  // namespace

TEST_CASE("hotspots: the student's own line is named, in each language") {
  NEEDS_TIGHT_MEMORY();
  const auto [language, design, verdict, function] =
      GENERATE(table<Language, std::string, Verdict, std::string>({
          {Language::cpp, "scan", Verdict::time_limit, "was_seen"},
          {Language::cpp, "keep", Verdict::memory_limit, "keep"},
          {Language::cpp, "ask", Verdict::memory_limit, "ask"},
          {Language::java, "scan", Verdict::time_limit, "wasSeen"},
          {Language::java, "shift", Verdict::time_limit, "shift"},
          {Language::java, "keep", Verdict::memory_limit, "keep"},
          {Language::python, "scan", Verdict::time_limit, "scan"},
          {Language::python, "library", Verdict::time_limit, "library"},
          {Language::python, "keep", Verdict::memory_limit, "keep"},
          {Language::python, "ask", Verdict::memory_limit, "ask"},
      }));
  INFO(name_of(language) << ' ' << design);
  const Suite suite = suite_of_one(language, design);
  Specimen specimen(suite, wasteful(language));
  Result result = one_verdict(verdict);
  if (language == Language::java && verdict == Verdict::memory_limit) {
    const Case& test = suite.groups.front().cases.front();
    result.cases.front().run =
        specimen.subject().program.run_and_judge(test.input, limits_for(test.input, test.limits), {});
  }
  const std::vector<Hotspot> found = find_hotspots(specimen.subject(), result);
  REQUIRE(found.size() == 1);
  const Hotspot& hotspot = found.front();
  CHECK(hotspot.resource == (verdict == Verdict::time_limit ? Resource::time : Resource::memory));
  CHECK(Places{formatted("{}:{}", hotspot.finding.file, hotspot.finding.line)} ==
        specimen.marked((language == Language::python ? "# " : "// ") + design));
  CHECK(hotspot.function == function);
}

TEST_CASE("hotspots: nothing is said of a run that turns out quick and small") {
  const Language language = GENERATE(Language::cpp, Language::python);
  Specimen specimen(suite_of_one(language, "none"), wasteful(language));
  for (const Verdict verdict : {Verdict::pass, Verdict::time_limit, Verdict::memory_limit})
    CHECK(find_hotspots(specimen.subject(), one_verdict(verdict)).empty());
}

TEST_CASE("hotspots: a fresh maze stands in for a hidden one") {
  Specimen specimen(suite_of_one(Language::python, "scan", true), wasteful(Language::python));
  const std::vector<Hotspot> found =
      find_hotspots(specimen.subject(), one_verdict(Verdict::time_limit, true));
  REQUIRE(found.size() == 1);
  CHECK_SAYS(found.front().finding.message, "on a maze of 200 x 200");
}

TEST_CASE("hotspots: the innermost function with half of the weight is named, or none") {
  const auto message_for = [](const std::vector<StackSample>& samples) {
    const std::optional<Hotspot> found = hot_line(samples, Resource::time, "it");
    return found ? formatted("{}: {}", found->finding.line, found->finding.message) : "";
  };
  CHECK(message_for({sample_at(30, 10, "seen"), sample_at(45, 11, "seen"), sample_at(25, 20, "read")}) ==
        "11: this line of `seen` took about 45% of it, and the whole function 75%; it is called from "
        "maze.cpp:90, in `solve`");
  CHECK(message_for({sample_at(40, 10, "seen"), sample_at(40, 20, "read"), {20}}) ==
        "90: this line of `solve` took about 80% of it");
  CHECK(message_for({sample_at(1, 90, "")}) == "90: this line of `solve` took about 100% of it");
  CHECK(message_for({sample_at(40, 10, "seen"), {60}}).empty());
  std::vector<StackSample> even;
  for (int line = 1; line <= 10; ++line) even.push_back(sample_at(1, line, "step"));
  CHECK(message_for(even).empty());
  CHECK(message_for({}).empty());
}

TEST_CASE("hotspots: a C++ function goes by its plain name") {
  CHECK(function_name("cs::Maze::shortestPath[abi:cxx11]() const") == "shortestPath");
  CHECK(function_name("bool (anonymous namespace)::has<std::pair<int, int> >(int)") == "has");
  CHECK(function_name("State::operator<(State const&) const") == "operator<");
  CHECK(function_name("Maze::solve()::{lambda(int)#1}::operator()(int) const") == "solve");
  CHECK(function_name("operator()").empty());
}

}  // namespace mazegrade::testing
