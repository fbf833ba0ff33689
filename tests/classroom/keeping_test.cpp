// Nothing that a person made is lost: earlier students, edits, and folders that are damaged or old.
#include <random>

#include "classroom/course.hpp"
#include "intake/archive.hpp"
#include "kit/catch.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

const std::string grade_late = "mazegrade grade late --suite suite.yaml --out results ";
const std::string larger_suite = replace_all(tiny_suite, "points: 40", "points: 50");

// As "ada=100/100 bo=40/100".
std::string scores_in(const Course& course) {
  std::vector<std::string> scores;
  for (const auto& [id, row] : course.grades())
    scores.push_back(formatted("{}={}/{}", id, row.at("score"), row.at("max_score")));
  return join(scores, " ");
}

// Grades ada and bo, and leaves cy in late/.
void start(const Course& course, const std::string& options = "") {
  course.hand_in("ada", solver(9));
  course.hand_in("bo", solver(2));
  write_files(course.path() / "late/cy", solver(3));
  course.write("export.csv", "id,name,maze\nada,Ada,\nbo,Bo,\ncy,Cy,\n");
  REQUIRE(course.grade(options).status == 0);
}

TEST_CASE("a late hand-in leaves the others in the class, and they follow a change of suite") {
  const Course course;
  course.write("bonus.csv", "id,add\nbo,1\n");
  start(course, "--gradebook export.csv --adjust bonus.csv");
  const std::string feedback = course.read("results/feedback/bo.html");
  course.run("rm -r submissions && mkdir late/bo");
  const Ran late = course.run(grade_late);
  CHECK_SAYS(late.output, "1 submission graded now, 2 unchanged");
  CHECK_SAYS(late.output, "Kept from earlier runs: 2 students");
  CHECK(course.read("results/gradebook.csv") == "id,name,maze\nada,Ada,100\nbo,Bo,41\ncy,Cy,70\n");
  CHECK(course.read("results/feedback/bo.html") == feedback);

  course.write("results/sources/ada/maze.cpp", "what is typed here is not graded");
  course.write("suite.yaml", larger_suite);
  CHECK(course.run(grade_late).status == 0);
  CHECK(scores_in(course) == "ada=110/110 bo=51/110 cy=80/110");

  course.write("suite.yaml", tiny_suite);
  CHECK(course.run(formatted("{0}--shard 1/2 && {0}--shard 2/2 && mazegrade merge --out results", grade_late))
            .status == 0);
  CHECK(scores_in(course) == "ada=100/100 bo=41/100 cy=70/100");
}

TEST_CASE("an attempt that is known to be older does not displace a later one") {
  const Course course;
  const auto write = [&](const std::string& download, int reach, const std::string& time) {
    write_files(course.path() / download / "submission_1", solver(reach));
    course.write(download + "/submission_metadata.yml",
                 "submission_1:\n  :submitters: [{':name': Jo Doe, ':sid': jd}]\n  :created_at: " + time);
  };
  write("submissions", 2, "2026-11-01 01:50:00 -04:00");
  write("late", 9, "2026-11-01 01:10:00 -05:00");
  course.grade();
  CHECK(scores_in(course) == "jd=40/100");
  course.run(grade_late);
  CHECK_SAYS(course.grade().output, "the one in this download is older");
  CHECK(scores_in(course) == "jd=100/100");
  for (const std::string out : {"results", "part"}) {
    CHECK(course
              .run(formatted("mazegrade grade submissions --suite suite.yaml --out {0} --shard 1/1 && "
                             "mazegrade merge {0} --out results",
                             out))
              .status == 0);
    CHECK(scores_in(course) == "jd=100/100");
  }
}

TEST_CASE("a regrade of the first download does not undo later work, though neither has a time") {
  const Course course;
  start(course);
  write_files(course.path() / "late/bo", solver(9));
  course.run(grade_late);
  course.write("suite.yaml", larger_suite);
  CHECK_SAYS(course.grade().output, "the one in this download is older");
  CHECK(scores_in(course) == "ada=110/110 bo=110/110 cy=80/110");

  course.run("cp -r submissions again && mazegrade grade again --suite suite.yaml --out results");
  CHECK(course.score("bo") == "50");

  // Within one download, work may go back to what it was.
  for (const int reach : {3, 2, 3}) {
    course.hand_in("bo", solver(reach));
    course.grade();
    CHECK(course.score("bo") == (reach == 3 ? "80" : "50"));
  }
}

