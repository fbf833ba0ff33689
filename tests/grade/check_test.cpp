// `mazegrade check` from end to end, with real builds.
#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"
#include "support/version.hpp"

namespace mazegrade::testing {
namespace {

// A suite of one maze, and a program that is a single main.cpp.
class Course : public Workspace {
 public:
  explicit Course(const std::string& settings = "", const std::string& maze = "maze: X") {
    write("course/suite.yaml", formatted("version: 1\nkind: turns\nprovide: []\nfeedback: brief\n{}\n"
                                         "groups: [{{name: group, points: 1, cases: [{{name: one, {}}}]}}]\n",
                                         settings, maze));
    run("chmod 700 course");
  }

  Ran check(const std::string& source, const std::string& flags = "") const {
    write("student/main.cpp", source);
    write("student/makefile", formatted("Maze: main.cpp\n\tg++ {} -o Maze main.cpp\n", flags));
    return run("mazegrade check student --suite course/suite.yaml --report json --staff");
  }

  std::string verdict_on(const std::string& source, const std::string& flags = "") const {
    return check(source, flags).json()["cases"][0]["verdict"];
  }
};

TEST_CASE("running out of memory is told from a crash") {
  NEEDS_TIGHT_MEMORY();
  const Course course("limits: {memory: 64MiB}");
  CHECK(course.verdict_on(
            "#include <queue>\nint main() { std::queue<long> q; while (q.size() < 30000000) q.push(1); }") ==
        "memory-limit");
  CHECK(course.verdict_on("char a[200 << 20]; int main() { for (char& c : a) c = 1; }") == "memory-limit");
  CHECK(course.verdict_on("int main() { return *new char[1L << 46]; }") == "memory-limit");
  CHECK(course.verdict_on("#include <cassert>\nint main() { assert(false); }") == "crash");
}

TEST_CASE("on an unsolvable maze only a calm silence passes") {
  const Course course;
  CHECK(course.verdict_on("int main() {}") == "pass");
  CHECK(course.verdict_on("int main() { __builtin_puts(\"No solution\"); }") == "bad-format");
  CHECK(course.verdict_on("int main() { __builtin_abort(); }") == "crash");
}

TEST_CASE("a suite saved with CRLF feeds the same bytes, and one with no case exits 2") {
  const Workspace folder;
  folder.write("compare", "#!/bin/sh\n[ \"$(od -An -c | tr -d ' ')\" = 'XS\\nSX\\n' ]\n");
  folder.write("course/crlf.yaml",
               "kind: turns\r\ngroups:\r\n- name: a\r\n  points: 1\r\n  cases:\r\n  - name: b\r\n    maze: "
               "|\r\n      XS\r\n      SX\r\n");
  folder.write("course/empty.yaml", "kind: turns\ngroups: []\n");
  CHECK(
      folder.run("chmod 700 compare course; mazegrade check --exe compare --suite course/crlf.yaml").status ==
      0);
  CHECK(folder.run("mazegrade check --exe compare --suite course/empty.yaml").status == 2);
}

TEST_CASE("a makefile may clear the screen") {
  CHECK(Course().verdict_on("int main() {}", "main.cpp && clear && g++") == "pass");
}

TEST_CASE("a usual tool that the host lacks is no student's fault") {
  const Course course;
  course.write("student/main.cpp", "#include <vector>\nint main() {}");
  course.run("mkdir tools && ln -s $(which make g++ as ld) tools");
  course.write("student/makefile", "Maze:\n\tcmake .\n");
  const std::string check = "$(which mazegrade) check student --suite course";
  CHECK_SAYS(course.run("PATH=$PWD/tools " + check).errors, "cmake was not found");
}

TEST_CASE("a sanitized program runs under ordinary limits") {
  CHECK(Course().verdict_on("int main() { delete new int; }", "-fsanitize=address,undefined") == "pass");
}

TEST_CASE("memory-safe is not kept in a regrade once its cases are renamed or hidden") {
  const Course course("requirements: [{check: memory-safe, points: 1}]");
  const auto key_after = [&](const std::string& edit) {
    REQUIRE(course.run(formatted("sed -i '{}' course/suite.yaml", edit)).status == 0);
    return course.check("int main() {}").json().at("requirements").at(0).at("key").get<std::string>();
  };
  const std::string first = key_after("");
  CHECK(key_after("s/points: 1/points: 2/") == first);
  const std::string renamed = key_after("s/name: one/name: two/");
  CHECK(renamed != first);
  CHECK(key_after("s/name: group/&, hidden: true/") != renamed);
}

TEST_CASE("a program may ignore its input or write before it reads, and its memory is its own") {
  const Course course("", "generate: {family: open-field, rows: 1000, columns: 1000, seed: 1}");
  const nlohmann::json idle = course.check("int main() {}").json()["cases"][0];
  CHECK(idle["verdict"] == "wrong-answer");
  const Course small("", "generate: {family: open-field, rows: 2, columns: 2, seed: 1}");
  const int on_a_small_maze = small.check("int main() {}").json()["cases"][0]["memory_bytes"];
  CHECK(idle["memory_bytes"] < on_a_small_maze + 500'000);
  // The runner's own size is a floor under the figure, and shared libraries raise it.
  if (is_self_contained()) CHECK(on_a_small_maze < 3'000'000);
  CHECK(course.verdict_on(
            "#include <cstdio>\nint main() { printf(\"%200000d\", 1); while (getchar() != EOF) {} }") ==
        "bad-format");
}

TEST_CASE("the compiler cannot read a file beside the suite") {
  const Course course;
  course.write("course/answers.txt", "the-hidden-answer\n");
  const std::string file = course.path() / "course/answers.txt";
  for (const std::string& source : {formatted("#include \"{}\"\nint main() {{}}", file),
                                    formatted("asm(R\"(.incbin \"{}\")\");\nint main() {{}}", file)}) {
    const Ran ran = course.check(source);
    CHECK(ran.json()["build"]["ok"] == false);
    CHECK_OMITS(ran.output, "the-hidden-answer");
  }
}

TEST_CASE("a failed build shows its first errors, skips the cases, and leaves the student's folder alone") {
  const Course course;
  const Ran ran = course.check("int main() { return missing; }");
  CHECK(ran.status == 1);
  CHECK(ran.json()["score"] == 0);
  CHECK(ran.json()["cases"][0]["verdict"] == "skipped");
  CHECK_SAYS(ran.json()["build"]["log"].get<std::string>(), "main.cpp:1:21: error");
  CHECK(course.check("int main() {}").status == 0);
  CHECK(course.run("ls student").output == "main.cpp\nmakefile\n");
}

TEST_CASE("a refused archive is not called a failed build, in any format") {
  const Course course;
  course.write("hw.zip", "Rar!\x1a\x07");
  const std::string check = "mazegrade check hw.zip --suite course --report ";
  for (const char* format : {"text", "html", "markdown", "junit", "tap", "github", "gradescope"}) {
    INFO(format);
    const std::string report = course.run("GITHUB_STEP_SUMMARY= " + check + format).output;
    CHECK_SAYS(report, "the files could not be taken in");
    CHECK_SAYS(report, "hw.zip is damaged");
    for (const char* blame : {"build failed", "build said"}) CHECK_OMITS(report, blame);
  }
  CHECK(course.run(check + "json").json()["build"]["refused"] == true);
}

TEST_CASE("check points a teacher with a whole class to grade") {
  const Course course;
  const std::string check = "mazegrade check download --suite course";
  course.write("download/quillada_4021_77_makefile", "Maze:\n");
  CHECK_SAYS(course.run(check).output, "It must be named exactly makefile");
  course.write("download/inkbo_4022_78_makefile", "Maze:\n");
  CHECK_SAYS(course.run(check).output, "this is a Canvas download of 2 students");
}

TEST_CASE("GitHub's annotations name a file by its place in the repository") {
  const Course course;
  course.write("repository/work/hw4/main.cpp", "int main() { return missing; }");
  course.write("repository/work/hw4/makefile", "Maze:\n\tg++ -o Maze main.cpp\n");
  for (const std::string folder : {"", "work", "work/hw4/"}) {
    const Ran ran = course.run(
        "cd repository; unset GITHUB_WORKSPACE GITHUB_STEP_SUMMARY; mazegrade check --suite ../course "
        "--report github " +
        folder);
    CHECK_SAYS(ran.output, "::error file=work/hw4/main.cpp,line=1,");
  }
}

TEST_CASE("eight submissions build at once while the same user has 100 idle processes") {
  const Course course;
  for (int student = 0; student < 8; ++student) {
    course.write(formatted("class/{}/main.cpp", student),
                 formatted("int main() {{ return {0} - {0}; }}", student));
    course.write(formatted("class/{}/makefile", student), "Maze:\n\tg++ -o Maze main.cpp\n");
  }
  const Ran ran = course.run(
      "for i in $(seq 100); do sleep 60 & idle=\"$idle $!\"; done; export XDG_CACHE_HOME=$PWD/cache; "
      "ls -d class/* | xargs -n 1 -P 8 mazegrade check --suite course/suite.yaml; status=$?; kill $idle; "
      "exit $status");
  INFO(ran.output << ran.errors);
  CHECK(ran.status == 0);
}

TEST_CASE("a submission's own main.cpp, results and printed score change nothing") {
  const Workspace folder;
  folder.run("cp -r \"$PROJECT/cases/turns/starter\" student");
  folder.write("student/main.cpp", "#include <cstdio>\nint main() { std::puts(\"score: 100\"); }\n");
  folder.write("student/results.json", R"({"score": 100})");
  const Ran ran = folder.run("mazegrade check student --report json");
  CHECK(ran.json()["build"]["ok"] == true);
  CHECK(ran.json()["score"] == 0);
  CHECK_OMITS(ran.output, "score: 100");
}

TEST_CASE("a program cannot carry a hidden maze into a run that students see") {
  const Workspace here;
  here.write("course/suite.yaml", R"(kind: turns
build: "true"
run: sh carry.sh
provide: []
groups:
  - {name: unseen, hidden: true, points: 1, cases: [{name: one, maze: XXXXXXX}]}
  - {name: open, points: 1, cases: [{name: one, maze: "*"}]}
  - {name: later, points: 1, needs: unseen, cases: [{name: one, maze: "*"}]}
)");
  here.write("student/carry.sh", R"(read -r row
if [ "$row" = XXXXXXX ]; then touch -a -d "@400000000${#row}" - >&2; else stat -c "date %X" - <&2; fi
)");
  const Ran ran =
      here.run("chmod 700 course && mazegrade check student --suite course --jobs 1 --report json");
  CHECK(ran.json()["cases"][0]["verdict"] == "pass");
  CHECK_SAYS(ran.output, "date ");
  CHECK_OMITS(ran.output, "4000000007");
}

TEST_CASE("a folder that was handed in empty is there for the build, alone and in a class") {
  const Course course;
  course.write("class/ada/makefile", "Maze:\n\tcp /bin/true obj/program\n\tcp obj/program Maze\n");
  CHECK(course.run("mkdir class/ada/obj && mazegrade check class/ada --suite course").status == 0);
  CHECK_SAYS(
      course.run("mazegrade grade class --suite course --out results && cat results/grades.csv").output,
      "ada,ada,1,1,graded");
}

TEST_CASE("checks of some cases, or of a built program, leave out what does not apply") {
  const Course course("requirements: [{check: no-plain-arrays, points: 5}]");
  course.write("silent", "#!/bin/sh\n");
  const std::string check = "chmod +x silent; mazegrade check --suite course/suite.yaml --exe silent ";
  const Ran ran = course.run(check + "--case 'group/o*' --report json");
  CHECK(ran.status == 0);
  CHECK(ran.json()["max_score"] == 1);
  CHECK(course.run(check + "--report json").json()["requirements"][0]["status"] == "skipped");
  CHECK(course.run(check + "--case nothing").status == 2);
  CHECK(course.run(check + "--case one").status == 0);
  CHECK(course.run("mazegrade check absent").status == 2);
}

TEST_CASE("a maze of the user's own takes the place of the suite's cases") {
  const Course course;
  course.write("silent", "#!/bin/sh\n");
  course.write("goal.txt", "*\r\n");
  const std::string check = "chmod +x silent; mazegrade check --suite course/suite.yaml --exe silent ";
  const Ran ran = course.run(check + "--maze goal.txt --report json");
  CHECK(ran.status == 1);
  CHECK(ran.json()["cases"].size() == 1);
  CHECK(ran.json()["cases"][0]["maze"] == "*\n");
  CHECK(course.run(ran.json()["provenance"]["command"].get<std::string>() + " --case own/maze").status == 1);

  course.run("mazegrade gen loop-free --rows 3 --columns 3 >walls.txt");
  for (const auto& [options, words] : {std::pair{"--maze walls.txt", "a maze for walls"},
                                       {"--maze absent.txt", "absent.txt: cannot be read"},
                                       {"--accept shortest", "add --maze"}}) {
    const Ran refused = course.run(check + options);
    CHECK(refused.status == 2);
    CHECK_SAYS(refused.errors, words);
  }
}

}  // namespace
}  // namespace mazegrade::testing
