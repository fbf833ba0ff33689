#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>

#include "sandbox/runner/contain.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace mazegrade {
namespace {

constexpr std::uint64_t all_of_abi_2 = (1 << 14) - 1;
constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

void allow(const Descriptor& ruleset, const std::string& path, std::uint64_t rights) {
  const Descriptor target(open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
  struct stat status {};
  if (fstat(target.get(), &status) < 0 || S_ISLNK(status.st_mode)) return;
  if (!S_ISDIR(status.st_mode)) rights &= ~LANDLOCK_ACCESS_FS_READ_DIR;
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = target.get()};
  checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "allow " + path);
}

}  // namespace

void enter_landlock(const Reach& reach) {
  const std::uint64_t handled = all_of_abi_2;
  const Descriptor ruleset(static_cast<int>(
      checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "use Landlock ABI 2")));
  for (const std::string& path : reach.readable) allow(ruleset, path, reading);
  allow(ruleset, reach.sandbox / input_folder.name, reading);
  for (const SandboxFolder& folder : writable_folders)
    allow(ruleset, reach.sandbox / folder.name, all_of_abi_2);
  for (const char* device : harmless_devices) {
    allow(ruleset, device, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  }
  // Sanitizers and the JVM read /proc/self. Landlock closes other processes' memory, files and environment.
  allow(ruleset, "/proc", reading);
  checked(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "enter Landlock");
}

}  // namespace mazegrade
