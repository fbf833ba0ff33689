#include <random>

#include "classroom/course.hpp"
#include "kit/catch.hpp"
#include "results/results_folder.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

void check_class_of_thirty(const Table& grades, const std::vector<std::string>& ids) {
  for (std::size_t index = 0; index < ids.size(); ++index) {
    INFO(ids[index]);
    const bool is_listed = grades.contains(ids[index]);
    CHECK((is_listed ? grades.at(ids[index]).at("score") : "") == expected_score(index));
  }
}

TEST_CASE("a class gets the same grades from every layout, with one job or many") {
  const Course course;
  int jobs = 0;
  for (const std::string layout : layouts) {
    INFO(layout);
    const WrittenDownload download = write_download(layout, class_of_thirty(), course.path());
    const bool has_gradebook = std::ranges::count(gradebook_layouts, layout) > 0;
    if (has_gradebook) course.write("export.csv", gradebook_export(layout, class_of_thirty()));
    const Ran ran = course.run(formatted("mazegrade grade {} --suite suite.yaml --out {} --jobs {} {}",
                                         download.path.filename().native(), layout, ++jobs % 2 == 0 ? 1 : 4,
                                         !has_gradebook       ? ""
                                         : layout == "Moodle" ? "--gradebook export.csv"
                                                              : "--gradebook export.csv --column Maze"));
    INFO(ran.errors);
    REQUIRE(ran.status == 0);
    CHECK_SAYS(ran.errors, "[27/27] ");
    const Table grades = course.grades(layout);
    check_class_of_thirty(grades, download.ids);
    CHECK(grades.at(download.ids[2]).at("far") == "30");
    CHECK(course.read(layout + "/sources/" + download.ids[4] + "/maze.cpp") ==
          solver(9, "Student 04")["maze.cpp"].content);
    CHECK(fs::exists(course.path() / layout / "feedback.zip") == (layout == "Canvas" || layout == "Moodle"));
    CHECK(grades.size() == (has_gradebook ? 30 : 27));
    if (!has_gradebook) continue;
    CHECK(std::ranges::count_if(grades,
                                [](const auto& row) { return row.second.at("status") == "missing"; }) == 3);
    CHECK_SAYS(lines_of(course.read(layout + "/gradebook.csv")).back(), "100");
  }
  CHECK(course.run("unzip -Z1 Canvas/feedback.zip | wc -l").output == "27\n");
  CHECK_SAYS(course.read("Canvas/grades.csv"), "\"00, Student\"");
}

TEST_CASE("killing the run at 20 random moments loses nothing and changes no grade") {
  const Course course;
  const WrittenDownload download = write_download("folder", class_of_thirty(), course.path());
  const std::string grade =
      "XDG_CACHE_HOME=$PWD/cache exec mazegrade grade submissions --suite suite.yaml --out results --jobs 2";
  std::mt19937 random(1);
  const auto is_killed_within = [&](unsigned milliseconds) {
    const double seconds = static_cast<double>(random() % milliseconds) / 1000;
    const Ran ran = course.run(formatted("({}) & sleep {}; kill -{} $!; wait $!", grade, seconds,
                                         random() % 4 == 0 ? "TERM" : "KILL"));
    INFO(ran.errors);
    REQUIRE((ran.status == 0 || ran.status > 128));
    return ran.status != 0;
  };
  const auto records = [&] {
    Files files = read_folder(course.path() / "results/state/students");
    std::erase_if(files, [](const auto& file) { return file.first.starts_with('.'); });
    return files;
  };
  int kills = 0;
  for (int round = 0; kills < 12 && round < 100; ++round) {
    const Files before = records();
    const bool was_killed = is_killed_within(300);
    const Files after = records();
    for (const auto& [name, record] : before) CHECK((after.contains(name) && after.at(name) == record));
    kills += was_killed ? 1 : 0;
    if (was_killed) continue;
    check_class_of_thirty(course.grades(), download.ids);
    course.run("rm -r results cache");
  }
  const std::size_t saved = records().size();
  CHECK_SAYS(course.run(grade).output, formatted("graded now, {} unchanged", saved));
  check_class_of_thirty(course.grades(), download.ids);

  // A regrade is over sooner, and spends most of its time publishing.
  for (int round = 0; kills < 20 && round < 200; ++round) {
    course.write("suite.yaml", tiny_suite + formatted("# {}\n", round));
    kills += is_killed_within(80) ? 1 : 0;
    check_class_of_thirty(course.grades(), download.ids);
  }
  CHECK(kills == 20);
  REQUIRE(course.run(grade).status == 0);
  check_class_of_thirty(course.grades(), download.ids);
  CHECK(course.run("find results -name '.draft*'").output.empty());
  CHECK(course.run("ls results/feedback results/staff | grep -c html").output == "54\n");
}

