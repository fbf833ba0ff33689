// Each promise on each host, in the build and in the run. The same deed succeeds with --no-sandbox.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <array>
#include <functional>

#include "kit/catch.hpp"
#include "sandbox/host.hpp"
#include "support/descriptor.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {
namespace {

void on_each_host(const std::function<void(const Host&, bool in_build)>& test) {
  REQUIRE(!hosts().empty());
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    for (const bool in_build : {false, true}) {
      INFO(kind << (in_build ? ", in the build" : ", in the run"));
      test(host, in_build);
    }
  }
}

void check_refused(
    const Host& host, bool in_build, const std::string& deed,
    const std::function<void()>& check_unharmed = [] {}) {
  INFO(deed);
  host.prepare(deed, in_build);
  CHECK(host.check().output == "refused\n");
  check_unharmed();
  CHECK_SAYS(host.check("--no-sandbox").output, "done\n");
}

bool has_waiting_data(const Descriptor& line) {
  std::array<char, 1> byte{};
  return recv(line.get(), byte.data(), byte.size(), MSG_DONTWAIT) > 0 ||
         Descriptor(accept(line.get(), nullptr, nullptr));
}

std::string state_of(const fs::path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return formatted("{} {} {}.{}", status.st_mode, status.st_size, status.st_mtim.tv_sec,
                   status.st_mtim.tv_nsec);
}

TEST_CASE("each simulated host gets the containment that it is named for") {
  for (const std::string& kind : hosts()) {
    const Ran ran = Host(kind).as_user("mazegrade doctor | grep 'in force'");
    CHECK_SAYS(ran.output, "yes  " + kind);
  }
}

TEST_CASE("a submission reads nothing of the teacher's") {
  on_each_host([](const Host& host, bool in_build) {
    host.write("others/maze.cpp", "another student's");
    host.write("home/notes", "the teacher's");
    for (const char* file : {"course/suite.yaml", "others/maze.cpp", "home/notes"})
      check_refused(host, in_build, "read " + host.place(file));
    host.prepare("getenv TEACHERS_TOKEN", in_build);
    CHECK(host.check().output == "refused\n");
    host.prepare("getenv PATH", in_build);
    CHECK(host.check().output == "done\n");
  });
}

TEST_CASE("a submission changes nothing outside, not even what it may read") {
  on_each_host([](const Host& host, bool in_build) {
    const std::string marker = host.place("open/marker");
    setenv("MAZEGRADE_READABLE", host.place("open").c_str(), 1);
    for (const std::string deed : {"append", "truncate", "open-truncating", "rename", "unlink", "chmod",
                                   "fchmod", "chmod-by-link", "append-by-hard-link", "touch"}) {
      host.run("rm -f open/*; echo marker >open/marker; chmod 644 open/marker");
      const std::string before = state_of(marker);
      check_refused(host, in_build, formatted("{} {}", deed, marker),
                    [&] { CHECK(state_of(marker) == before); });
    }
    check_refused(host, in_build, "create " + host.place("open/new"));
    host.prepare("read " + marker, in_build);
    CHECK(host.check().output == "marker\n\ndone\n");
    unsetenv("MAZEGRADE_READABLE");
  });
}

TEST_CASE("a submission may do as it likes in its own folder, and the next case finds none of it") {
  for (const std::string& kind : hosts()) {
    const Host host(kind);
    for (const char* deed :
         {"create new", "create ../tmp/new", "unlink makefile", "rename makefile", "chmod makefile",
          "truncate makefile", "touch makefile", "chmod-by-link makefile", "mark-stream", "nest 20"}) {
      INFO(kind << ": " << deed);
      host.prepare(deed, false, "", 3);
      CHECK(host.check("--jobs 1").output == "done\n");
    }
  }
}

// Some disks take milliseconds to remove a folder, so there is one case.
TEST_CASE("folders are removed that lie deeper than a path or the open files can reach") {
  for (const std::string& kind : hosts()) {
    INFO(kind);
    const Host host(kind);
    host.prepare("nest 1100", false);
    CHECK(host.check().output == "done\n");
    CHECK(fs::is_empty(host.path() / "scratch"));
  }
}

