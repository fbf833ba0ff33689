// Marking by hand: the rubric, the page in real browsers, its server, the log, and CSV.
#include <atomic>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "classroom/course.hpp"
#include "classroom/markers.hpp"
#include "kit/catch.hpp"
#include "marking/http.hpp"
#include "marking/name_hider.hpp"
#include "report/json.hpp"
#include "results/marks_log.hpp"
#include "results/results_folder.hpp"
#include "standing/summary.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade::testing {
namespace {

const std::string rubric_suite = tiny_suite + R"(rubric:
  - name: style
    points: 10
    about: Names, layout and comments.
    deductions: [{name: long functions, points: 2}, {name: magic numbers, points: 1.5}]
  - {name: Design, points: 5}
)";

// Ada has 100 of the automatic points, and Bo and Cy have 40.
struct MarkedCourse : Course {
  explicit MarkedCourse(const std::string& more_of_suite = "", const std::string& adas_comment = "") {
    write("suite.yaml", rubric_suite + more_of_suite);
    write("export.csv", "id,name,maze\nada,Ada Quill,\nbo,Bo Reed,\ncy,Cy Stone,\n");
    hand_in("ada", solver(9, adas_comment));
    hand_in("bo", solver(2));
    hand_in("cy", solver(2));
    REQUIRE(grade("--gradebook export.csv").status == 0);
  }

  Ran import(const std::string& csv, const std::string& options = "") const {
    write("marks.csv", csv);
    return run("mazegrade mark results --import marks.csv " + options);
  }
  std::string exported(const std::string& results = "results") const {
    return run(formatted("mazegrade mark {} --export /dev/stdout", results)).output;
  }
  Ran edit_suite(const std::string& from, const std::string& to) const {
    write("suite.yaml", replace_all(read("suite.yaml"), from, to));
    return grade();
  }

  // The gradebook's cells, with | between. grades.csv must agree.
  std::string totals() const {
    std::vector<std::string> cells;
    const std::string gradebook = read("results/gradebook.csv");
    for (const std::string_view line : lines_of(gradebook)) {
      if (line.starts_with("id,")) continue;
      cells.emplace_back(split(line, ',').back());
      if (!contains(read("suite.yaml"), "run: env"))
        CHECK(score(std::string(split(line, ',').front())) == cells.back());
    }
    return join(cells, "|");
  }
};

const std::string some_marks =
    "id,item,deduction,points\nada,style,long functions,\nada,design,,4\nbo,style,,7\nbo,design,,5\n";

TEST_CASE("a rubric is checked, and check says that it is marked by hand") {
  const Course course;
  course.hand_in("ada", solver(9));
  for (const auto& [rubric, message] : std::map<std::string, std::string>{
           {"{style: 10}", "a list of items"},
           {"[{name: style}]", "`points` is missing"},
           {"[{name: Near, points: 1}]", "also the name of a group"},
           {"[{name: makefile, points: 1}]", "also the name of a check"},
           {"[{name: a, points: 1}, {name: A, points: 1}]", "two items"},
           {"[{name: a, points: 1, deductions: [{name: b, points: -1}]}]", "no minus sign"},
           {"[{name: a, points: 1, deductions: [{name: b, points: 2}]}]",
            "more than the 1 that a is worth"}}) {
    course.write("suite.yaml", formatted("{}rubric: {}\n", tiny_suite, rubric));
    const Ran ran = course.run("mazegrade check submissions/ada --suite suite.yaml");
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, message);
    CHECK_SAYS(ran.errors, "suite.yaml:18: ");
  }
  course.write("suite.yaml", rubric_suite);
  const Ran ran =
      course.run("mazegrade check submissions/ada --suite suite.yaml --report gradescope=results.json");
  CHECK_SAYS(ran.output, "Score: 100 / 100");
  for (const std::string& report : {ran.output, course.read("results.json")})
    CHECK_SAYS(report, "marked by hand, and not counted here: style (10 points), Design (5 points)");
  CHECK_OMITS(ran.output + course.read("results.json"), "long functions");
}

