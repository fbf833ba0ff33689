#include "classroom/course.hpp"
#include "intake/archive.hpp"
#include "kit/catch.hpp"
#include "results/results_folder.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// Its wrong answers tell which build it is, and which run. Tests share a cache, so each has a source of its
// own.
Files clock_program(const Course& course) {
  return {{"makefile", {"Maze:\n\tsed s/BUILD/$$(date +%s%N)/ maze.sh >Maze\n\tchmod +x Maze\n"}},
          {"maze.sh", {"#!/bin/sh\necho BUILD $(date +%s%N)\n"}},
          {"maze.cpp", {"// " + course.path().native() + '\n'}}};
}

struct Stamp {
  std::string build;
  std::string run;
};

Stamp stamp_of(const Course& course, std::size_t index, const std::string& id = "clock") {
  const Result result = State(course.path() / "results/state").record(id).result().value();
  const auto words = split(result.cases.at(index).run.output, ' ');
  return {std::string(words.at(0)), std::string(words.at(1))};
}

TEST_CASE("marks typed into the results are set aside by a regrade, and not lost") {
  const Course course;
  course.hand_in("ada", solver(2));
  course.write("export.csv", "id,name,maze\nada,Ada,\n");
  REQUIRE(course.grade("--gradebook export.csv").status == 0);
  course.hand_in("ada", solver(9));
  CHECK_OMITS(course.grade().output, "edited");
  for (const std::string table : {"grades.csv", "gradebook.csv"}) {
    course.run("echo typed by hand >>results/" + table);
    CHECK_SAYS(course.grade().output, table + " had been edited");
    CHECK_SAYS(course.run("cat results/edited-*-" + table).output, "typed by hand");
    CHECK_OMITS(course.read("results/" + table), "typed by hand");
  }
}

TEST_CASE("a regrade forgives a slip once the suite lists output-format, and no longer once it does not") {
  const Course course;
  Files files = solver(9);
  files["maze.cpp"].content = replace_all(files["maze.cpp"].content, ", %d)", ",%d)");
  course.hand_in("ada", files);
  const std::string listed = tiny_suite + "requirements: [{check: output-format, points: 10}]\n";
  for (const auto& [suite, score] : {std::pair{tiny_suite, "0"}, {listed, "100"}, {tiny_suite, "0"}}) {
    course.write("suite.yaml", suite);
    REQUIRE(course.grade().status == 0);
    CHECK(course.score("ada") == score);
  }
}

TEST_CASE("an adjustment typed into the results applies, and is set aside when --adjust replaces it") {
  const Course course;
  course.hand_in("ada", solver(9));
  course.write("bonus.csv", "id,add\nada,1\n");
  CHECK_OMITS(course.grade("--adjust bonus.csv").output, "edited");
  course.write("results/adjustments.csv", "id,add\nada,7\n");
  course.grade();
  CHECK(course.score("ada") == "107");
  course.grade("--adjust results/adjustments.csv");
  CHECK_SAYS(course.grade("--adjust bonus.csv").output, "adjustments.csv had been edited");
  CHECK(course.score("ada") == "101");
  CHECK_SAYS(course.run("cat results/edited-*-adjustments.csv").output, "ada,7");
}

