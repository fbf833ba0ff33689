#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "maze/suite_case.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"

namespace mazegrade {
namespace {

using nlohmann::json;
using testing::Ran;
using testing::Workspace;

const fs::path home = testing::project_folder() / "tests/submissions";

struct Sample {
  std::string path{};
  std::string kind{};
  std::string shelf{};     // A verdict, "requirement" or "java".
  std::string expected{};  // Its word in expected.txt.
  Ran graded{};
  Ran confirmed{};  // On its counterexample alone.

  bool is_right() const { return shelf == "pass" || shelf == "java"; }
  bool fails_only_at_size() const {
    return shelf == "requirement" || path.ends_with("/quadratic") || expected == "fails-only-when-large";
  }
};

std::vector<Sample> all_samples() {
  std::map<std::string, std::string> expected;
  std::istringstream words(read_file(home / "expected.txt"));
  for (std::string path; words >> path;) words >> expected[path];
  std::vector<Sample> samples;
  for (const auto& entry : fs::recursive_directory_iterator(home)) {
    const std::string path = entry.path().lexically_relative(home);
    const std::vector<std::string_view> parts = split(path, '/');
    const bool is_by_kind = parts[0] == "turns" || parts[0] == "walls";
    if (!entry.is_directory() || parts.size() != (is_by_kind ? 3 : 2)) continue;
    const bool is_walls = parts[0] == "walls" || parts[0] == "java";
    samples.push_back(
        {path, is_walls ? "walls" : "turns", std::string(parts[parts.size() - 2]), expected[path]});
  }
  return samples;
}

void grade(Sample& sample) {
  const Workspace here;
  std::string suite = read_file(testing::project_folder() / "cases" / sample.kind / "suite.yaml");
  if (sample.shelf == "java") suite += read_file(home / "java/suite-lines.yaml");
  // A wrong answer has to cost points by itself, and the requirements take most of the time.
  if (!sample.is_right() && sample.shelf != "requirement") suite.erase(suite.find("\nrequirements:"));
  // A slow program takes long over the large group, which the quadratic sample shows.
  if (sample.shelf == "requirement")
    suite = replace_all(suite, "rows: 260, columns: 260", "rows: 26, columns: 26");
  here.write("suite.yaml", suite);
  const std::string check = formatted("mazegrade check {} --jobs 1 --report json --suite ",
                                      shell_word((home / sample.path).native()));
  sample.graded = here.run(check + "suite.yaml");
  const json counterexample = sample.graded.json().at("counterexample");
  if (counterexample.is_null()) return;
  here.write(
      "one.yaml",
      formatted(
          "version: 1\nkind: {}\nfeedback: brief\ngroups:\n  - name: one\n    points: 1\n{}    cases:\n{}",
          sample.kind, sample.kind == "walls" ? "    accept: any-path\n" : "",
          suite_case("small", read_maze(counterexample.at("maze").get<std::string>(), "small"))));
  sample.confirmed = here.run(check + "one.yaml");
}

bool has(const json& list, const char* key, const std::string& value) {
  return std::any_of(list.begin(), list.end(), [&](const json& item) { return item.at(key) == value; });
}

void check_score(const Sample& sample, const json& report) {
  REQUIRE(report.at("build").at("ok") == true);
  CHECK(sample.graded.status == (sample.is_right() ? 0 : 1));
  CHECK((report.at("score") == report.at("max_score")) == sample.is_right());
  if (sample.path.ends_with("/never-prints")) CHECK(report.at("score") == 0);
  if (sample.shelf == "requirement") {
    const auto is_the_failure = [&](const json& one) {
      return one.at("check") == sample.expected && one.at("status") == "fail";
    };
    CHECK(std::any_of(report.at("requirements").begin(), report.at("requirements").end(), is_the_failure));
  } else if (!sample.is_right()) {
    CHECK(has(report.at("cases"), "verdict", sample.shelf));
  }
  if (!sample.fails_only_at_size()) return;
  for (const json& one : report.at("cases")) {
    if (one.at("group") != "large" && one.at("hidden") == false) CHECK(one.at("verdict") == "pass");
  }
}

void check_counterexample(const Sample& sample, const json& counterexample) {
  if (sample.is_right() || sample.shelf == "requirement") CHECK(counterexample.is_null());
  if (!sample.is_right() && !sample.fails_only_at_size()) {
    REQUIRE_FALSE(counterexample.is_null());
    CHECK(read_maze(counterexample.at("maze").get<std::string>(), "small").cells.size() <= 25);
  }
  if (!counterexample.is_null())
    CHECK(sample.confirmed.json().at("cases").at(0).at("verdict") == counterexample.at("verdict"));
}

}  // namespace

TEST_CASE("each sample gets its score, a true counterexample and no false diagnosis") {
  std::vector<Sample> samples = all_samples();
  parallel_for(samples.size(), usable_cpus(), [&](std::size_t index) { grade(samples[index]); });
  int modelled = 0;
  std::vector<std::string> undiagnosed;
  for (const Sample& sample : samples) {
    INFO(sample.path << '\n' << sample.graded.errors);
    const json report = sample.graded.json();
    check_score(sample, report);
    check_counterexample(sample, report.at("counterexample"));
    for (const json& diagnosis : report.at("diagnoses")) {
      if (sample.expected != "none" || !diagnosis.contains("observed"))
        CHECK(diagnosis.at("id") == sample.expected);
    }
    if (!sample.is_right() && !sample.fails_only_at_size()) CHECK_FALSE(report.at("diagnoses").empty());
    if (sample.is_right() || sample.shelf == "requirement" || sample.expected == "none") continue;
    ++modelled;
    if (report.at("diagnoses").empty()) undiagnosed.push_back(sample.path);
  }
  const auto right = std::ranges::count_if(samples, &Sample::is_right);
  CHECK((right >= 8 && std::ssize(samples) - right >= 20));
  INFO("of " << modelled << ", not diagnosed: " << join(undiagnosed, ", "));
  CHECK(5 * std::ssize(undiagnosed) <= modelled);
}

}  // namespace mazegrade