TEST_CASE("an unmarked student has no total, and the adjustments can mark an item") {
  const MarkedCourse course("  - {name: comment, points: 1}\n");
  Row ada = course.grades().at("ada");
  CHECK(ada.at("max_score") + ada.at("style") + ada.at("before_adjustments") == "116");
  CHECK(ada.at("notes") == "unmarked: style, Design, comment");
  CHECK(course.totals() == "||");
  CHECK_SAYS(course.read("results/feedback/ada.txt"), "yet to mark style, Design, comment by hand");

  course.import("id,item,points\nada,style,1\n");
  course.write("adjust.csv",
               "id,Style,design,rubric/comment,percent,score\nada,8,5,1,50% off,\nbo,11,5,1,,\ncy,,,,,33\n");
  CHECK_SAYS(course.grade("--adjust adjust.csv").output, "the mark 11 for style is not counted");
  CHECK(course.totals() == "57||33");
  CHECK(course.grades().at("ada").at("style") == "8");
  CHECK(MarkingServer(course).post("news", "{}").json()["progress"]["states"] == "dud");
}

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

TEST_CASE("two servers, a regrade and a kill lose no mark that was confirmed") {
  const MarkedCourse course;
  std::array servers{MarkingServer(course), MarkingServer(course)};
  std::array<std::atomic<int>, 2> confirmed{};
  const auto write_comments = [&](int which) {
    try {
      for (int number = 0; number < 40; ++number) {
        const std::string action = formatted(
            R"({{"do": "comment", "comment": "{0:06}{1:06}", "text": "<{0} {1}>"}})", which, number);
        if (servers.at(which).act("ada", action).status != 200) return;
        ++confirmed.at(which);
      }
    } catch (const std::exception&) {
      return;  // It has been killed.
    }
  };
  std::thread killed(write_comments, 0);
  std::thread spared(write_comments, 1);
  for (int wait = 0; wait < 30'000 && confirmed[0] < 15; ++wait) usleep(1000);
  servers[0].stop(SIGKILL);
  killed.join();
  CHECK(course.grade("--fresh").status == 0);
  spared.join();
  CHECK(confirmed[0] >= 15);
  CHECK(confirmed[1] == 40);
  CHECK(servers[1].stop().status == 0);
  const std::string report = course.read("results/feedback/ada.txt");
  for (const int which : {0, 1}) {
    for (int number = 0; number < confirmed.at(which); ++number)
      CHECK_SAYS(report, formatted("<{} {}>", which, number));
  }
}

TEST_CASE("the log outlasts a cut at any byte, and damage to either copy") {
  const Workspace workspace;
  const auto save = [&](const std::string& student) {
    MarksLog(workspace.path()).save([&] {
      return std::vector<MarkEntry>{{.student = student, .item = "style"}};
    });
  };
  const auto students = [&] {
    MarksLog log(workspace.path());
    log.refresh();
    return formatted("{}, {} lost", join(log.marks().students(), " "), log.lost_saves());
  };
  save("a");
  const std::string first = workspace.read("marks.log");
  save("b");
  const std::string both = workspace.read("marks.log");
  for (std::size_t size = first.size(); size < both.size(); ++size) {
    workspace.write("marks.log", both.substr(0, size));
    workspace.write("marks.log.copy", first);
    save("c");
    CHECK(students() == (size + 1 == both.size() ? "a b c, 0 lost" : "a c, 0 lost"));
  }
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    std::string damaged = both;
    damaged[random() % both.size()] ^= 1;
    workspace.write("marks.log", round % 2 == 0 ? damaged : both);
    workspace.write("marks.log.copy", round % 2 == 0 ? both : damaged);
    CHECK(students() == "a b, 0 lost");
  }
  for (const char* file : {"marks.log", "marks.log.copy"}) workspace.write(file, both.substr(1));
  CHECK(students() == "b, 1 lost");
}

TEST_CASE("a save that fails is told, and can be sent again") {
  const MarkedCourse course;
  const MarkingServer server(course);
  course.write("results/marks", "");
  const Reply failed = server.post("save", "{}");
  CHECK(failed.status == 500);
  CHECK_SAYS(failed.body, "marks.log");
  fs::remove(course.path() / "results/marks");
  for (int time = 0; time < 2; ++time) CHECK(server.act("ada", R"({"do": "finish"})").status == 200);
  CHECK(lines_of(course.read("results/marks/marks.log")).size() == 1);
}

