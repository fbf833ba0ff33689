#include <fcntl.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox/runner/contain.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

bool may(const fs::path& path, int access) {
  return faccessat(AT_FDCWD, path.c_str(), access, AT_EACCESS) == 0;
}

bool is_open(const fs::path& secret) {
  std::error_code unreachable;
  return may(secret, R_OK) || may(secret, W_OK) ||
         (fs::is_directory(secret, unreachable) && may(secret, X_OK));
}

}  // namespace

void act_as_user(uid_t user, const std::vector<std::string>& secrets) {
  checked(setgroups(0, nullptr), "drop root's groups");
  checked(setresgid(user, user, user), "change the group id");
  checked(seteuid(user), "change the user id");
  umask(077);  // Other sandboxes share /tmp with this one.
  std::vector<std::string> open_secrets;
  for (const std::string& secret : secrets) {
    if (is_open(secret)) open_secrets.push_back(shell_word(secret));
  }
  if (open_secrets.empty()) return;
  throw HostError(
      formatted("submissions could read what is open to other users; close it with: chmod o-rwx {}",
                join(open_secrets, " ")));
}

}  // namespace mazegrade
