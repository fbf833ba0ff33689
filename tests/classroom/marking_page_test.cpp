// The marking page in real browsers, and its server.
#include <nlohmann/json.hpp>

#include "classroom/marked_course.hpp"
#include "classroom/markers.hpp"
#include "marking/http.hpp"
#include "marking/name_hider.hpp"
#include "report/json.hpp"
#include "results/results_folder.hpp"
#include "standing/summary.hpp"
#include "support/hash.hpp"

namespace mazegrade::testing {
namespace {

void mark_ada(Marker& marker) {
  Browser& page = marker.browser;
  CHECK(marker.student() == "Ada Quill (ada)");
  CHECK(page.texts_of(".line[data-line='3'] .keyword") == "int");
  CHECK(page.text_of(".line .comment") == "// </div><img src=x onerror=alert(1)>");
  CHECK_SAYS(page.text_of("#result"), "100 / 100");
  marker.press("12");
  CHECK(marker.points() == "6.5|");
  marker.press("2jjjc<b>Why</b> 0?\n");
  CHECK(page.texts_of(".line[data-line='4'] + .said .words") == "<b>Why</b> 0?");
  CHECK(page.count("img, .said b") == 0);
  marker.press("p4\n");
  CHECK(marker.points() == "8|4");
  CHECK(page.text_of("#saved") == "All saved");
  page.screenshot("marking");
  marker.press("\n");
}

TEST_CASE("a starter file that was not changed comes last, folded") {
  const MarkedCourse course;
  Files files = solver(9);
  files["cells.hpp"].content = "struct Cell {};\r\n";
  course.write("starter/cells.hpp", "struct Cell {};\n");
  course.hand_in("ada", files);
  course.edit_suite("provide: []", "provide: []\nstarter: starter");
  const nlohmann::json shown = MarkingServer(course).work_of("ada").at("work").at("files");
  CHECK(shown.front().at("name") == "maze.cpp");
  CHECK(shown.front().at("isOpen") == true);
  CHECK(shown.back().at("name") == "cells.hpp");
  CHECK(shown.back().at("isOpen") == false);
}

TEST_CASE("a marker goes through the class by keyboard") {
  const Engine engine = GENERATE(Engine::chromium, Engine::firefox);
  const MarkedCourse course("", "</div><img src=x onerror=alert(1)>");
  MarkingServer server(course);
  Marker marker(engine, server);
  Browser& page = marker.browser;
  mark_ada(marker);

  CHECK(marker.student() == "Bo Reed (bo)");
  marker.press("1a\tno tests\t3\n");
  CHECK(marker.points() == "5|");
  marker.press("sSee line 5.\n\n");
  CHECK(marker.student() == "Cy Stone (cy)");
  CHECK(page.texts_of(".said .words") == "See line 5.");
  marker.press("31u");
  CHECK(marker.points() == "7|");
  marker.press("w\t2,5\n");
  CHECK(page.text_of("#progress") == "2 of 3 marked");
  marker.press("r");
  CHECK_SAYS(page.text_of("dialog"), "Design awaits marking by hand for 1 student");
  CHECK(course.totals() == "111.5|49.5|");
  marker.press("\x1b");
  CHECK(page.problems().empty());

  // What is typed while the server is down is kept, and saved by the next.
  server.stop(SIGKILL);
  marker.press("gKept.\n");
  CHECK(page.text_of("#saved") == "Not saved");
  CHECK_SAYS(page.text_of("#trouble"), "Cy Stone (cy): the comment \"Kept.\"");
  page.screenshot("marking-unsaved");
  page.evaluate("Event.prototype.preventDefault = () => {}");  // In place of agreeing to leave the page.
  MarkingServer next(course, formatted("results --port {}", server.port()));
  marker.open(next);
  CHECK(page.texts_of(".said .words") == "See line 5.|Kept.");

  // A regrade reaches the open page.
  marker.find("ada");
  course.hand_in("ada", solver(9));
  REQUIRE(course.grade().status == 0);
  CHECK(course.totals() == "|49.5|");
  page.wait_to_see(".doubt");
  page.wait_until(
      "document.body.dataset.busy == 'false' && document.querySelector('.line').textContent == '// '");
  CHECK_SAYS(page.text_of("#sheet"), "the submission has changed");
  page.emulate("screen", "dark");
  page.screenshot("marking-changed");
  marker.press("\n\n");
  CHECK(page.text_of("#progress") == "3 of 3 marked");
  CHECK(next.stop().status == 0);
  CHECK(course.totals() == "111.5|49.5|52");

  CHECK_SAYS(
      course.read("results/feedback/ada.txt"),
      "Marked by hand\n      style  7.5 / 10\n        2.5 off for long functions\n      Design  4 / 5\n"
      "        1 off for the marker's judgement\n\n      comment on maze.cpp:4:\n      | int column = 0;\n"
      "        <b>Why</b> 0?\n");
  page.open(course.path() / "results/feedback/ada.html");
  CHECK(page.text_of("#score") == "111.5 / 115");
  CHECK(page.texts_of("#by-hand td, .comment > *") ==
        "7.5 / 10|2.5 off for long functions|4 / 5|1 off for the marker's judgement|maze.cpp:4|int column = "
        "0;|<b>Why</b> 0?");
  page.screenshot("marked-report");
}

TEST_CASE("keys have the same effect however slow the server is, and stop at a refusal") {
  const auto [engine, is_slow] =
      GENERATE(std::pair(Engine::chromium, false), std::pair(Engine::chromium, true),
               std::pair(Engine::firefox, true));
  CAPTURE(engine, is_slow);
  const MarkedCourse course;
  MarkingServer server(course);
  Marker marker(engine, server);
  Browser& page = marker.browser;
  const auto type = [&, slow = is_slow](std::string_view keys) {
    slow ? marker.press_ahead_of(server, keys) : marker.press(keys);
  };
  type("p7\np3\n\n1gtoo much in 2\b1 go\na\ttabs\t0.5\nw2\t1\n2\n");
  CHECK(marker.student() == "Cy Stone (cy)");

  type("p75\n\n\t\n");
  CHECK(marker.student() + marker.points() == "Cy Stone (cy)75|");
  CHECK_SAYS(page.text_of("#sheet"), "\"75\" is not from 0 to 10");
  type("\b\b\t2\n2p9.5\n\n1u");
  CHECK(marker.student() + marker.points() == "Cy Stone (cy)9|2");
  CHECK_SAYS(page.text_of("#trouble"), "its deductions leave style at most 9");
  CHECK(page.text_of("#held code") == "‹Enter›1u");
  page.screenshot("marking-stopped");
  marker.press("\x1b\x1b");
  type("/cy\nenot 1 bit\n");
  CHECK(page.text_of("#held code") == "not 1 bit‹Enter›");

  CHECK(server.stop().status == 0);
  CHECK(course.totals() == "110|51.5|51");  // 100 + 7 + 3, 40 + (10 - 2 - 0.5 - 1) + 5, and 40 + (10 - 1) + 2
  CHECK_SAYS(course.read("results/feedback/bo.txt"), "too much in 1 go\n");
}

TEST_CASE("a marker is shown no more of the hidden cases than the student is") {
  const MarkedCourse course;
  const auto told = [&] { return MarkingServer(course).work_of("bo")["work"]["details"].get<std::string>(); };
  for (const char* secret : {"--staff", "your path", "goes to"}) CHECK_OMITS(told(), secret);
  course.grade("--release-hidden");
  CHECK_SAYS(told(), "your path");
}

TEST_CASE("the marking server answers only its own page") {
  const MarkedCourse course;
  const MarkingServer server(course);
  const auto status_of = [&](const std::string& target, const std::string& fields) {
    return server.send(formatted("GET {} HTTP/1.1\r\n{}\r\n", target, fields)).status;
  };
  const std::string home = formatted("/{}/", server.secret());
  CHECK(status_of(home, "Host: localhost:9000\r\nOrigin: http://localhost:9000\r\n") == 200);  // A tunnel.
  for (const char* fields :
       {"", "Host: example.edu\r\n", "Host: localhost.example.edu\r\n", "Host: localhost\r\nHost: a\r\n",
        "Host: localhost:1\r\nOrigin: http://localhost:2\r\n", "Host: localhost\r\nOrigin: null\r\n"})
    CHECK(status_of(home, fields) == 403);
  for (const std::string& target :
       {std::string("/"), std::string("/main.js"), home.substr(0, 32) + '/', "/x" + home})
    CHECK(status_of(target, "Host: localhost\r\n") == 403);
  CHECK(status_of(home + "../../report/assets/report.js", "Host: localhost\r\n") == 404);
  CHECK(status_of(home, formatted("Host: localhost\r\nCookie: {}\r\n", std::string(20'000, 'a'))) == 431);
  CHECK(server.send("nonsense\r\n\r\n").status == 400);
  CHECK(
      server.send(formatted("POST {}save HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{{}}", home))
          .status == 415);
  CHECK(server.post("save", std::string(70'000, ' ')).status == 413);
  CHECK(server.post("save", std::string(60'000, '[')).status == 422);
  CHECK(server.act("ada", R"({"do": "score", "item": "style", "points": 10.5})").status == 422);
  CHECK_SAYS(server.post("news", "{}").head,
             "Content-Security-Policy: default-src 'none'; script-src 'self';");
  CHECK_SAYS(read_file("/proc/net/tcp"), formatted(": 0100007F:{:04X} 00000000:0000 0A", server.port()));
  CHECK(course.run(formatted("timeout 60 mazegrade mark results --port {}", server.port())).status == 2);

  const std::string request = "POST /a HTTP/1.1\r\nHost: b\r\nContent-Length: 3\r\n\r\nabc";
  for (std::size_t size = 0; size < request.size(); ++size)
    CHECK_FALSE(parse_request(request.substr(0, size)));
  CHECK(parse_request(request).value_or(HttpRequest()).body == "abc");
}

TEST_CASE("a team is marked once, and hidden names reach no page") {
  const Course course;
  course.write("suite.yaml", rubric_suite);
  Files files = solver(2, "Zoë Quill and REED, zq41@example.edu, 7700123\n// Partner: Somebody Else");
  files["QuillNotes.txt"].content = "Reed's idea, by zquill\n";
  files["maze.cpp"].content += "int quill_count;\n";
  course.hand_in("submission_1", files);
  course.write("submissions/submission_metadata.yml", R"(submission_1:
  :submitters:
  - {":name": Zoe Quill, ":sid": "7700123", ":email": zq41@example.edu}
  - {":name": Bram Reed, ":sid": "7700456", ":email": bram@example.edu}
)");
  REQUIRE(course.grade().status == 0);
  MarkingServer server(course, "results --hide-names");
  CHECK(
      server.act("", R"({"do": "comment", "comment": "00000000000a", "line": 1, "text": "Well done, Bram"})")
          .status == 200);
  CHECK(server.act("", R"({"do": "finish"})").json()["progress"]["states"] == "d");
  std::string sent =
      server.work_of("").dump() + server.post("news", "{}").body + server.post("results", "{}").body;
  sent = lower_case(sent + server.stop().output);
  CHECK_SAYS(sent, "getchar");
  for (const char* name : {"zoë", "quill", "reed", "bram", "zq41", "7700123", "7700456", "somebody"})
    CHECK_OMITS(sent, name);
  CHECK(course.score("7700123") + ' ' + course.score("7700456") == "55 55");
  CHECK_SAYS(course.read("results/feedback/7700456.txt"), "Well done, Bram");

  const NameHider hider(std::vector{Student{.id = "4021", .name = "Max 王小明"}});
  CHECK(hider.in_code("max") == "max");
  CHECK(NameHider(std::vector{Student{.name = "doejo"}}).in_text("by Jo Doe; Jo A. Doe; Doe, Jo; a doe") ==
        "by ▒▒▒; ▒▒▒; ▒▒▒; a doe");
  for (const char* name : {"José O'Brien-Li", "O’Brien-Li, José"}) {
    CHECK(replace_all(NameHider(std::vector{Student{.name = name}})
                          .in_text("obrien.h;OBrien;jobrien;brienli;O’Brien-Li;brief"),
                      "▒▒▒", "#") == "#.h;#;#;#;#;brief");
  }
  CHECK(replace_all(hider.in_prose("Max’s maximum\n作者王小明 40210"), "▒▒▒", "#") ==
        "#’s maximum\n作者# 40210");
}

// No program is inconclusive for certain, so the stored result is made so.
void make_inconclusive(const Course& course, const std::string& id) {
  const ResultsFolder folder(course.path() / "results");
  Record record = folder.state().record(id);
  Result result = record.result().value_or(Result());
  result.requirements.at(1).status = Status::inconclusive;
  record.result_json = json_report(result);
  record.summary.result_key = hash_of({record.result_json});
  record.summary.breakdown = breakdown_of(result);
  folder.state().save_record(id, record);
}

TEST_CASE("a marker settles what the grader could not decide") {
  const MarkedCourse course(
      "run: env ./Maze\nrequirements: [{check: makefile, points: 10}, {check: output-format, points: 20}]\n");
  Files broken = solver(2);
  broken["maze.cpp"].content = replace_all(broken["maze.cpp"].content, "= 0;", "= nought;");
  course.hand_in("cy", broken);
  course.grade();
  make_inconclusive(course, "ada");
  MarkingServer server(course);
  Marker marker(Engine::chromium, server);
  marker.press("\n");
  CHECK_SAYS(marker.browser.text_of("#held"), "Settle makefile first");
  marker.press("\x1byx");
  CHECK(marker.points() == "||10|0");
  marker.press("\np\t\t4\n\n");
  marker.press("f");
  CHECK_SAYS(marker.browser.text_of(".cursor[data-line='4'] + .finding"), "nought");
  CHECK_OMITS(server.stop().output, "inconclusive");
  CHECK(course.totals() == "125|79|");
  CHECK_SAYS(course.read("results/feedback/ada.txt"), "output-format marked by hand: 0 of 20");
  CHECK_OMITS(course.read("results/feedback/ada.txt"), "counts as met");
  CHECK_SAYS(course.grade("--fresh").output, "the mark 0 for output-format is not counted");
}

TEST_CASE("two markers keep out of each other's way, and can take an item each") {
  const MarkedCourse course;
  MarkingServer designs(course, "results --item design");
  CHECK(designs.act("ada", R"({"do": "finish"})").json()["progress"]["states"] == "duu");
  CHECK(designs.stop().status == 0);
  CHECK(course.grades().at("ada").at("notes") == "unmarked: style");
  CHECK(course.run("timeout 60 mazegrade mark results --item stile").status == 2);

  MarkingServer server(course);
  Marker first(Engine::chromium, server);
  Marker second(Engine::chromium, server);
  CHECK(first.student() + second.student() == "Ada Quill (ada)Bo Reed (bo)");
  first.comment(2, "Twice");
  first.press("1\nc");
  first.browser.press("ArrowUp");
  first.press("\n");
  CHECK(first.student() == "Cy Stone (cy)");
  second.find("stone");
  CHECK(second.browser.is_on_screen("#shared"));
  CHECK(second.browser.texts_of(".said .words") == "Twice");
  first.press("1");
  second.press("2\n");
  first.browser.wait_until("document.querySelectorAll('.taken').length == 2");
  server.stop();
  CHECK(course.totals() == "113||51.5");
}

}  // namespace
}  // namespace mazegrade::testing