TEST_CASE("a submission has no network") {
  on_each_host([](const Host& host, bool in_build) {
    for (const auto& [deed, type] : {std::pair{"tcp", SOCK_STREAM}, {"udp", SOCK_DGRAM}}) {
      const Descriptor line(socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
      sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
      socklen_t size = sizeof address;
      REQUIRE(bind(line.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
      getsockname(line.get(), reinterpret_cast<sockaddr*>(&address), &size);
      listen(line.get(), 4);
      check_refused(host, in_build, formatted("{} {}", deed, ntohs(address.sin_port)),
                    [&] { CHECK(!has_waiting_data(line)); });
      CHECK(has_waiting_data(line));
    }
    const Descriptor line(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX, {}};
    host.place(in_build ? "open/build" : "open/run").copy(address.sun_path, sizeof address.sun_path - 1);
    REQUIRE(bind(line.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    fs::permissions(address.sun_path, fs::perms::all);
    check_refused(host, in_build, formatted("unix {}", address.sun_path),
                  [&] { CHECK(!has_waiting_data(line)); });
  });
}

TEST_CASE("a submission cannot signal or trace another process of the same user") {
  on_each_host([](const Host& host, bool in_build) {
    const std::string id(trim(host.as_user("sleep 20 >/dev/null 2>&1 & echo $!").output));
    check_refused(host, in_build, "signal " + id);
    host.prepare("trace " + id, in_build);
    CHECK(host.check().output == "refused\n");
    host.prepare(formatted("read /proc/{}/environ", id), in_build);
    CHECK(host.check().output == "refused\n");
    CHECK_SAYS(host.check("--no-sandbox").output, "done\n");
    CHECK(host.run("kill " + id).status == 0);
    host.prepare("peek-at-parent", false);
    CHECK(host.check().output == "refused\n");
  });
}

TEST_CASE("nothing outlives its case") {
  on_each_host([](const Host& host, bool in_build) {
    const std::string mark = host.place(in_build ? "build-mark" : "run-mark");
    host.prepare("linger " + mark, in_build);
    CHECK(host.check().output == "done\n");
    CHECK(!is_running(mark));
    host.prepare("linger " + mark + "-bare", in_build);
    host.check("--no-sandbox");
    CHECK(is_running(mark + "-bare"));
  });
}

TEST_CASE("nothing outlives the harness, however it ends") {
  on_each_host([](const Host& host, bool in_build) {
    for (const std::string signal : {"INT", "KILL"}) {
      INFO(signal);
      const std::string mark = host.place("mark");
      host.prepare("linger-and-sleep " + mark, in_build, "time: 20s");
      const Ran ran =
          host.as_user(formatted("rm -rf home/cache; mazegrade check student --suite course/suite.yaml & "
                                 "for try in $(seq 500); do [ $(grep -ls \"$PWD/mar[k]\" "
                                 "/proc/[0-9]*/cmdline | wc -l) -ge 2 ] && break; "
                                 "sleep 0.02; done; kill -{} $!; wait $!",
                                 signal));
      CHECK(ran.status == (signal == "INT" ? 130 : 137));
      for (int tries = 0; tries < 250 && is_running(mark); ++tries) usleep(20'000);
      CHECK(!is_running(mark));
      // What a killed harness leaves on disk goes with the next one.
      if (signal == "KILL") host.as_user("mazegrade doctor");
      CHECK(fs::is_empty(host.path() / "scratch"));
    }
  });
}

TEST_CASE("a host that cannot contain is refused, and only --no-sandbox goes on") {
  const Host host("none");
  host.prepare("exit 0", false);
  const Seen refused = host.check();
  CHECK(refused.status == 3);
  CHECK(refused.verdict == "grader-error");
  CHECK_SAYS(refused.message, "to check your own code, --no-sandbox is fine");
  CHECK(host.as_user("mazegrade doctor").status == 3);
  const Ran bare = host.as_user("mazegrade check student --suite course/suite.yaml --no-sandbox");
  CHECK(bare.status == 0);
  CHECK_SAYS(bare.output, "sandbox");
}

TEST_CASE("where only a user id contains, a suite that is open to it is refused") {
  SKIP_UNLESS(geteuid() == 0, "only root can change its user id");
  const Host host("user-id");
  host.prepare("exit 0", false);
  host.run("chmod 755 course; chmod 644 course/suite.yaml");
  const Seen seen = host.check();
  CHECK(seen.status == 3);
  CHECK_SAYS(seen.message, "chmod o-rwx " + host.place("course/suite.yaml"));
}

}  // namespace
}  // namespace mazegrade::testing
