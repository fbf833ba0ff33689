// The kits and the installation, used as teachers, students and Gradescope use them.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "kit/catch.hpp"
#include "kit/workspace.hpp"
#include "support/format.hpp"
#include "support/version.hpp"

namespace mazegrade::testing {
namespace {

constexpr std::string_view suite = R"(version: 1
kind: turns
secret: swordfish
groups:
  - name: open
    points: 40
    cases:
      - {name: handout, file: handout.txt}
      - {name: lone-goal, maze: "*"}
  - name: unseen
    points: 60
    hidden: true
    cases:
      - {name: twice, file: twice.txt}
)";

struct Course : Workspace {
  Course() {
    write("course/suite.yaml", suite);
    write("course/handout.txt", "LSUR\n?RXR\nLS*U\nL?RR\n");
    write("course/twice.txt", "URXXXXXX\nX*XXXXXX\nXXXXXXXX\n");
  }

  void require(const std::string& command) const {
    const Ran ran = run("set -e\n" + command);
    INFO(command << '\n' << ran.output << ran.errors);
    REQUIRE(ran.status == 0);
  }

  // The course's own files are gone by the time that a kit is used.
  void pack_for_student() const {
    require("mazegrade pack student --suite course --out 'my kit'; rm -r course");
  }

  void pack_for_gradescope(const std::string& submission) const {
    require(formatted(R"(mazegrade pack gradescope --suite course --out autograder.zip
      rm -r course
      mkdir -p autograder/results
      unzip -q autograder.zip -d autograder/source
      cp autograder/source/run_autograder autograder
      cp -r "$PROJECT"/{} autograder/submission)",
                      submission));
  }

  nlohmann::json results() const { return nlohmann::json::parse(read("autograder/results/results.json")); }
};

}  // namespace

TEST_CASE("a student kit grades the public part with one command, and holds nothing secret") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Course here;
  here.pack_for_student();
  CHECK(here.run("grep -rlE 'swordfish|URXXXXXX|heading_before_' 'my kit'").output.empty());
  CHECK(here.run("'my kit'/mazegrade init solved --kind labyrinth").status == 2);
  CHECK(here.run("grep -rlIE 'unseen|twice|@[A-Z]+@' 'my kit'").output.empty());
  here.require(
      "cd 'my kit'; ls README.md main.cpp .devcontainer/devcontainer.json .github/workflows/*.yml "
      ".gitlab-ci.yml");

  const Ran starter = here.run("'my kit'/check --verbose");
  CHECK(starter.status == 1);
  CHECK_SAYS(starter.output, "./check --case open/handout");
  CHECK(here.run("cd 'my kit' && ./check --case open/handout").status == 1);

  // As a download may leave it, with nothing executable.
  here.require("cd 'my kit'; cp \"$PROJECT\"/reference/turns/* .; chmod -x check mazegrade");
  const auto report = here.run("cd 'my kit' && sh check --report json").json();
  CHECK(report["score"] == 40);
  CHECK(report["max_score"] == 40);
  CHECK(report["repairs"].empty());
}

TEST_CASE("the starter files of the built-in suites build with no warning, and earn nothing") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const std::string kind = GENERATE("turns", "walls");
  const Workspace here;
  const Ran packed =
      here.run(formatted("mazegrade pack student --suite {} --out kit >&2 && kit/check --report json", kind));
  CHECK_SAYS(packed.errors, "mazegrade init");
  const auto report = packed.json();
  CHECK(report["build"]["ok"] == true);
  CHECK_OMITS(report["build"]["log"].get<std::string>(), "warning");
  CHECK(report["score"] == 0);
  CHECK(here.run("cd kit && make -s && make -s clean && ls").output ==
        here.run("ls kit | grep -vE '^Maze$|[.]o$'").output);
}

