// What a sandbox and its runner say to each other, over a socket. Both ends are the same program.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "model/outcome.hpp"
#include "sandbox/containment.hpp"

namespace mazegrade {

// What a runner finds in place of its own name, and so knows that it is one.
inline constexpr const char* runner_name = "maze-runner";

// Sent once. Its lists are the sandbox's scratch folder, the readable paths and the secrets.
struct Setup {
  ContainmentKind kind = ContainmentKind::none;
  uid_t user = 0;
};

// As Sandbox::serve describes them.
enum class ServerKind { none, by_itself, rewound };

// Sent for each run. Its lists are the arguments and the environment. A live server takes only its time
// limit and its seed.
struct Request {
  Limits limits{};
  std::uint64_t seed = 0;  // Of its Chance.
  bool merge_errors = false;
  bool trap_huge_allocations = false;
  ServerKind server = ServerKind::none;
};

// Answers both. If it has a list, the host failed, and the list says how.
struct Reply {
  Ending ending = Ending::exited;
  int code = 0;
  Seconds cpu = 0;
  Bytes memory = 0;
  bool lacked_tmp = false;
  bool has_server = false;
};

using Words = std::vector<std::string>;

template <class Head>
struct Message {
  Head head{};
  std::vector<Words> lists{};
};

void send_bytes(int socket, std::string_view head, const std::vector<Words>& lists);
bool receive_bytes(int socket, void* head, std::size_t head_size, std::vector<Words>& lists);

template <class Head>
void send_message(int socket, const Head& head, const std::vector<Words>& lists = {}) {
  send_bytes(socket, {reinterpret_cast<const char*>(&head), sizeof head}, lists);
}

// Nothing once the other end has gone.
template <class Head>
std::optional<Message<Head>> receive_message(int socket) {
  Message<Head> message;
  if (!receive_bytes(socket, &message.head, sizeof message.head, message.lists)) return std::nullopt;
  return message;
}

}  // namespace mazegrade