TEST_CASE("a regrade does only what changed, and says whose score moved and why") {
  const Course course;
  course.hand_in("clock", clock_program(course));
  course.hand_in("half", solver(2));
  REQUIRE(course.grade().status == 0);
  const Stamp first = stamp_of(course, 0);

  const std::string listing = "find results -type f -printf '%p %i %T@\\n' | sort";
  const std::string files = course.run(listing).output;
  CHECK_SAYS(course.grade().output, "0 submissions graded now, 2 unchanged");
  CHECK(course.run(listing).output == files);

  std::string suite = replace_all(tiny_suite, "points: 40", "points: 50");
  course.write("suite.yaml", suite);
  CHECK_SAYS(course.grade().output, "half: 40 / 100 -> 50 / 110: the suite changed (near 40 -> 50)");
  CHECK(stamp_of(course, 0).run == first.run);

  course.write("suite.yaml",
               replace_all(suite, "  - name: far", "      - {name: new, maze: XXX*}\n  - name: far"));
  CHECK_SAYS(course.grade().output, "half: 50 / 110 -> 33.33 / 110");
  CHECK(stamp_of(course, 0).run == first.run);
  CHECK(stamp_of(course, 2).run != first.run);
  CHECK(stamp_of(course, 2).build == first.build);

  course.hand_in("half", solver(9));
  const Ran resubmitted = course.grade();
  CHECK_SAYS(resubmitted.output, "1 submission graded now, 1 unchanged");
  CHECK_SAYS(resubmitted.output, "-> 110 / 110: a new submission");
  CHECK_SAYS(course.read("results/feedback/half.txt"), "110 / 110");

  course.write("tools/g++", "#!/bin/sh\necho another compiler\n");
  const Ran upgraded = course.run(
      "chmod +x tools/g++ && PATH=$PWD/tools:$PATH mazegrade grade submissions --suite suite.yaml --out "
      "results");
  CHECK_SAYS(upgraded.output, "2 submissions graded now");
  CHECK(stamp_of(course, 0).build != first.build);

  remove_tree(course.path() / "submissions/half");
  CHECK_SAYS(course.grade("--prune").output, "half: 110 / 110 -> missing: removed from the results");
  CHECK_FALSE(fs::exists(course.path() / "results/feedback/half.html"));
  CHECK_SAYS(course.read("results/changes.log"), "half: 40 / 100 -> 50 / 110");
}

TEST_CASE("the option --only runs a student again, and --fresh builds again too") {
  const Course course;
  course.hand_in("clock", clock_program(course));
  REQUIRE(course.grade().status == 0);
  const Stamp first = stamp_of(course, 0);
  course.grade("--only clock");
  CHECK(stamp_of(course, 0).run != first.run);
  CHECK(stamp_of(course, 0).build == first.build);
  course.grade("--fresh");
  const Stamp fresh = stamp_of(course, 0);
  CHECK(fresh.build != first.build);
  course.grade("--only clock");
  CHECK(stamp_of(course, 0).build == fresh.build);
}

TEST_CASE("the members of a team get one result, and an empty folder is missing") {
  const Course course;
  course.hand_in("submission_1", clock_program(course));
  course.write("submissions/submission_metadata.yml", R"(submission_1:
  :submitters:
  - {":name": Student 01, ":sid": one, ":email": one@example.edu}
  - {":name": Student 02, ":sid": two, ":email": two@example.edu}
)");
  CHECK_SAYS(course.grade("--jobs 2").output, "Student 02 (two): builds, but passes no case");
  CHECK(stamp_of(course, 0, "one").run == stamp_of(course, 0, "two").run);
  CHECK_FALSE(course.grades().at("one").at("team").empty());

  course.hand_in("other/one", solver(9));
  CHECK(course
            .run("cd submissions/other && mkdir none && mazegrade grade . --suite ../../suite.yaml --out "
                 "../../plain")
            .status == 0);
  CHECK(course.grades("plain").at("none").at("status") == "missing");
}

TEST_CASE("adjustments and replacement files last through regrades, and reports show them") {
  const Course course;
  Files spaces_for_tabs = solver(9);
  spaces_for_tabs["makefile"].content = replace_all(spaces_for_tabs["makefile"].content, "\t", "    ");
  course.hand_in("spaces", spaces_for_tabs);
  course.hand_in("00123", solver(3));
  course.write("late.csv", "\xEF\xBB\xBFid,percent,comment\r\n00123,90,\"a day late, said Núñez, Ana\"\r\n");
  REQUIRE(course.grade("--adjust late.csv").status == 0);
  CHECK(course.score("spaces") == "0");
  CHECK(course.score("00123") == "63");

  course.write("results/replacements/spaces/makefile", solver(9)["makefile"].content);
  course.hand_in("00123", solver(9));
  remove_tree(course.path() / "late.csv");
  CHECK_SAYS(course.grade().output, "spaces: 0 / 100 -> 100 / 100: the replacement files changed (");
  CHECK(course.score("00123") == "90");
  CHECK(course.grades().at("00123").at("before_adjustments") == "100");
  CHECK_SAYS(course.read("results/feedback/00123.html"), "a day late, said Núñez, Ana");
  CHECK_SAYS(course.read("results/feedback/spaces.txt"), "makefile");

  course.write("typo.csv", "id,score\n00124,5\n");
  CHECK(course.grade("--adjust typo.csv").status == 2);
  CHECK_SAYS(course.grade().output, "0 submissions graded now");
  CHECK(course.score("00123") == "90");

  course.write("results/replacements/spcaes/makefile", "");
  CHECK_SAYS(course.grade().errors, "spcaes: is not a folder named after the id");
}