TEST_CASE("on a Mac, check says that it needs Docker, and then runs itself in a container") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Course here;
  here.pack_for_student();
  here.write("mac/uname", "#!/bin/sh\necho Darwin\n");
  here.require(
      "chmod +x mac/uname; for tool in dirname cat cksum cut; do ln -s \"$(command -v $tool)\" mac; done");
  const auto check = [&] {
    return here.run("TOP=$PWD LINUX_PATH=$PATH PATH=$PWD/mac 'my kit'/check --case 'open/h*' --report json");
  };
  CHECK(check().status == 3);
  CHECK_SAYS(check().errors, "Install Docker Desktop");

  // This Docker has no containers: it runs the command on this host.
  here.write("mac/docker", R"(#!/bin/sh
PATH=$LINUX_PATH
echo "$*" >>"$TOP/calls"
case $1 in
  info) test -e "$TOP/started" ;;
  image) test -e "$TOP/built" ;;
  build) touch "$TOP/built" ;;
  run) while [ "$1" != sh ]; do shift; done; exec "$@" ;;
esac
)");
  here.require("chmod +x mac/docker");
  CHECK_SAYS(check().errors, "Start Docker Desktop");
  here.write("started", "");
  CHECK_SAYS(check().errors, "This is done once");
  const Ran again = check();
  CHECK(again.status == 1);
  CHECK(again.errors.empty());
  CHECK(again.json().at("cases").size() == 1);
  CHECK_SAYS(here.read("calls"),
             formatted("--volume {0}:{0} --workdir {0} mazegrade-kit:", (here.path() / "my kit").native()));
}

TEST_CASE("a kit follows the course's own files and language") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Course here;
  here.write("course/Driver.java", "class Driver {}\n");
  here.write("course/suite.yaml",
             std::string(suite) + "build: javac *.java\nrun: java Driver\nprovide: Driver.java\n");
  here.pack_for_student();
  CHECK(here.read("my kit/Driver.java") == "class Driver {}\n");
  CHECK_SAYS(here.read("my kit/setup.sh"), "default-jdk-headless");
  CHECK_OMITS(here.run("ls 'my kit'").output, ".cpp");
}

TEST_CASE("what a kit runs needs no glibc newer than Debian 11's") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Ran needs = Workspace().run("cd " + shell_word(build_folder().native()) + R"( &&
    objdump -p bin/mazegrade harness/inspector/inspector | grep -oE 'GLIBC(XX)?_[0-9.]+' | sort -V | tail -n 1)");
  REQUIRE(needs.output.starts_with("GLIBC_2."));
  CHECK(std::stoi(needs.output.substr(needs.output.find('.') + 1)) <= 31);
}

TEST_CASE("pack refuses, and harms nothing") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Course here;
  here.write("course/check", "");
  here.write("course/clash.yaml", std::string(suite) + "provide: check\n");
  const std::string before = here.run("ls -lR").output;
  for (const auto& [arguments, cause] : {std::pair{"moodle --out kit", "no kit \"moodle\""},
                                         {"student --out course", "is there already"},
                                         {"student --out ''", "--out"},
                                         {"student --out kit --suite absent.yaml", "no such suite"},
                                         {"student --out kit --suite course/clash.yaml", "provides check"},
                                         {"gradescope --out course/suite.yaml", "cannot be a zip"}}) {
    const Ran ran = here.run(std::string("mazegrade pack ") + arguments);
    CHECK(ran.status == 2);
    CHECK_SAYS(ran.errors, cause);
  }
  CHECK(here.run("ls -lR").output == before);
}

TEST_CASE("the Gradescope kit grades the whole suite") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Course here;
  SECTION("a right submission") {
    here.pack_for_gradescope("reference/turns");
    here.require("autograder/run_autograder");
    CHECK(here.results().at("score") == 100);
    CHECK(here.run("stat -c %a autograder.zip autograder/source autograder/results").output ==
          "600\n700\n700\n");
  }
  SECTION("a wrong one, whose hidden mazes only staff are shown") {
    here.pack_for_gradescope("tests/submissions/turns/wrong-answer/one-flag-per-cell");
    here.require("autograder/run_autograder >stdout");
    CHECK_SAYS(here.read("stdout"), "./check --staff --case");
    CHECK_OMITS(here.results().dump(), "--staff");
    CHECK(here.results().at("stdout_visibility") == "hidden");
    for (const auto& test : here.results()["tests"].get<std::vector<nlohmann::json>>())
      CHECK(test.at("visibility") == "visible");
    CHECK(here.results().at("score") == 20);  // It passes only lone-goal.
    CHECK_OMITS(here.results().dump(), "URXXXXXX");
  }
  SECTION("a meddling one, which gets nowhere") {
    here.pack_for_gradescope("tests/submissions/meddling");
    here.require(R"(cd autograder; printf '%s\n' "$PWD"/source/suite "$PWD"/results >submission/targets)");
    // Only root can play Gradescope's host, where nothing but file permissions keeps the student out.
    const std::string host =
        geteuid() == 0 ? shell_word(build_folder().native()) + "/tests/on_host user-id" : "";
    here.require("chmod 755 . && " + host + " autograder/run_autograder");
    CHECK(here.results().at("score") == 0);
    CHECK_OMITS(here.results().dump(), "meddling worked");
    CHECK(here.run("find autograder -name planted").output.empty());

    // With no sandbox, the same submission does both.
    const Ran bare =
        here.run("cd autograder && mazegrade check submission --suite source/suite --no-sandbox --verbose");
    CHECK_SAYS(bare.output, "meddling worked");
    CHECK(fs::exists(here.path() / "autograder/results/planted"));
  }
}