TEST_CASE("marks outlast the loss of state/, a removal, and edits of the rubric") {
  const MarkedCourse course;
  REQUIRE(course.import(some_marks).status == 0);
  CHECK(course.totals() == "112|52|");
  course.run("rm -r results/state");
  CHECK_SAYS(course.run("mazegrade mark results --export marks.csv").errors, "any marks are kept");
  course.run("mv submissions/bo .");
  course.grade();
  CHECK_SAYS(course.grade("--remove bo").output, "bo has no work in the results; the marks are kept");
  course.run("mv bo submissions");
  course.grade();
  CHECK(course.totals() == "112|52|");

  // Of a marker's price and the suite's, the later counts.
  CHECK_SAYS(course.import("id,item,deduction,points\n,style,long functions,3\n").output,
             "the marks by hand changed");
  course.edit_suite("Names, layout", "Layout");
  CHECK(course.totals() == "111|52|");
  course.edit_suite("functions, points: 2", "functions, points: 4");
  CHECK(course.totals() == "110|52|");
  course.edit_suite("functions, points: 4", "functions, points: 2");
  CHECK(course.totals() == "112|52|");

  CHECK_SAYS(course.edit_suite("name: style", "name: form").output, "--rename style --to NAME");
  CHECK(course.totals() == "||");
  CHECK(course.run("mazegrade mark results --rename style --to form").status == 0);
  CHECK(course.totals() == "112|52|");
  course.import("id,item,deduction,points\n,form,long functions,4\n", "--overwrite");
  CHECK_SAYS(course.edit_suite("long functions", "long methods").output,
             "\"long functions\" is no longer in the rubric");
  CHECK(course.totals() == "|52|");
  CHECK_SAYS(course.run("mazegrade mark results --rename 'form/long functions' --to 'long methods'").output,
             "long methods, which takes off 4");
  CHECK(course.totals() == "110|52|");
  CHECK_SAYS(course.edit_suite("Design, points: 5", "Design, points: 20").output,
             "marked out of 5, and is now out of 20");
  CHECK(course.totals() == "|67|");
}

TEST_CASE("marks go to another machine and come back, and conflicts are told") {
  const MarkedCourse course;
  course.import(some_marks);
  course.import("id,file,line,comment\nbo,maze.cpp,2,\"=1+1, \"\"é\"\"\nand more\"\n");
  const std::string before = course.exported();
  CHECK_SAYS(before, ",maze.cpp,2,\"'=1+1, \"\"é\"\"\nand more\",");
  CHECK_SAYS(before, "\nada,Ada Quill,style,long functions,-2,");
  CHECK_SAYS(before, "\ncy,Cy Stone,style,,,10,");
  CHECK_SAYS(course.import(before).output, "0 rows taken");

  course.run("cp -r results laptop");
  {
    const MarkingServer away(course, "laptop");
    away.act("ada", R"({"do": "deduct", "item": "style", "name": "long functions", "on": false})");
    away.act("ada", R"({"do": "price", "item": "style", "name": "tabs", "points": 1, "on": true})");
    away.act("bo", R"({"do": "score", "item": "style", "points": 6})");
    away.act("bo", R"({"do": "score", "item": "Design", "points": 1})");
  }
  course.import(replace_all(before, "Bo Reed,Design,,5,", "Bo Reed,Design,,2,"));
  const std::string returned = course.exported("laptop");
  const Ran merged = course.import(returned);
  CHECK(merged.status == 1);
  CHECK_SAYS(merged.output, "bo, Design: the file has 1, and the results 2");
  CHECK(course.totals() == "113|48|");
  CHECK(course.import(returned, "--overwrite").status == 0);
  const std::string log = course.read("results/marks/marks.log");
  for (const std::string& file : {returned, before}) CHECK(course.import(file).status == 0);
  CHECK(course.read("results/marks/marks.log") == log);
  CHECK(course.totals() == "113|47|");
  CHECK_SAYS(course.import(before).output, "3 older than the marks here");
  CHECK_SAYS(course.read("results/feedback/bo.txt"),
             "| #include <stdio.h>\n        =1+1, \"é\"\n        and more\n");

  CHECK(course.import("\xef\xbb\xbfID;Item;Points;Comment\r\n;;;\r\ncy;Style;7,5;Tidy\r\ncy;design;0;\r\n")
            .status == 0);
  CHECK(course.totals() == "113|47|47.5");
  for (const auto& [row, message] :
       std::map<std::string, std::string>{{"di,style,,1", "nobody with the id"},
                                          {"cy,stile,,1", "the items are: style, Design"},
                                          {"cy,style,,11", "is not from 0 to 10"},
                                          {"cy,style,,one", "not a clear number"},
                                          {"cy,style,tab,", "has no deduction"},
                                          {"cy,style,tabs,4", "takes off 1, and not 4"},
                                          {"ada,style,,2", "line 2 says otherwise"}}) {
    const Ran ran = course.import("id,item,deduction,points\nada,style,,1\n" + row);
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, "marks.csv:3: ");
    CHECK_SAYS(ran.errors, message);
  }
  course.grade();
  CHECK(course.totals() == "113|47|47.5");
  CHECK_SAYS(course.run("mazegrade mark results --export marks.csv").errors, "is there already");
  course.write("marks.csv", before);
  CHECK(course.run("mazegrade mark results --export marks.csv").status == 0);
  CHECK_SAYS(course.import(replace_all(course.read("marks.csv"), "Stone,style", "Stone,stile")).errors,
             "nothing named");
}

