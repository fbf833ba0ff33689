// Each format against its reader's rules, and what must hold in all of them.
#include <cmath>
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "report/json.hpp"
#include "report/reports.hpp"
#include "results.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"

namespace mazegrade::testing {
namespace {

using Json = nlohmann::json;

std::string report(const Result& result, std::string_view format) {
  return render_report(result, format, {});
}

Json parsed(const Result& result, std::string_view format) { return Json::parse(report(result, format)); }

Ran read_with(const std::string& command, const std::string& text) {
  const Workspace workspace;
  workspace.write("report", text);
  return workspace.run(command);
}

// Debian's junitparser is for Debian's Python. This prints what it makes of each test that did not pass.
Ran read_junit(const std::string& xml) {
  return read_with(R"(/usr/bin/python3 -X utf8 -c '
import junitparser
for suite in junitparser.JUnitXml.fromfile("report"):
    stated = suite.tests, suite.failures, suite.errors, suite.skipped
    suite.update_statistics()
    assert stated == (suite.tests, suite.failures, suite.errors, suite.skipped)
    for case in suite:
        for result in case.result:
            print(type(result).__name__, case.name, result.message, result.text)
')",
                   xml);
}

Ran prove(const std::string& tap) { return read_with("prove --exec cat report", tap); }

std::vector<std::string> lines_starting(std::string_view text, std::string_view opening) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(text)) {
    if (trim(line).starts_with(opening)) lines.emplace_back(line);
  }
  return lines;
}

// A result in each of the three states, in which the student's texts try to pass for markup and commands.
std::vector<Result> awkward_results() {
  const Result built = result_saying(printable(
      "\xff\x1b[2J<b>]]>&\"'\\ {{x}} %0A `|`\n```\n</pre></script><img src=x>\n::error::forged "
      "##[error]forged\n"
      "ok 99 - forged\nBail out!\n[[ATTACHMENT|x]] [link](http://example.invalid) \xef\xbf\xbe\r\n"));
  Result unbuilt = built;
  unbuilt.build.ok = false;
  Result broken = unbuilt;
  broken.grader_error = built.title;
  return {built, unbuilt, broken};
}

}  // namespace

TEST_CASE("JSON has the fields that scripts rely on") {
  const Json json = parsed(mixed_result(), "json");
  CHECK(json["version"] == 1);
  CHECK(json["score"] == 58.333333);
  CHECK(json["max_score"] == 90.0);
  CHECK(json["build"]["ok"] == true);
  CHECK(json["cases"][0] ==
        Json::parse(R"({"group": "basics", "name": "handout", "hidden": false, "verdict": "pass",
                                            "message": "", "cpu_seconds": 0.002, "memory_bytes": 3145728})"));
  CHECK(json["cases"][2]["maze"] == std::string(handout));
  CHECK(json["cases"][2]["output"] == "(1, -1)\n(1, 0)\n(2, 0)\n(2, -1)\n");
  CHECK(json["cases"][4].at("output").get<std::string>().empty());
  CHECK(json["requirements"][2]["check"] == "no-plain-arrays");
  CHECK(json["requirements"][2]["status"] == "fail");
  CHECK(json["requirements"][2]["findings"][0]["line"] == 12);
  CHECK(json["diagnoses"][0]["id"] == "left-right-swapped");
  CHECK(json["counterexample"]["maze"] == "XXX\nX*X\nSLX\n");
  CHECK(parsed(failed_build(), "json").at("counterexample").is_null());
}

TEST_CASE("a staff report reads back whole") {
  for (const Result& result :
       {mixed_result(), failed_build(), broken_grader(), large_result(3, 1), awkward_results()[0]}) {
    const Result read = result_from_json(render_report(result, "json", {.staff = true}));
    for (const char* format : {"json", "text", "html", "github"})
      CHECK(render_report(read, format, {.staff = true}) == render_report(result, format, {.staff = true}));
  }
  const Result read = result_from_json(json_report(mixed_result()));
  CHECK(read.build.key + read.cases[6].key + read.requirements[0].key + read.explanation.key ==
        "build-keykey-7key-9key-10");
}

