#include "sandbox/runner/snapshot.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/units.hpp"

namespace mazegrade {
namespace {

// Putting back more than this takes as long as a fresh start.
constexpr Bytes largest_snapshot = 2 * MiB;

// In halves, since an int may have taken the place of the other half.
std::array<std::uint32_t, 4> parts_of(Chance chance) {
  return std::bit_cast<std::array<std::uint32_t, 4>>(std::array{chance.canary(), chance.next()});
}

}  // namespace

Snapshot::Snapshot(pid_t process, Chance chance)
    : process_(process), maps_(open(formatted("/proc/{}/maps", process).c_str(), O_RDONLY | O_CLOEXEC)) {
  Bytes size = 0;
  for (const std::string_view line : lines_of(layout_)) {
    void* start = nullptr;
    void* end = nullptr;
    char writable = 0;
    if (std::sscanf(std::string(line).c_str(), "%p-%p %*c%c", &start, &end, &writable) != 3) return;
    if (writable != 'w') continue;
    regions_.push_back(
        {start, static_cast<std::size_t>(static_cast<char*>(end) - static_cast<char*>(start))});
    size += regions_.back().iov_len;
  }
  if (size > largest_snapshot) return;
  words_.resize(size / sizeof(std::uint32_t));
  const iovec ours{words_.data(), size};
  if (process_vm_readv(process_, &ours, 1, regions_.data(), regions_.size(), 0) != static_cast<ssize_t>(size))
    words_.clear();
  const auto parts = parts_of(chance);
  for (std::size_t word = 0; word < words_.size(); ++word) {
    const std::size_t part = std::ranges::find(parts, words_[word]) - parts.begin();
    if (part < parts.size()) drawn_.emplace_back(word, part);
  }
}

bool Snapshot::restore(Chance chance) {
  const auto parts = parts_of(chance);
  for (const auto& [word, part] : drawn_) words_[word] = parts.at(part);
  const iovec ours{words_.data(), words_.size() * sizeof(std::uint32_t)};
  return !words_.empty() && process_vm_writev(process_, &ours, 1, regions_.data(), regions_.size(), 0) ==
                                static_cast<ssize_t>(ours.iov_len);
}

std::string Snapshot::layout() const {
  std::string text;
  std::array<char, 8 * KiB> part;
  for (ssize_t size = 0; (size = pread(maps_.get(), part.data(), part.size(), std::ssize(text))) > 0;)
    text.append(part.data(), size);
  return text;
}

}  // namespace mazegrade