TEST_CASE("a grader's error never replaces a score, and is never exported as 0") {
  const Course course;
  const Files unreadable{{"hw.dmg", {"a disk image"}}};
  std::vector<Handin> handins{{"Student 01", solver(3)}, {"Student 02", unreadable}};
  const auto ids = write_download("Canvas", handins, course.path()).ids;
  course.write("export.csv", gradebook_export("Canvas", handins));
  course.write("bonus.csv", formatted("id,add\n{},5\n", ids[0]));
  const std::string grade = "mazegrade grade canvas.zip --suite suite.yaml --out results";
  CHECK(course.run(grade + " --gradebook export.csv --column Maze --adjust bonus.csv").status == 3);
  CHECK(course.grades().at(ids[1]).at("status") == "grader-error");
  CHECK(course.score(ids[1]).empty());
  const std::string gradebook = course.read("results/gradebook.csv");
  CHECK(gradebook ==
        replace_all(course.read("export.csv"), "user0001,Section A,9.00,", "user0001,Section A,9.00,75"));

  const std::string grades = course.read("results/grades.csv");
  const Ran bare =
      course.run("mkdir bare && ln -s \"$(command -v mazegrade)\" bare && PATH=$PWD/bare " + grade);
  CHECK(bare.status == 3);
  CHECK(course.read("results/grades.csv") == grades);

  handins[0].files = unreadable;
  write_download("Canvas", handins, course.path());
  const Ran failed = course.run(grade);
  CHECK(failed.status == 3);
  CHECK_SAYS(failed.output, "so the earlier score stands");
  CHECK(course.score(ids[0]) == "75");
  CHECK(course.read("results/gradebook.csv") == course.read("export.csv"));

  handins[0].files = handins[1].files = solver(9);
  write_download("Canvas", handins, course.path());
  CHECK(course.run(grade).status == 0);
  CHECK(course.score(ids[0]) == "105");
}

TEST_CASE("a result says what it came from, its command repeats it, and feedback keeps hidden cases hidden") {
  const Course course;
  course.hand_in("a b", solver(3));
  REQUIRE(course.grade().status == 0);
  const Provenance provenance =
      State(course.path() / "results/state").record("a b").result().value().provenance;
  const std::string staff = course.read("results/staff/a b.html");
  for (const std::string& fact : {provenance.submission_hash, provenance.suite_hash, provenance.version}) {
    REQUIRE_FALSE(fact.empty());
    CHECK_SAYS(staff, fact.substr(0, 12));
  }
  CHECK_SAYS(course.run(provenance.command).output, "70 / 100");
  for (const char* hidden : {"(0, 4)", "XULU", "results/sources"}) {
    CHECK_SAYS(staff, hidden);
    for (const char* name : {"results/feedback/a b.html", "results/feedback/a b.txt"})
      CHECK_OMITS(course.read(name), hidden);
  }
}

TEST_CASE("a regrade that forgets --suite changes no grade") {
  const Course course;
  course.hand_in("half", solver(2));
  REQUIRE(course.grade().status == 0);
  const std::string forgetful = "mazegrade grade submissions --out results ";
  for (const char* options : {"", "--shard 1/2", "--slurm 2"}) {
    const Ran ran = course.run(forgetful + options);
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, "was graded with --suite suite.yaml");
  }
  CHECK(course.score("half") == "40");
  CHECK_SAYS(course.run(forgetful + "--suite turns").output, "the suite changed");
  CHECK_SAYS(course.run(forgetful).output, "1 unchanged");
}

