// No mark that was saved is lost.
#include <atomic>
#include <random>
#include <thread>

#include "classroom/marked_course.hpp"
#include "classroom/markers.hpp"
#include "results/marks_log.hpp"

namespace mazegrade::testing {
namespace {

TEST_CASE("two servers, a regrade and a kill lose no mark that was confirmed") {
  const MarkedCourse course;
  std::array servers{MarkingServer(course), MarkingServer(course)};
  std::array<std::atomic<int>, 2> confirmed{};
  std::array<std::string, 2> endings;
  const auto write_comments = [&](int which) {
    try {
      for (int number = 0; number < 40; ++number) {
        const std::string action = formatted(
            R"({{"do": "comment", "comment": "{0:06}{1:06}", "text": "<{0} {1}>"}})", which, number);
        const Reply reply = servers.at(which).act("ada", action);
        if (reply.status != 200) throw std::runtime_error(reply.head + reply.body);
        ++confirmed.at(which);
      }
    } catch (const std::exception& error) {
      endings.at(which) = error.what();
    }
  };
  std::thread killed(write_comments, 0);
  std::thread spared(write_comments, 1);
  for (int wait = 0; wait < 30'000 && confirmed[0] < 15; ++wait) usleep(1000);
  servers[0].stop(SIGKILL);
  killed.join();
  CHECK(course.grade("--fresh").status == 0);
  spared.join();
  CAPTURE(endings[0], endings[1]);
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

}  // namespace
}  // namespace mazegrade::testing
