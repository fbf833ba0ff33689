#include "sandbox/host.hpp"

#include <nlohmann/json.hpp>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {

std::vector<std::string> hosts() {
  static const std::vector<std::string> usable = [] {
    std::vector<std::string> found;
    const Host host("namespaces");
    // The kernel is asked through other programs than ours, so that no fault of ours can skip a test.
    if (host.as_user("unshare --map-root-user --mount --pid --fork --mount-proc true").status == 0)
      found.emplace_back("namespaces");
    if (host.run("perl -e 'exit(syscall(444, 0, 0, 1) < 2)'").status == 0) found.emplace_back("landlock");
    if (geteuid() == 0) found.emplace_back("user-id");
    return found;
  }();
  return usable;
}

Host::Host(std::string kind) : kind_(std::move(kind)) {
  run("mkdir bin scratch home course others open; chmod 755 . bin scratch open; chmod 700 home course "
      "others");
  // Were we to copy them, another thread's child could keep them open for writing, and so from running.
  run(formatted("install -m 755 {0}/bin/mazegrade {0}/tests/misbehave {0}/tests/on_host bin",
                shell_word(build_folder().native())));
}

Ran Host::as_user(const std::string& command) const { return as(kind_ == "user-id", command); }

Ran Host::as_root(const std::string& command) const { return as(true, command); }

Ran Host::as(bool root, const std::string& command) const {
  const std::string prefix = root ? "chown -Rh 0:0 . && STAY_ROOT= " : "chown -Rh 65534:65534 . && ";
  return run(
      formatted("{}PATH=$PWD/bin:$PATH HOME=$PWD/home XDG_CACHE_HOME=$PWD/home/cache TMPDIR=$PWD/scratch "
                "TEACHERS_TOKEN=secret on_host {} sh -c {}",
                geteuid() == 0 ? prefix : "", kind_, shell_word(command)));
}

void Host::prepare(const std::string& deed, bool in_build, const std::string& limits, int cases) const {
  const std::string command = formatted("{} {}", place("bin/misbehave"), deed);
  std::string suite = formatted("version: 1\nkind: turns\nfeedback: brief\nlimits: {{{}}}\nrun: {}\n", limits,
                                in_build ? place("bin/misbehave") + " exit 0" : command);
  suite += "groups:\n  - name: group\n    points: 1\n    cases:\n";
  for (int index = 0; index < cases; ++index)
    suite += formatted("      - {{name: case-{}, maze: X}}\n", index);
  write("course/suite.yaml", suite);
  write("student/makefile", formatted("all:\n\t@{}\n", in_build ? command : "true"));
}

Seen Host::check(const std::string& options) const {
  // With no cache, each build really runs.
  const Ran ran = as_user(
      "rm -rf home/cache; ulimit -n 1024; mazegrade check student --suite course/suite.yaml --report json " +
      options);
  const nlohmann::json report = ran.json();
  const nlohmann::json& last = report["cases"].back();
  return {ran.status, last["verdict"], last["message"].get<std::string>() + ran.errors,
          report["build"]["log"].get<std::string>() + last.value("output", "")};
}

bool is_running(const std::string& mark) {
  for (const auto& entry : fs::directory_iterator("/proc")) {
    try {
      if (contains(read_file(entry.path() / "cmdline"), mark)) return true;
    } catch (const InputError&) {
      continue;  // It is no process, or has ended.
    }
  }
  return false;
}

}  // namespace mazegrade::testing