TEST_CASE(
    "shards give the same grades, in one folder or in several, and a merge names those that are missing") {
  const Course course;
  const WrittenDownload download = write_download("Canvas", class_of_thirty(), course.path());
  const auto shard = [&](int index, const std::string& out) {
    return formatted("mazegrade grade canvas.zip --suite suite.yaml --out {} --shard {}/3", out, index);
  };
  REQUIRE(course.run(formatted("{} & {} && wait $!", shard(1, "results"), shard(3, "results"))).status == 0);
  const Ran early = course.run("mazegrade merge --out results");
  CHECK(early.status == 3);
  CHECK_SAYS(early.errors, "shard 2/3 is missing");
  CHECK_OMITS(early.errors, "1/3");
  CHECK_FALSE(fs::exists(course.path() / "results/grades.csv"));

  REQUIRE(course.run(shard(2, "part")).status == 0);
  course.write("export.csv", gradebook_export("Canvas", class_of_thirty()));
  REQUIRE(
      course.run("mazegrade merge part results --out joined --gradebook export.csv --column Maze").status ==
      0);
  check_class_of_thirty(course.grades("joined"), download.ids);
  CHECK(course.grades("joined").at(download.ids[0]).at("name") == "00, Student");
  CHECK(course.run("ls joined/sources | wc -l").output == "27\n");

  course.write("joined/replacements/" + download.ids[0] + "/makefile", "");
  CHECK_SAYS(course.run("mazegrade merge part results --out joined").errors,
             "did not grade with these files");

  REQUIRE(course.run(shard(2, "results") + " && mazegrade merge --out results").status == 0);
  check_class_of_thirty(course.grades(), download.ids);

  std::vector<Handin> handins = class_of_thirty();
  handins[1].files = solver(9);
  write_download("Canvas", handins, course.path());
  const Ran mixed = course.run(shard(1, "results") + " && mazegrade merge --out results");
  CHECK(mixed.status == 3);
  CHECK_SAYS(mixed.errors, "shard 2/3 is out of date");
  check_class_of_thirty(course.grades(), download.ids);
}

// ci/slurm starts a cluster and runs this.
TEST_CASE("Slurm gives the same grades, after a task was killed and run again", "[.slurm]") {
  const Course course;
  const WrittenDownload download = write_download("Moodle", class_of_thirty(), course.path());
  course.write("export.csv", gradebook_export("Moodle", class_of_thirty()));
  const auto submit = [&](const std::string& options) {
    const Ran ran = course.run(
        "XDG_CACHE_HOME=$PWD/cache mazegrade grade moodle.zip --suite suite.yaml "
        "--out '100% done' --slurm 3 --sbatch=--time=5 " +
        options);
    INFO(ran.errors);
    REQUIRE(ran.status == 0);
    return std::stoi(ran.output.substr(std::string_view("Submitted job ").size()));
  };
  const auto wait_until = [&](const std::string& condition) {
    REQUIRE(course.run(formatted("for try in $(seq 2000); do {} && exit; sleep 0.05; done; false", condition))
                .status == 0);
  };
  const std::string queue_is_empty = "test -z \"$(squeue --noheader)\"";

  const int job = submit("--gradebook export.csv");
  wait_until(formatted("grep -qs '^.1/9' '100% done/logs/shard-2.log' && scancel --signal=KILL {}_2", job));
  wait_until(queue_is_empty);
  CHECK_SAYS(course.read("100% done/logs/merge.log"), "shard 2/3 is missing");

  submit("");
  wait_until(queue_is_empty);
  CHECK_SAYS(course.read("100% done/logs/merge.log"), "30 students: 27 graded, 3 missing");
  CHECK_SAYS(course.read("100% done/logs/shard-1.log"), "0 submissions graded now");
  CHECK_OMITS(course.read("100% done/logs/shard-2.log"), " 0 unchanged");
  check_class_of_thirty(course.grades("100% done"), download.ids);
}

}  // namespace
}  // namespace mazegrade::testing