TEST_CASE("later work outlasts a first download that was renamed, or moved with the results") {
  const Course course;
  const WrittenDownload download = write_download("Moodle", {{"Student 01", solver(2)}}, course.path());
  const std::string id = download.ids[0];
  write_files(course.path() / "late" / id, solver(9));
  write_files(course.path() / "submissions" / id, solver(2));
  SECTION("renamed") {
    course.run("mazegrade grade moodle.zip --suite suite.yaml --out results && " + grade_late);
    const Ran ran =
        course.run("mv moodle.zip again.zip && mazegrade grade again.zip --suite suite.yaml --out results");
    CHECK_SAYS(ran.output, "the one in this download is older");
  }
  SECTION("moved") {
    course.grade();
    course.run(grade_late);
    const Ran ran = course.run(
        "mkdir term && mv submissions results term && "
        "mazegrade grade term/submissions --suite suite.yaml --out term/results && mv term/results .");
    CHECK_SAYS(ran.output, "the one in this download is older");
  }
  SECTION("a folder, renamed, with the results moved apart from it") {
    course.grade();
    course.run(grade_late);
    const Ran ran = course.run(
        "mkdir term && mv results term && mv submissions first && "
        "mazegrade grade first --suite suite.yaml --out term/results && mv term/results .");
    CHECK_SAYS(ran.output, "the one in this download is older");
  }
  SECTION("copied with the results") {
    course.grade();
    course.run(grade_late);
    const Ran ran = course.run(
        "mkdir term && cp -a submissions term && mv results term && "
        "mazegrade grade term/submissions --suite suite.yaml --out term/results && mv term/results .");
    CHECK_SAYS(ran.output, "the one in this download is older");
  }
  SECTION("fetched again") {
    course.run("mazegrade grade moodle.zip --suite suite.yaml --out results && " + grade_late);
    const Ran ran =
        course.run("cp moodle.zip again.zip && mazegrade grade again.zip --suite suite.yaml --out results");
    CHECK_SAYS(ran.output, "the one in this download is older");
  }
  CHECK(course.score(id) == "100");
}

TEST_CASE("among an LMS's downloads with no times, the newest counts, whatever they are named") {
  const Course course;
  const auto fetch_and_grade = [&](const Files& work, const std::string& name) {
    std::string id = write_download("Moodle", {{"Student 01", work}}, course.path()).ids[0];
    course.run(
        formatted("mazegrade grade moodle.zip --suite suite.yaml --out results; mv moodle.zip {}", name));
    return id;
  };
  const std::string id = fetch_and_grade(solver(9), "first.zip");
  fetch_and_grade(solver(2), "second.zip");
  const std::string lower = course.score(id);
  CHECK(lower != "100");
  course.run("mazegrade grade first.zip --suite suite.yaml --out results");
  CHECK(course.score(id) == lower);
  // The student goes back to their first version.
  course.run("cp first.zip third.zip && mazegrade grade third.zip --suite suite.yaml --out results");
  CHECK(course.score(id) == "100");
}

TEST_CASE("replacement files that were made for earlier work are used only where they help") {
  const Course course;
  const auto with_spaces = [](Files files) {
    files["makefile"].content = replace_all(files["makefile"].content, "\t", "    ");
    return files;
  };
  course.hand_in("ada", solver(9));
  course.hand_in("bo", with_spaces(solver(2)));
  course.grade();
  write_files(course.path() / "results/replacements/ada", solver(2));
  course.write("results/replacements/bo/makefile", solver(2)["makefile"].content);
  course.grade();
  CHECK(scores_in(course) == "ada=40/100 bo=40/100");

  course.hand_in("ada", solver(3));
  course.hand_in("bo", with_spaces(solver(3)));
  for (int run = 0; run < 2; ++run) {
    course.grade();
    CHECK(scores_in(course) == "ada=70/100 bo=70/100");
    CHECK(course.read("results/sources/ada/maze.cpp") == solver(3)["maze.cpp"].content);
  }
}

TEST_CASE("a Brightspace download whose dates cannot be read is refused") {
  const Course course;
  for (const char* name :
       {"31871-90412 - Jo Doe - 4 févr. 2026 2126", "31871-90412 - Jo Doe - 4 mars 2026 2126"})
    write_files(course.path() / "submissions" / name, solver(9));
  const Ran ran = course.grade();
  CHECK(ran.status == 2);
  CHECK_SAYS(ran.errors, "looks like a Brightspace download");
}

