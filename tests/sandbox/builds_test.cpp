// What works by hand works under each kind of containment, or else the host is blamed.
#include <algorithm>

#include "kit/catch.hpp"
#include "sandbox/host.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

// The one maze has no solution, so a program passes by printing nothing and exiting with 0.
void write_project(const Host& host, const std::string& makefile) {
  host.write("course/suite.yaml",
             "version: 1\nkind: turns\nfeedback: brief\nprovide: []\n"
             "groups: [{name: group, points: 1, cases: [{name: a, maze: X}, {name: b, maze: X}]}]\n");
  host.write("student/makefile", makefile);
}

// For a file in the host's /tmp, which no other run of the tests may want.
std::string own_name(const std::string& start) { return formatted("{}-{}", start, getpid()); }

constexpr const char* write_program = "printf '#!/bin/sh\\n' >Maze; chmod +x Maze";

TEST_CASE("ordinary build tools work") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    write_project(host, formatted(R"(MAKEFLAGS += -j2 --output-sync
Maze: copies archives temporaries
	{0}
copies:
	mkdir -p a/b && echo 1 >a/b/file && ln -s b/file a/link && ln a/b/file a/hard
	cp -a a c && cp -p a/b/file d && install -D -m 755 d e/f && mv c g && touch -r d g/link
	mkfifo pipe && truncate -s 10 d && sed -i s/1/2/ a/hard && sync d
archives: copies
	tar czf a.tgz --owner 1234 --group 1234 a && mkdir h && tar xpf a.tgz -C h && cmp h/a/link a/b/file
	ar rcs lib.a d && nice timeout 20 setsid -w true && flock d true
temporaries:
	file=$$(mktemp) && echo 1 >$$file && rm $$file && rmdir $$(mktemp -d)
	mkdir /tmp/{1} /var/tmp/{1} && echo 1 >/tmp/{1}/file && cp -a /tmp/{1}/file /var/tmp/{1}
)",
                                  write_program, "build-of-" + kind));
    const Seen seen = host.check();
    INFO(kind << ": " << seen.message << seen.output);
    CHECK(seen.verdict == "pass");
    CHECK(!fs::exists("/tmp/build-of-" + kind));
    CHECK(!fs::exists("/var/tmp/build-of-" + kind));
    if (geteuid() != 0) continue;
    // Tools do more for root, such as setting owners.
    CHECK(host.as_root("mazegrade check student --suite course/suite.yaml").status == 0);
  }
}

TEST_CASE("the paths that a build puts into its program hold at each run, from the cache too") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    write_project(host, R"(Maze:
	mkdir real && ln -s $(CURDIR)/real lib
	$(CXX) -shared -fPIC -o real/libpart.so.1 part.cpp && ln -s libpart.so.1 real/libpart.so
	$(CXX) -DDATA='"$(CURDIR)/data"' -o real/Maze main.cpp -Llib -lpart -Wl,-rpath,$(CURDIR)/lib
	ln -s $(abspath real/Maze) Maze
)");
    host.write("student/data", "");
    host.write("student/part.cpp", "int part() { return 0; }");
    host.write("student/main.cpp",
               "#include <unistd.h>\nint part();\n"
               "int main() { char path[] = DATA; return chdir(\"/\") || unlink(path) || part(); }");
    for (const char* time : {"built", "cached"}) {
      const Ran ran = host.as_user("mazegrade check student --suite course/suite.yaml --jobs 2");
      INFO(kind << ", " << time << ": " << ran.output << ran.errors);
      CHECK(ran.status == 0);
      CHECK(fs::is_empty(host.path() / "scratch"));
    }
  }
}

