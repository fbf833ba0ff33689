// on_host KIND COMMAND... runs a command as on a host where that kind of containment is the only one to be
// had. Root becomes a plain user, but for user-id or where STAY_ROOT is set.
#include <grp.h>
#include <seccomp.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string_view>

int main(int count, char** arguments) {
  if (count < 3) return 125;
  const std::string_view kind = arguments[1];
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  if (kind != "namespaces") seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(unshare), 0);
  if (kind != "landlock") {
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), seccomp_syscall_resolve_name("landlock_create_ruleset"),
                     0);
  }
  constexpr uid_t nobody = 65534;
  const bool keeps_user = kind == "user-id" || std::getenv("STAY_ROOT") != nullptr || geteuid() != 0;
  if (seccomp_load(filter) == 0 &&
      (keeps_user || (setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0))) {
    execvp(arguments[2], arguments + 2);
  }
  std::perror("on_host");
  return 125;
}