TEST_CASE("the course's own files may lie beside the students in a zipped class") {
  const Course course;
  course.hand_in("ada", solver(9));
  course.write("submissions/parser.hpp", "");
  course.write("parser.hpp", "");
  course.write("suite.yaml", replace_all(tiny_suite, "provide: []", "provide: [parser.hpp]"));
  course.run("tar cf class.tar submissions && mazegrade grade class.tar --suite suite.yaml --out results");
  CHECK(scores_in(course) == "ada=100/100");
}

TEST_CASE("a kept submission is whole: its archives, odd names, empty folders and repairs") {
  const Course course;
  Files files = solver(9);
  files["makefile"].content = "Maze:\n\tgcc -o obj/Maze maze.cpp && cp obj/Maze . && test -f caf?.txt\n";
  files[".DS_Store"] = files["obj/old.o"] = {"\177ELF"};
  course.hand_in("ada",
                 {{"outer.zip", {zip_of({{"inner.zip", {zip_of(files)}}})}}, {"caf\xE9.txt", {"\xFF"}}});
  write_files(course.path() / "late/cy", solver(3));
  REQUIRE(course.grade().status == 0);
  REQUIRE(course.score("ada") == "100");
  const auto notes = [&] { return course.run("grep ^note results/feedback/ada.txt").output; };
  const std::string before = notes();
  CHECK_SAYS(before, ".DS_Store");
  CHECK_SAYS(course.run(grade_late + "--fresh").output, "2 submissions graded now");
  CHECK(course.score("ada") == "100");
  CHECK(notes() == before);
  CHECK(fs::is_directory(course.path() / "results/sources/ada/obj"));
}

TEST_CASE("late work in a plain folder joins an LMS's class, and its gradebook and feedback") {
  const Course course;
  const std::vector<Handin> handins{{"Student 01", solver(2)}, {"Student 02", solver(3)}, {"Student 03", {}}};
  const WrittenDownload download = write_download("Moodle", handins, course.path());
  course.write("export.csv", gradebook_export("Moodle", handins));
  REQUIRE(course.run("mazegrade grade moodle.zip --suite suite.yaml --out results --gradebook export.csv")
              .status == 0);
  write_files(course.path() / "late" / download.ids[0], solver(9));
  write_files(course.path() / "late/Student 03", solver(1));
  course.run(formatted("cd results/feedback && echo See me | tee -a {0}.txt >>{0}.html", download.ids[1]));
  REQUIRE(course.run(grade_late).status == 0);
  const std::string gradebook = course.read("results/gradebook.csv");
  CHECK_SAYS(lines_of(gradebook).at(1), ",100,");
  CHECK_SAYS(lines_of(gradebook).at(2), ",70,");
  CHECK_SAYS(lines_of(gradebook).at(3), ",20,");
  CHECK(course.run("unzip -Z1 results/feedback.zip | wc -l").output == "2\n");
  CHECK_SAYS(course.run("unzip -p results/feedback.zip").output, "See me");
}

TEST_CASE("students are removed only on request, and what was typed about them stays") {
  const Course course;
  start(course);
  course.run("echo See me >>results/feedback/bo.txt && echo mine >results/sources/bo/notes");
  CHECK(course.run(grade_late + "--remove bob").status == 2);
  CHECK(course.grade("--remove bo").status == 2);
  CHECK_SAYS(course.run(grade_late + "--remove bo").output, "bo: 40 / 100 -> missing: removed");
  CHECK(scores_in(course) == "ada=100/100 cy=70/100");
  CHECK_SAYS(course.run("cat results/edited/*/feedback/bo.txt").output, "See me");
  CHECK(course.run("cat results/edited/*/sources/bo/*").output == "mine\n");
  course.run(grade_late + "--prune");
  CHECK(scores_in(course) == "cy=70/100");
  CHECK(course.run("find results -name 'ada*'").output.empty());
}