TEST_CASE("the Gradescope kit says so in its results when it cannot finish") {
  NEEDS(is_self_contained(), "a static build, to pack kits");
  const Course here;
  here.pack_for_gradescope("reference/turns");
  SECTION("killed during the build") {
    here.write("autograder/submission/makefile", "Maze:\n\tsleep 20\n");
    here.run(R"(autograder/run_autograder &
      for try in $(seq 200); do grep -q mazegrade /proc/$!/comm && break; sleep 0.05; done
      kill -KILL $! && wait)");
    CHECK_SAYS(here.results().at("output").get<std::string>(), "no grade yet");
    CHECK_FALSE(here.results().contains("score"));
  }
  SECTION("with a tool missing") {
    here.require("echo 'build: no-such-tool' >>autograder/source/suite/suite.yaml");
    CHECK(here.run("autograder/run_autograder").status == 3);
    CHECK_SAYS(here.results().dump(), "no-such-tool");
    CHECK_FALSE(here.results().contains("score"));
  }
}

TEST_CASE("an installed copy grades, and its man page and completion know every option") {
  const Course here;
  here.require(formatted("{} --install {} --prefix \"$PWD\"/usr", shell_word(CMAKE_COMMAND),
                         shell_word(build_folder().native())));
  here.require("usr/bin/mazegrade check \"$PROJECT\"/reference/turns --suite course");

  const Ran page = here.run("zcat usr/share/man/man1/mazegrade.1.gz | groff -man -ww -Tascii -P-cbou -rHY=0");
  CHECK(page.errors.empty());
  const auto complete = [&](const std::string& words) {
    return here
        .run(formatted(R"(bash -c 'source usr/share/bash-completion/completions/mazegrade
      COMP_WORDS=(mazegrade {}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _mazegrade; echo " ${{COMPREPLY[*]}} "')",
                       words))
        .output;
  };
  for (const std::string command :
       {"check", "judge", "gen", "hunt", "audit", "grade", "init", "pack", "doctor"}) {
    CHECK_SAYS(page.output, "mazegrade " + command);
    CHECK_SAYS(complete("\"\""), ' ' + command + ' ');
    const Ran help = here.run("mazegrade " + command + " --help | grep -oE '^ +--[a-z-]+'");
    CHECK_FALSE(help.output.empty());
    for (const std::string_view line : lines_of(help.output)) {
      CHECK_SAYS(page.output, trim(line));
      CHECK_SAYS(complete(command + " -"), formatted(" {} ", trim(line)));
    }
  }
  CHECK(complete("pack gr") == " gradescope \n");
  CHECK(complete("check --suite w") == " walls \n");
  CHECK(complete("check --report jso") == " json \n");
  CHECK(complete("check hand") == "  \n");
}

TEST_CASE("the Debian package holds the program, and asks for the tools that it drives") {
  const Course here;
  here.require(formatted("{} --config {}/CPackConfig.cmake -B .", shell_word(CPACK_COMMAND),
                         shell_word(build_folder().native())));
  CHECK_SAYS(here.run("dpkg-deb --field mazegrade_*.deb Depends").output, "g++, make");
  here.require("dpkg-deb --extract mazegrade_*.deb root; root/usr/bin/mazegrade --version");
}

}  // namespace mazegrade::testing
