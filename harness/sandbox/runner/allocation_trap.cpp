#include "sandbox/runner/allocation_trap.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <array>
#include <cstddef>

namespace mazegrade {
namespace {

std::uint64_t most_to_be_had() {
  struct sysinfo host {};
  sysinfo(&host);
  rlimit space{};
  getrlimit(RLIMIT_AS, &space);
  return std::min<std::uint64_t>((host.totalram + host.totalswap) * host.mem_unit, space.rlim_max);
}

constexpr sock_filter load(std::size_t offset) {
  return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
}

// The lower half of an argument; the upper half follows it.
constexpr std::size_t argument(std::size_t index) { return offsetof(seccomp_data, args) + 8 * index; }

constexpr sock_filter skip(int test, std::uint64_t value, std::uint8_t if_so, std::uint8_t if_not) {
  return {static_cast<std::uint16_t>(BPF_JMP | test), if_so, if_not, static_cast<std::uint32_t>(value)};
}

}  // namespace

// libseccomp allocates, so this filter is written out. Sanitizers and the JVM reserve far more than there
// is, with MAP_NORESERVE or with no access, and that succeeds.
bool trap_huge_allocations(const Filter& filter) {
  const std::uint64_t most = most_to_be_had();
  auto steps = std::to_array<sock_filter>({load(offsetof(seccomp_data, nr)),
                                           skip(BPF_JEQ, SYS_mmap, 0, 10),
                                           load(argument(2)),
                                           skip(BPF_JSET, PROT_WRITE, 0, 8),
                                           load(argument(3)),
                                           skip(BPF_JSET, MAP_NORESERVE, 6, 0),
                                           load(argument(1) + 4),
                                           skip(BPF_JGT, most >> 32, 3, 0),
                                           skip(BPF_JEQ, most >> 32, 0, 3),
                                           load(argument(1)),
                                           skip(BPF_JGT, most, 0, 1),
                                           {BPF_RET, 0, 0, SECCOMP_RET_TRAP},
                                           {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}});
  const sock_fprog program{steps.size(), steps.data()};
  return filter.call(SYS_prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, reinterpret_cast<long>(&program)) == 0;
}

}  // namespace mazegrade
