#include "support/hash.hpp"

#include <nettle/sha2.h>
#include <nettle/version.h>

#include <array>

namespace mazegrade {
namespace {

class Hasher {
 public:
  Hasher() { sha256_init(&state_); }

  void add(std::string_view part) {
    const std::string length = std::to_string(part.size()) + ':';
    for (const std::string_view bytes : {std::string_view(length), part}) {
      if (bytes.empty()) continue;
      sha256_update(&state_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    }
  }

  std::string finish() {
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&state_, digest.data());
#else
    sha256_digest(&state_, digest.size(), digest.data());
#endif
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const std::uint8_t byte : digest) hex += {digits[byte / 16], digits[byte % 16]};
    return hex;
  }

 private:
  sha256_ctx state_{};
};

}  // namespace

std::string hash_of(std::initializer_list<std::string_view> parts) {
  Hasher hasher;
  for (const std::string_view part : parts) hasher.add(part);
  return hasher.finish();
}

std::string hash_of_files(const Files& files) {
  Hasher hasher;
  for (const auto& [name, file] : files) {
    hasher.add(name);
    hasher.add(file.executable ? "x" : "-");
    hasher.add(file.content);
  }
  return hasher.finish();
}

}  // namespace mazegrade