TEST_CASE("containment with no /tmp to give is to blame for that, and for nothing else") {
  for (const std::string& kind : hosts()) {
    INFO(kind);
    const Host host(kind);
    const std::string file = own_name(kind);
    const int status = kind == "landlock" ? 3 : 0;
    write_project(host, formatted("T = tmp\nMaze:\n\techo >/$T/{}\n\t{}\n", file, write_program));
    const Seen built = host.check();
    CHECK(built.status == status);
    if (status != 0) CHECK_SAYS(built.message, "user namespaces");
    write_project(host, formatted("Maze:\n\techo >/tmp/{}\n\techo /tmp/x: Permission denied; false\n", file));
    CHECK(host.check().status == 1);
    host.prepare("create", false, "", 2);
    host.write("course/suite.yaml",
               host.read("course/suite.yaml") + formatted("    arguments: /tmp/{}\n", file));
    const Seen ran = host.check();
    CHECK((status == 0 ? ran.output == "done\n" : ran.status == 3));
    CHECK(!fs::exists("/tmp/" + file));
  }
}

TEST_CASE("what a build leaves in /tmp is there for its program") {
  for (const std::string& kind : hosts()) {
    INFO(kind);
    const Host host(kind);
    write_project(host, formatted("Maze:\n\tinstall -D /bin/true /tmp/{0}/a && cp /bin/true /var/tmp/{0}\n"
                                  "\tprintf '#!/bin/sh\\n/tmp/{0}/a && /var/tmp/{0}' >Maze; chmod +x Maze\n",
                                  "left-by-" + kind));
    CHECK(host.check().verdict == "pass");
  }
}

TEST_CASE("the suite's commands have their sandbox's /tmp") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    write_project(host, "");
    host.write(
        "course/suite.yaml",
        host.read("course/suite.yaml") +
            formatted("build: touch /tmp/{0} && mkdir /var/tmp/{0}\nrun: rm /tmp/{0} && rmdir /var/tmp/{0}\n",
                      own_name(kind)));
    const Seen seen = host.check("--jobs 2");
    INFO(kind << ": " << seen.message << seen.output);
    CHECK(seen.status == 0);
  }
}

TEST_CASE("programs that share the host's /tmp never meet there, though two graders run") {
  SKIP_UNLESS(geteuid() == 0, "only root can give a sandbox a user id");
  NEEDS_PROGRAM("python3");
  const std::string name = own_name("shared");
  const auto [path, arguments] = GENERATE_COPY(table<std::string, std::string>(
      {{formatted("os.path.join(os.sep, 'tmp', '{}')", name), "unused"}, {"sys.argv[1]", "/tmp/" + name}}));
  const Host host("user-id");
  host.write("student/solve.py", formatted("import os, sys, time\nos.mkdir({})\ntime.sleep(0.3)\n", path));
  host.write("course/suite.yaml",
             formatted("kind: turns\nfeedback: brief\nprovide: []\nbuild: 'true'\nrun: python3 solve.py\n"
                       "groups: [{{name: group, points: 1, arguments: '{}', "
                       "cases: [{{name: a, maze: X}}, {{name: b, maze: XX}}]}}]\n",
                       arguments));
  const Ran ran = host.as_user(
      "echo student student | xargs -n 1 -P 2 mazegrade check --suite course/suite.yaml --jobs 2");
  INFO(path << ": " << ran.output << ran.errors);
  CHECK(ran.status == 0);
  CHECK(!fs::exists("/tmp/" + name));
}

TEST_CASE("a Java program's temporary files are its own") {
  NEEDS_PROGRAM("javac");
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    host.write("course/suite.yaml",
               "kind: turns\nlanguage: java\nfeedback: brief\nprovide: []\n"
               "groups: [{name: group, points: 1, cases: [{name: a, maze: X}]}]\n");
    host.write(
        "student/Main.java",
        "class Main { public static void main(String[] arguments) throws Exception {"
        "java.io.File.createTempFile(\"maze\", null); java.nio.file.Files.createTempDirectory(null); } }");
    const Seen seen = host.check();
    INFO(kind << ": " << seen.message << seen.output);
    CHECK(seen.verdict == "pass");
  }
}

