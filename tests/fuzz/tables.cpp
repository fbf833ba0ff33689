// The input is tried as adjustments and as an LMS's gradebook. Each is read or refused, an adjusted score is
// a number that is not negative, and a gradebook that has been filled in can be read again.
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "gradebook/adjustments.hpp"
#include "gradebook/gradebook.hpp"
#include "support/error.hpp"
#include "support/scratch.hpp"

namespace {

using namespace mazegrade;

void try_as_adjustments(const fs::path& file) try {
  const Deadline deadline{.due = std::chrono::local_days(std::chrono::year(2026) / 10 / 31),
                          .zone = "America/New_York"};
  for (const auto& [id, rows] : read_adjustments(file, {"007", "ada"}, {"style"}, deadline)) {
    const std::optional<double> score = adjust(70, rows).score;
    if (!score || std::isnan(*score) || *score < 0) std::abort();
  }
} catch (const InputError&) {
  return;
}

void try_as_gradebook(const fs::path& file) {
  const Download download{"Canvas", {{.id = "007", .name = "Jo Doe"}, {.id = "ada", .name = "Ada Quill"}}};
  std::optional<Gradebook> gradebook;
  try {
    gradebook.emplace(file, "", download);
    gradebook->times();
    write_file(file, gradebook->fill({{"007", 12.5}, {"ada", 100}}, 100, true).bytes);
  } catch (const InputError&) {
    return;
  }
  if (Gradebook(file, gradebook->column(), download).missing().size() != gradebook->missing().size())
    std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const ScratchFolder scratch;
  const fs::path file = scratch.path() / "table.csv";
  write_file(file, {reinterpret_cast<const char*>(data), size});
  try_as_adjustments(file);
  try_as_gradebook(file);
  return 0;
}