TEST_CASE("a marker corrects a spreadsheet and imports it again, and another's is still a conflict") {
  const MarkedCourse course;
  const std::string blank = replace_all(course.exported(), "Reed,Design,,,", "Reed,Design,,5,");
  const auto with = [&](const std::string& points, const std::string& comment) {
    return replace_all(blank, "Reed,style,,,10,,,", formatted("Reed,style,,{},10,,,{}", points, comment));
  };
  for (const auto& [points, total] : {std::array{"7", "|52|"}, {"6", "|51|"}, {"7", "|52|"}, {"8", "|53|"}}) {
    CHECK(course.import(with(points, "Tidy work")).status == 0);
    CHECK(course.totals() == total);
    const std::string report = course.read("results/feedback/bo.txt");
    CHECK_SAYS(report, "Tidy work");
    CHECK(report.find("Tidy") == report.rfind("Tidy"));
  }
  CHECK_SAYS(course.import(with("9", "Tidy work")).output, "bo, style: 9 in place of 8");
  course.write("other.csv", with("2", ""));
  CHECK(course.run("mazegrade mark results --import other.csv").status == 1);
  MarkingServer(course).act("bo", R"({"do": "score", "item": "style", "points": 3})");
  CHECK(course.import(with("4", "Tidy work")).status == 1);
  CHECK(course.totals() == "|48|");
}

TEST_CASE("markers whose files have one name lose no comment") {
  const MarkedCourse course;
  const std::string blank = course.exported();
  const auto with = [&](const std::string& row, const std::string& comment) {
    return course.import(replace_all(blank, row, row + comment));
  };
  with("Reed,style,,,10,,,", "Name your constants");
  CHECK_SAYS(with("Reed,Design,,,5,,,", "Split the class").output, "bo, a comment: \"Name your constants");
  with("Reed,style,,,10,,,", "Indent");
  for (const char* row : {"2,Unused", "2,Too wide", "3,Too wide"})
    CHECK(course.import(formatted("id,file,line,comment\nbo,maze.cpp,{}\n", row)).status == 0);

  const std::string commented = course.exported();
  CHECK(course.import(replace_all(commented, "Indent", "Indent by two")).status == 0);
  CHECK(course.import(replace_all(commented, "Indent", "Indent by four")).status == 1);
  CHECK(course.import(replace_all(commented, "Indent", "")).status == 1);
  const std::string report = course.read("results/feedback/bo.txt");
  for (const char* comment :
       {"Name your constants", "Split the class", "Indent by two", "Unused", "Too wide"})
    CHECK_SAYS(report, comment);
  CHECK(report.find("Too wide") != report.rfind("Too wide"));
  CHECK(course.import("id,comment,remove\nbo,Split the class,yes\n").status == 0);
  CHECK_OMITS(course.read("results/feedback/bo.txt"), "Split the class");
}