TEST_CASE("a program that names a file in /tmp gets the verdict that it earns") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    const auto check = [&](const std::string& body) {
      write_project(host, "Maze: Maze.cpp\n");
      host.write(
          "student/Maze.cpp",
          formatted("#include <stdio.h>\n#include <unistd.h>\n"
                    "#define A \"/tmp/named-{0}\"\n#define B \"/var/tmp/named-{0}\"\nint main() {{ {1} }}",
                    getpid(), body));
      return host.check().verdict;
    };
    INFO(kind);
    CHECK(check(R"(fopen(A, "w"); puts("wrong");)") == "bad-format");
    CHECK(check(R"(fclose(fopen(A, "w")); fclose(fopen(B, "w")); return unlink(A) || unlink(B);)") == "pass");
    CHECK(check(R"(return chdir("/") || !fopen(A, "w");)") == (kind == "landlock" ? "grader-error" : "pass"));
  }
}

TEST_CASE("a large program is graded, and one past our limit is a grader error") {
  const Host host(hosts().at(0));
  const auto check = [&](const std::string& spec) {
    write_project(host, formatted("Maze:\n\t{}\n", spec));
    return host.check();
  };
  CHECK(check("cp /bin/true Maze; truncate -s 80M Maze").verdict == "pass");
  const Seen seen = check("echo 'int table[80000000]{1}; int main() {}' | $(CXX) -x c++ -o Maze -");
  CHECK(seen.verdict == "grader-error");
  CHECK_SAYS(seen.message, "limit of 256 MiB");
  CHECK(check("for f in a b Maze; do cp /bin/true $$f; done; truncate -s 130M a b; truncate -s 255M Maze")
            .status == 3);
  CHECK(check("echo File too large; false").status == 1);
  CHECK(check("truncate -s 256M log; exec cat /bin/true >>log").status == 1);
}

TEST_CASE("emptying TMPDIR during a build or a case is a grader error") {
  for (const std::string& kind : hosts()) {
    for (const bool in_build : {false, true}) {
      INFO(kind << (in_build ? ", in the build" : ", in the run"));
      const Host host(kind);
      host.prepare("outlast started", in_build, "time: 20s");
      host.run(
          "(for try in $(seq 1000); do [ -e scratch/*/*/work/started ] && break; sleep 0.02; done; "
          "find scratch -type f -delete) >/dev/null 2>&1 &");
      const Seen seen = host.check();
      CHECK(seen.verdict == "grader-error");
      CHECK_SAYS(seen.message, "something removed files");
    }
  }
}

TEST_CASE("a full disk is a grader error") {
  SKIP_UNLESS(hosts().at(0) == "namespaces", "a small disk is mounted in a namespace");
  const Host host("namespaces");
  for (const char* spec : {"head -c 8M /dev/zero >big", "head -c 8M /dev/zero >big || { rm big; false; }"}) {
    write_project(host, formatted("Maze:\n\t{}\n", spec));
    const Ran ran = host.as_user(
        "unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=4M small scratch && "
        "mazegrade check student --suite course/suite.yaml'");
    CHECK(ran.status == 3);
    CHECK_SAYS(ran.errors, "set TMPDIR to another disk");
  }
}

TEST_CASE("a job that is run as Autolab's Tango runs it is graded") {
  SKIP_UNLESS(std::ranges::count(hosts(), "landlock") > 0, "it needs Landlock");
  const Host host("landlock");
  write_project(host, "Maze:\n\techo 'int main() {}' | $(CXX) -x c++ -o Maze -\n");
  // It has no home and no TMPDIR, and its files are bounded.
  const Ran ran = host.as_user(
      "tar cf handin.tar -C student . && env -u XDG_CACHE_HOME -u TMPDIR HOME=/nonexistent "
      "prlimit --fsize=104857600 mazegrade check handin.tar --suite course/suite.yaml --jobs 2 --report "
      "autolab");
  INFO(ran.output << ran.errors);
  CHECK(ran.output.ends_with("\n{\"scores\":{\"group\":1.0}}\n"));
}

}  // namespace
}  // namespace mazegrade::testing
