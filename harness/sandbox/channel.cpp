#include "sandbox/channel.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <cstdint>
#include <cstring>

namespace mazegrade {
namespace {

// A message is its size, its head, and then entries, each a mark and a string that ends in NUL.
constexpr char new_list = 'L';
constexpr char new_word = 'W';

bool receive_exactly(int socket, void* buffer, std::size_t size) {
  for (auto* next = static_cast<char*>(buffer); size > 0;) {
    const ssize_t count = recv(socket, next, size, 0);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    next += count;
    size -= count;
  }
  return true;
}

}  // namespace

void send_bytes(int socket, std::string_view head, const std::vector<Words>& lists) {
  std::string bytes(sizeof(std::uint32_t), '\0');
  bytes += head;
  for (const Words& list : lists) {
    bytes += {new_list, '\0'};
    for (const std::string& word : list) (bytes += new_word).append(word.c_str()) += '\0';
  }
  const std::uint32_t size = bytes.size() - sizeof size;
  std::memcpy(bytes.data(), &size, sizeof size);
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t count = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (count < 0) return;  // The other end has gone, which the next receive reports.
    rest.remove_prefix(count);
  }
}

bool receive_bytes(int socket, void* head, std::size_t head_size, std::vector<Words>& lists) {
  std::uint32_t size = 0;
  if (!receive_exactly(socket, &size, sizeof size)) return false;
  std::string bytes(size, '\0');
  if (!receive_exactly(socket, bytes.data(), size)) return false;
  std::memcpy(head, bytes.data(), head_size);
  for (std::size_t at = head_size; at < size; at = bytes.find('\0', at) + 1) {
    if (bytes[at] == new_list) {
      lists.emplace_back();
    } else {
      lists.back().emplace_back(&bytes[at + 1]);
    }
  }
  return true;
}

}  // namespace mazegrade
