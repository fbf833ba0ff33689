#include "sandbox/spare_user.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Within the 16 bits that containers map, above people's ids and below systemd's dynamic ones.
constexpr uid_t first_id = 60600;
constexpr uid_t last_id = 61183;

}  // namespace

SpareUser::SpareUser() {
  std::string accounts;
  for (const char* table : {"/etc/passwd", "/etc/group"})
    accounts += fs::exists(table) ? read_file(table) : "";
  // An abstract socket's name is a lock that needs no file and ends with its process.
  reservation_ = Descriptor(checked(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "reserve a user id"));
  for (id_ = first_id; id_ <= last_id; ++id_) {
    if (contains(accounts, formatted(":{}:", id_))) continue;
    sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
    formatted("mazegrade-user-{}", id_).copy(&address.sun_path[1], sizeof address.sun_path - 1);
    if (bind(reservation_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return;
  }
  throw HostError("every spare user id is in use\nhelp: lower --jobs");
}

}  // namespace mazegrade