TEST_CASE("edits stay in place until there is something new to write, and are then set aside") {
  const Course course;
  start(course);
  course.run(R"(cd results && echo mine | tee feedback/bo-notes.txt feedback/.draft-notes >sources/bo/notes
    for file in feedback/bo.txt feedback/bo.html sources/bo/maze.cpp sources/bo/makefile; do
      echo 'See me' >>$file
    done)");
  const auto edited_in = [&](const std::string& folder) {
    return course.run(formatted("cd {} && grep -rl 'See me' feedback sources | sort | xargs", folder)).output;
  };
  CHECK_OMITS(course.grade().output, "edited");
  CHECK(edited_in("results") == "feedback/bo.html feedback/bo.txt sources/bo/makefile sources/bo/maze.cpp\n");

  course.hand_in("bo", solver(9));
  CHECK_SAYS(course.grade().output, "feedback/bo.txt had been edited");
  CHECK_SAYS(course.read("results/feedback/bo.txt"), "100 / 100");
  CHECK(edited_in("results") == "sources/bo/makefile\n");
  CHECK(edited_in("results/edited/*") == "feedback/bo.html feedback/bo.txt sources/bo/maze.cpp\n");
  for (const char* added : {"feedback/bo-notes.txt", "feedback/.draft-notes", "sources/bo/notes"})
    CHECK(course.read(fs::path("results") / added) == "mine\n");
}

// Each way to damage a file, which is then empty, cut short, changed in one bit, noise, or gone.
void for_each_damage(const fs::path& file, const std::function<void()>& check) {
  const std::string whole = read_file(file);
  std::string flipped = whole + (whole.empty() ? "x" : "");
  flipped[flipped.size() / 2] ^= '\x80';
  std::string noise = whole;
  std::ranges::generate(noise, std::minstd_rand(1));
  for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() / 2), flipped, noise}) {
    write_file(file, damaged);
    check();
  }
  remove_tree(file);
  check();
}

TEST_CASE("a damaged report is written again") {
  const Course course;
  start(course);
  for (const char* name : {"feedback/bo.txt", "feedback/bo.html", "staff/bo.html", "sources/bo/maze.cpp"}) {
    INFO(name);
    const fs::path file = course.path() / "results" / name;
    const std::string whole = read_file(file);
    for_each_damage(file, [&] {
      course.grade();
      CHECK(read_if_any(file) == whole);
    });
  }
}

TEST_CASE("damage to any one file of state/ loses no student and changes no grade") {
  const Course course;
  course.hand_in("ada", solver(2));
  write_files(course.path() / "late/cy", solver(3));
  course.write("export.csv", "id,name,quiz,maze\nada,Ada,,\ncy,Cy,,\n");
  REQUIRE(course.grade("--gradebook export.csv --column maze").status == 0);
  REQUIRE(course.run(grade_late).status == 0);
  const std::string grades = course.read("results/grades.csv");
  const auto check_regrade = [&](const std::string& command) {
    CHECK(course.run(command).status == 0);
    CHECK(course.read("results/grades.csv") == grades);
    CHECK(course.read("results/gradebook.csv") == "id,name,quiz,maze\nada,Ada,,40\ncy,Cy,,70\n");
  };
  for (const auto& file : read_folder(course.path() / "results/state")) {
    INFO(file.first);
    for_each_damage(course.path() / "results/state" / file.first, [&] { check_regrade(grade_late); });
  }

  remove_tree(course.path() / "results/state");
  const Ran lost = course.run(grade_late + "--column maze");
  CHECK(lost.status == 3);
  CHECK_SAYS(lost.output, "grade the download that has this student's work again");
  CHECK_SAYS(course.read("results/feedback/ada.txt"), "40 / 100");
  check_regrade("mazegrade grade submissions --suite suite.yaml --out results");
}

