#include "support/units.hpp"

#include <cmath>

#include "support/format.hpp"

namespace mazegrade {

std::string size_text(Bytes size) {
  for (const auto& [unit, name] : {std::pair{GiB, "GiB"}, {MiB, "MiB"}, {KiB, "KiB"}}) {
    const double tenths = std::round(10.0 * static_cast<double>(size) / static_cast<double>(unit));
    if (size >= unit) return formatted("{} {}", tenths / 10, name);
  }
  return formatted("{} bytes", size);
}

std::string duration_text(Seconds length) {
  return length < 1 ? formatted("{:.0f} ms", length * 1000) : number_text(length) + " s";
}

// Adding zero turns -0 into 0.
std::string number_text(double number) { return formatted("{}", std::round(number * 100) / 100 + 0.0); }

}  // namespace mazegrade