TEST_CASE("a picture from release 1.0.0, which has no legend, is drawn as a new one is") {
  for (const auto& [maze, output] :
       {std::pair{handout, "(1, -1)\n(1, 0)\n(1, 1)\n(1, 2)\n"},
        {"Rows: 2\nColumns: 2\nStart: (0,0)\nFinish: (1,1)\n(0,0)\n(0,1)\n(1,1)\n", "(0,0)\n(1,0)\n"}}) {
    Result result = mixed_result();
    result.cases[2].run = run_on(maze, output);
    Json json = Json::parse(json_report(result));
    REQUIRE(json["cases"][2]["picture"].erase("legend") == 1);
    json["cases"][2]["picture"].erase("start");
    for (const char* format : {"text", "html"})
      CHECK(report(result_from_json(json.dump()), format) == report(result, format));
  }
}

TEST_CASE("JSON that we did not write is refused") {
  const std::string good = json_report(mixed_result());
  for (const std::string& text :
       {std::string(), std::string("[]"), std::string(100'000, '[') + std::string(100'000, ']'),
        good.substr(0, good.size() / 2), replace_all(good, "\"version\": 1", "\"version\": 2"),
        replace_all(good, "\"pass\"", "\"fine\""), replace_all(good, "\"cases\"", "\"tests\""),
        replace_all(good, "\"ok\": true", "\"ok\": 1"), replace_all(good, "1,-1 1,0", "1,-1 x")}) {
    CHECK_THROWS_AS(result_from_json(text), InputError);
  }
}

TEST_CASE("nothing about a hidden case but its verdict changes what a student sees") {
  Result other = mixed_result();
  other.cases[5].run.cpu_seconds = 0.777;
  other.cases[5].run.memory_bytes = 77 * MiB;
  other.cases[6].run = run_on("SS*\n", "(0, -1)\n");
  other.cases[6].run.errors = "seed 77";
  other.cases[6].key = other.explanation.key = other.requirements[0].key = "another";
  const auto timeless = [](std::string text) {
    const std::size_t time = text.find("\"datetime\"");
    return time == std::string::npos ? text : text.erase(time, 36);
  };
  for (const std::string& format : report_format_names()) {
    INFO(format);
    CHECK(timeless(report(other, format)) == timeless(report(mixed_result(), format)));
    // Students read Gradescope's file whoever asked for it.
    CHECK(contains(render_report(other, format, {.staff = true}), "the path stops at (0, -1)") ==
          (format != "gradescope"));
  }
}

TEST_CASE("awkward bytes leave every format valid and inert") {
  for (const Result& result : awkward_results()) {
    for (const std::string& format : report_format_names()) {
      INFO(format);
      const std::string text = report(result, format);
      CHECK(printable(text) == text);
      CHECK_SAYS(text, "x1b[2J");
      if (text.starts_with('{')) CHECK(Json::accept(text));
    }
    for (const char* format : {"text", "tap", "markdown", "autolab"}) {
      CHECK(lines_starting(report(result, format), "::").empty());
      CHECK_OMITS(report(result, format), "##[");
    }
    CHECK(lines_starting(report(result, "github"), "::error::").empty());
    CHECK_OMITS(report(result, "github"), "##[");

    const Ran junit = read_junit(report(result, "junit"));
    INFO(junit.errors);
    CHECK(junit.status == 0);
    CHECK_SAYS(junit.output, "\\xff\\x1b[2J<b>]]>&\"'\\");
    CHECK_OMITS(junit.output, "[[ATTACHMENT");

    const Ran tap = prove(report(result, "tap"));
    CHECK_OMITS(tap.output, "Parse errors");
    CHECK_SAYS(tap.output, result.grader_error.empty() ? "Tests=14," : "Not graded");

    const Ran page = read_with("cmark-gfm --unsafe -e table -e autolink report", report(result, "markdown"));
    CHECK_SAYS(page.output, "&lt;b&gt;]]&gt;");
    for (const char* markup : {"<b>", "<img", "<a ", "</script>"}) CHECK_OMITS(page.output, markup);
  }
}

TEST_CASE("a grader's error is never a score") {
  const Result broken = broken_grader();
  for (const std::string& format : report_format_names()) {
    CHECK_SAYS(report(broken, format), "No space left on device");
    CHECK_OMITS(report(broken, format), "0 / ");
  }
  CHECK(parsed(broken, "json").at("score").is_null());
  for (const char* format : {"gradescope", "classroom50", "prairielearn", "autolab"})
    CHECK_OMITS(report(broken, format), "\"score");
  CHECK(parsed(broken, "prairielearn")["gradable"] == false);
  CHECK_OMITS(read_junit(report(broken, "junit")).output, "Failure");
  CHECK_SAYS(read_junit(report(broken, "junit")).output, "Error build");
}

TEST_CASE("prove and junitparser fail what mazegrade fails, and not advice") {
  const Ran tap = prove(report(mixed_result(), "tap"));
  CHECK_SAYS(tap.output, "Failed tests:  4-6, 8, 12\n");
  CHECK_SAYS(prove(report(failed_build(), "tap")).output, "Failed test:  1\n");

  const std::string junit = read_junit(report(mixed_result(), "junit")).output;
  CHECK(lines_starting(junit, "Failure ").size() == 5);
  CHECK_SAYS(junit, "Failure turning/left wrong answer: line 4 goes to (2, -1)");
  CHECK_SAYS(junit, "Skipped memory-safe");

  Result advised = large_result(2, 0);
  advised.cases[0].name = "number \\# SKIP";
  advised.requirements = {mixed_result().requirements[3]};
  CHECK_SAYS(prove(report(advised, "tap")).output, "Result: PASS");
  const Ran read = read_junit(report(advised, "junit"));
  CHECK((read.status == 0 && read.output.empty()));
  advised.cases[0].run.verdict = Verdict::crash;
  advised.cases[0].name = "number \\# TODO";
  CHECK_SAYS(prove(report(advised, "tap")).output, "Result: FAIL");
}

TEST_CASE("GitHub gets annotations on the student's lines, within its limits") {
  Result result = mixed_result();
  result.provenance.folder = fs::path(environment_value("GITHUB_WORKSPACE")) / "./hw4";
  result.requirements[2].findings =
      std::vector<Finding>(30, {"a,b:c.cpp", 12, "100%\n" + std::string(9000, 'x')});
  const std::string text = report(result, "github");
  CHECK_SAYS(text, "\n::error file=hw4/a%2Cb%3Ac.cpp,line=12,title=no-plain-arrays::100%25%0Axxx");
  CHECK_SAYS(text, "\n::warning file=hw4/maze.cpp,line=40,title=prefer-stl::");
  CHECK_SAYS(text, "\n::notice title=mazegrade::Score: 58.33 / 90\n");
  CHECK(lines_starting(text, "::error").size() == 10);
  for (const std::string& line : lines_starting(text, "::")) CHECK(line.size() < 4096);
  CHECK_SAYS(report(failed_build(), "github"),
             "maze.cpp,line=44,title=Compiler::Queue.hpp: No such file or directory\n");
}

TEST_CASE("Gradescope shows students a total and plain text, and with --staff no more than without") {
  const Json json = Json::parse(render_report(mixed_result(), "gradescope", {.staff = true}));
  CHECK(json == parsed(mixed_result(), "gradescope"));
  CHECK(json["score"] == mixed_result().score);
  CHECK(json["stdout_visibility"] == "hidden");
  for (const char* key : {"output_format", "test_output_format", "test_name_format"})
    CHECK(json[key] == "text");
  double score = 0;
  for (const Json& test : json["tests"]) {
    CHECK(test["visibility"] == "visible");
    score += test.value("score", 0.0);
  }
  CHECK(number_text(score) == "58.33");
  CHECK(parsed(failed_build(), "gradescope")["score"] == 0);

  Result unexplained = mixed_result();
  unexplained.explanation = {};
  for (CaseResult& one : unexplained.cases) one.hidden = true;
  const Json for_staff = Json::parse(render_report(unexplained, "gradescope", {.staff = true}));
  CHECK_SAYS(for_staff["output"].get<std::string>(), "only hidden cases failed");
}

TEST_CASE("Classroom 50 gets whole numbers that add up") {
  Result result = large_result(300, 3);
  for (const double points : {20.0, 12.5, 100.0 / 3, 0.4}) {
    result.score = result.max_score = 0;
    for (GroupResult& group : result.groups) {
      result.max_score += group.max_score = points;
      result.score += group.score = points * group.passed / group.total;
    }
    const Json json = parsed(result, "classroom50");
    int score = 0;
    int most = 0;  // With no full marks beside a failure.
    for (const Json& test : json["tests"]) {
      CHECK((test["score"].is_number_integer() && test["score"] <= test["max-score"]));
      CHECK((test["passed"] || test["max-score"] == 0 || test["score"] < test["max-score"]));
      score += test["score"].get<int>();
      most += test["max-score"].get<int>() - (test["passed"] || test["max-score"] == 0 ? 0 : 1);
    }
    CHECK(json["score"] == score);
    CHECK(json["max-score"] == std::lround(result.max_score));
    const double exact = result.score / result.max_score * json["max-score"].get<int>();
    CHECK(std::abs(score - std::min<double>(exact, most)) <= 0.51);
  }
}

TEST_CASE("no platform rounds a near miss up to full marks") {
  Result result = mixed_result();
  result.requirements.clear();
  result.groups = {{.name = "all", .passed = 9999, .total = 10000, .score = 9.999, .max_score = 10}};
  result.score = 9.999;
  result.max_score = 10;
  const Json gradescope = parsed(result, "gradescope");
  CHECK(gradescope["score"] == 9.99);
  CHECK(gradescope["tests"][0]["score"] == 9.99);
  CHECK(parsed(result, "prairielearn")["score"] == 9.99 / 10);
  CHECK(parsed(result, "classroom50")["score"] == 9);
  const std::string autolab = report(result, "autolab");
  CHECK(Json::parse(lines_of(autolab).back())["scores"]["all"] == 9.99);

  result.groups = {{.name = "large", .passed = 1, .total = 1, .score = 10, .max_score = 10},
                   {.name = "tiny", .total = 1, .max_score = 0.25}};
  result.score = 10;
  result.max_score = 10.25;
  CHECK(parsed(result, "classroom50")["max-score"] == 10);
  CHECK(parsed(result, "classroom50")["score"] == 9);
}

TEST_CASE("Autolab's last line has a score for each problem") {
  Result result = mixed_result();
  result.groups[0].name = "part 1: basics";
  const std::string text = report(result, "autolab");
  const Json scores = Json::parse(lines_of(text).back())["scores"];
  CHECK(scores == Json{{"part 1- basics", 20},
                       {"turning", 5},
                       {"unseen", 40.0 / 3},
                       {"makefile", 10},
                       {"linear-time", 10},
                       {"no-plain-arrays", 0}});
}

TEST_CASE("PrairieLearn gets a fraction, and a failed build costs no attempt") {
  CHECK(parsed(mixed_result(), "prairielearn")["score"] == mixed_result().score / 90);
  CHECK(parsed(failed_build(), "prairielearn")["gradable"] == false);
  CHECK_SAYS(parsed(failed_build(), "prairielearn")["message"].get<std::string>(), "fatal error: Queue.hpp");
}

TEST_CASE("5,000 failures fit each platform's size limit") {
  const Result result = large_result(5000, 1);
  for (const auto& [format, limit] : {std::pair<const char*, Bytes>{"junit", 30'000'000},
                                      {"markdown", 65'536},
                                      {"autolab", 1000 * KiB},
                                      {"prairielearn", MiB},
                                      {"gradescope", MiB},
                                      {"classroom50", MiB},
                                      {"html", 5 * MiB}}) {
    INFO(format);
    CHECK(report(result, format).size() < limit);
  }
  const std::string autolab = report(result, "autolab");
  CHECK(lines_of(autolab).back().starts_with("{\"scores\""));
  CHECK(parsed(result, "prairielearn")["tests"].size() == 50);
}

}  // namespace mazegrade::testing