TEST_CASE("odd names stay text, and one student's damaged archive stops nobody") {
  const Course course;
  for (const char* id : {"=1+1", "Núñez, Ana", "00123"}) course.hand_in(id, solver(9));
  course.write("submissions/cut.zip", zip_of(solver(9)).substr(0, 60));
  course.write("suite.yaml", replace_all(tiny_suite, "near", "score"));
  const Ran ran =
      course.run("LC_ALL=C mazegrade grade submissions --suite suite.yaml --out submissions/results");
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "cut: cannot be taken in");
  const Table grades = course.grades("submissions/results");
  CHECK(grades.size() == 4);
  for (const char* id : {"'=1+1", "Núñez, Ana", "00123"}) CHECK(grades.at(id).at("score") == "100");
  CHECK(grades.at("00123").at("group/score") == "40");
  CHECK_SAYS(course.run("mazegrade grade submissions --suite suite.yaml --out submissions/results/").output,
             "4 students");
}

TEST_CASE("what is deleted or damaged in the results is made again") {
  const Course course;
  for (const char* id : {"one", "two"}) course.hand_in(id, solver(9));
  REQUIRE(course.grade().status == 0);
  const std::string grades = course.read("results/grades.csv");
  course.run("cd results && rm -r grades.csv feedback sources/one && truncate -s -9 state/students/two.json");
  CHECK_SAYS(course.grade().output, "1 submission graded now, 1 unchanged");
  CHECK(course.read("results/grades.csv") == grades);
  CHECK(read_folder(course.path() / "results/sources/one") == solver(9));
  CHECK(read_folder(course.path() / "results/feedback").size() == 4);
}

TEST_CASE("after a full disk the same command goes on") {
  const Course course;
  for (const char* id : {"one", "two", "three"}) course.hand_in(id, solver(3));
  course.write("fill.sh", R"(mkdir results && mount -t tmpfs -o size=4k,mode=700 none results || exit 77
    for size in 4 12 28 44 60 90 4000; do
      mount --options-mode ignore -o remount,size=${size}k results
      mazegrade grade submissions --suite suite.yaml --out results --no-sandbox >/dev/null 2>>errors
      printf %s $?
    done
    cp -r results kept)");
  SKIP_UNLESS(course.run("unshare -rm true").status == 0,
              "this host has no namespace in which to mount a small disk");
  const Ran ran = course.run("unshare -rm sh fill.sh");
  CHECK(ran.output.starts_with("333"));
  CHECK(ran.output.ends_with("0"));
  CHECK_SAYS(course.read("errors"), "No space left");
  for (const char* id : {"one", "two", "three"}) CHECK(course.grades("kept").at(id).at("score") == "70");
}

TEST_CASE("a folder that is in use, or is not ours, and wrong usage are refused") {
  const Course course;
  course.hand_in("one", solver(9));
  const auto check_refusal = [](const Ran& ran, const std::string& cause) {
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, cause);
  };
  {
    const ResultsFolder held(course.path() / "results", 1);
    check_refusal(course.grade(), "another run");
    check_refusal(course.grade("--shard 1/2"), "another run");
    check_refusal(course.run("mazegrade merge --out results"), "another run");
    CHECK(course.grade("--shard 2/2").status == 0);
  }
  for (const char* shard : {"0/2", "3/2", "1", "1/2/2", "a/b"})
    check_refusal(course.grade(formatted("--shard {}", shard)), "takes I/N");
  check_refusal(course.grade("--shard 1/2 --adjust x.csv"), "give those options to mazegrade merge");
  check_refusal(course.grade("--column Maze"), "add --gradebook");
  check_refusal(course.run("mazegrade grade submissions --out submissions/"), "written over");
  check_refusal(course.run("mazegrade merge --out nowhere"), "not a folder of results");
  course.write("mine/grades.csv", "last term's");
  check_refusal(course.run("mazegrade grade submissions --out mine"), "mazegrade did not write it");
  course.write("results/state/version", "mazegrade results 3\n");
  check_refusal(course.grade(), "cannot read");
}

TEST_CASE("a terminal gets a bar with the time left") {
  const Course course;
  for (const char* id : {"one", "two"}) course.hand_in(id, solver(9));
  const Ran ran =
      course.run("script -qec 'mazegrade grade submissions --suite suite.yaml --out results' /dev/null");
  CHECK_SAYS(ran.output, "[############------------] 1/2, about ");
  CHECK_OMITS(ran.output, "[1/2]");
}

}  // namespace
}  // namespace mazegrade::testing