// Release 1.0.0 made it, from solver(9), solver(2) and solver(3), with a gradebook and an adjustment.
TEST_CASE("a results folder of release 1.0.0 opens whole, and keeps its edits") {
  const Course course;
  course.run(R"(tar xf "$PROJECT"/tests/classroom/data/results-1.0.0.tar.gz && cd results &&
    echo See me >>feedback/ada.txt && echo '// See me' >>sources/bo/maze.cpp)");
  write_files(course.path() / "late/di", solver(1));
  CHECK(course.run("mazegrade grade late --out results").status == 2);
  CHECK(course.run(grade_late).status == 0);
  CHECK(course.read("results/gradebook.csv") ==
        "id,name,maze\nada,Ada Quill,100\nbo,Bo Reed,40\ncy,Cy Vale,63\ndi,Di Marsh,20\n");
  CHECK_SAYS(course.run("cat results/edited/*/feedback/ada.txt").output, "See me");
  CHECK_SAYS(course.read("results/sources/bo/maze.cpp"), "See me");

  // What bo handed in is not to be had, so that one score cannot follow the suite.
  course.write("suite.yaml", larger_suite);
  CHECK(course.run(grade_late).status == 3);
  CHECK(scores_in(course) == "ada=110/110 bo=/110 cy=72/110 di=25/110");
  CHECK_SAYS(course.read("results/gradebook.csv"), "bo,Bo Reed,\n");

  course.hand_in("bo", solver(2));
  CHECK(course.grade().status == 0);
  CHECK(scores_in(course) == "ada=110/110 bo=50/110 cy=72/110 di=25/110");
  CHECK_SAYS(course.run("cat results/edited/*/sources/bo/maze.cpp").output, "See me");
}

TEST_CASE("the option --only grades those that it names, and never mixes totals") {
  const Course course;
  start(course);
  for (const char* id : {"ada", "bo", "di", "ed"}) course.hand_in(id, solver(1));
  const Ran ran = course.grade("--only bo --only di");
  CHECK(ran.status == 0);
  CHECK_SAYS(ran.output, "1 new submission that --only passed over");
  CHECK(scores_in(course) == "ada=100/100 bo=20/100 di=20/100");
  CHECK(course.grade("--only nobody").status == 2);

  course.write("suite.yaml", tiny_suite + "# changed\n");
  CHECK_SAYS(course.grade("--only bo").output, "ada: was graded before the suite changed");
  course.write("suite.yaml", larger_suite);
  CHECK(course.grade("--only bo").status == 2);
  CHECK(course.grade().status == 0);
  CHECK(scores_in(course) == "ada=25/110 bo=25/110 di=25/110 ed=25/110");
}

TEST_CASE("everyone has one total, and the gradebook waits for a mark by hand") {
  const Course course;
  course.write("suite.yaml", tiny_suite + "run: env ./Maze\nrequirements: [{check: makefile, points: 10}]\n");
  course.write("marks.csv", "id,add\nada,-5\n");
  start(course, "--gradebook export.csv --adjust marks.csv");
  CHECK(scores_in(course) == "ada=95/110 bo=40/110 cy=/110");
  CHECK(course.read("results/gradebook.csv") == course.read("export.csv"));
  CHECK_SAYS(course.read("results/feedback/bo.txt"), "yet to mark makefile by hand");
  CHECK_SAYS(course.read("results/feedback/bo.txt"), "Score: 40 / 110");

  course.write("marks.csv", "id,add\nada,10\nbo,0\n");
  course.grade("--adjust marks.csv");
  CHECK(scores_in(course) == "ada=110/110 bo=40/110 cy=/110");
  CHECK(course.read("results/gradebook.csv") == "id,name,maze\nada,Ada,110\nbo,Bo,40\ncy,Cy,\n");
  CHECK_OMITS(course.read("results/feedback/bo.txt"), "yet to mark");

  course.write("marks.csv", "id,add,comment\nada,5,found a fault in the handout\nbo,11,\n");
  const Ran bonus = course.grade("--adjust marks.csv");
  CHECK_SAYS(bonus.output, "makefile awaits marking by hand for 2 students");
  CHECK_SAYS(bonus.output, "no cell could be filled");
  CHECK(course.read("results/gradebook.csv") == course.read("export.csv"));

  course.write("marks.csv", "id,makefile,percent,add\nada,6,50% off,\nbo,11,,\nbo,,,5\n");
  const Ran marked = course.grade("--adjust marks.csv");
  CHECK(course.read("results/gradebook.csv") == "id,name,maze\nada,Ada,53\nbo,Bo,\ncy,Cy,\n");
  CHECK(course.grades().at("ada").at("makefile") == "6");
  CHECK_OMITS(course.grades().at("ada").at("notes"), "mark makefile");
  CHECK_SAYS(marked.output, "the mark 11 for makefile is not counted");

  course.write("marks.csv", "id,add\nada,9.999\n");
  course.grade("--adjust marks.csv");
  CHECK(course.score("ada") == "109.99");
  CHECK_SAYS(course.read("results/gradebook.csv"), "Ada,109.99");
}

}  // namespace
}  // namespace mazegrade::testing