TEST_CASE("a file that is imported again changes nothing, whatever has changed since") {
  const MarkedCourse course;
  const auto check_changes_nothing = [&](const std::string& file) {
    const std::string log = course.read("results/marks/marks.log");
    CHECK_SAYS(course.import(file).output, "0 rows taken");
    CHECK(course.read("results/marks/marks.log") == log);
  };
  const std::string filled = replace_all(course.exported(), "Quill,Design,,,", "Quill,Design,,4,") +
                             "ada,,style,long functions\nada,,,,,,maze.cpp,2,Unused\n";
  const std::string written =
      "id,item,deduction,points,comment\nbo,style,,7,Tidy\nbo,design,,5,\n"
      "cy,style,magic numbers,,\ncy,design,,4,\n,style,long functions,3,\n";
  for (const std::string& file : {filled, written}) REQUIRE(course.import(file).status == 0);
  CHECK(course.totals() == "111|52|52.5");

  course.hand_in("ada", solver(9, "again"));
  course.hand_in("bo", solver(2, "again"));
  course.edit_suite("Design, points: 5", "Design, points: 20");
  course.edit_suite("functions, points: 2", "functions, points: 4");
  course.run("mazegrade mark results --rename 'style/magic numbers' --to 'long functions'");
  for (const std::string& file : {filled, written}) check_changes_nothing(file);
  CHECK(course.totals() == "||");

  // Nor does it bring back a flag that has been cleared.
  CHECK(course.import(replace_all(course.exported(), "Quill,style,,,", "Quill,style,,10,")).errors.empty());
  CHECK_OMITS(course.grades().at("ada").at("notes"), "style");
  check_changes_nothing(filled);
}

TEST_CASE("a row that is added to an export is about the submission that was exported") {
  const MarkedCourse course;
  course.import("id,item,points\nbo,design,5\n");
  const std::string stale = course.exported();
  course.hand_in("bo", solver(2, "again"));
  course.grade();
  MarkingServer(course).act("bo", R"({"do": "score", "item": "Design", "points": 4})");
  const std::string fresh = course.exported();
  course.import(stale + "bo,,style,long functions\n");
  CHECK(course.totals() == "||");
  course.import(fresh + "bo,,style,long functions\n", "--overwrite");
  CHECK(course.totals() == "|52|");
}

TEST_CASE("a spreadsheet shows the flag of a changed submission, and can clear it") {
  const MarkedCourse course;
  course.import(some_marks);
  const std::string stale = course.exported();
  course.hand_in("ada", solver(9, "again"));
  course.hand_in("bo", solver(2, "again"));
  course.grade();
  const std::string flag =
      R"("look again: the submission has changed since it was marked; change the mark or empty this cell")";
  const std::string flagged = course.exported();
  CHECK_SAYS(flagged, "Reed,style,,7,10,,,,," + flag);
  CHECK_SAYS(course.import(flagged).output, "0 rows taken");
  CHECK(course.totals() == "||");

  // A new row for an item confirms the deduction that it has.
  std::string edited = replace_all(flagged, "Reed,style,,7,", "Reed,style,,9,");
  edited = replace_all(edited, "Quill,style,,,", "Quill,style,,9,");
  edited = replace_all(edited, "Quill,Design,,4,5,,,,," + flag, "Quill,Design,,4,5,,,,,");
  CHECK(course.import(edited).status == 0);
  CHECK(course.totals() == "111||");
  CHECK(course.import(replace_all(edited, flag, "")).status == 0);
  CHECK(course.totals() == "111|54|");
  CHECK_OMITS(course.exported(), "look again");
  CHECK_SAYS(course.import(stale).output, "0 rows taken");

  // It confirms only the submission that the marker was told of.
  course.hand_in("bo", solver(2, "once more"));
  course.grade();
  course.import(replace_all(replace_all(edited, flag, ""), "Reed,style,,9,", "Reed,style,,8,"));
  CHECK(course.totals() == "111||");
}

TEST_CASE("a results folder of release 1.0.0 opens for marking, and no grade moves") {
  const Course course;
  course.run(R"(tar xzf "$PROJECT"/tests/classroom/data/results-1.0.0.tar.gz)");
  const std::string gradebook = course.read("results/gradebook.csv");
  MarkingServer server(course);
  CHECK(server.act("Cy Vale", R"({"do": "comment", "comment": "00000000000a", "line": 3, "text": "See me"})")
            .status == 200);
  const Ran ran = server.stop();
  CHECK(ran.status == 0);
  CHECK_OMITS(ran.output, "graded before");
  CHECK(course.read("results/gradebook.csv") == gradebook);
  CHECK(course.score("cy") == "63");
  CHECK_SAYS(course.read("results/feedback/cy.txt"), "| int main() {\n        See me");
  CHECK_SAYS(course.read("results/cases.csv"), "bo,Bo Reed,graded,pass,pass,wrong-answer,wrong-answer");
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
