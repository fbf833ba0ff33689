#include "run/jvm.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {

std::string jvm_setting(std::string_view command, const Limits& limits, bool stops_without_memory) {
  const Bytes beside_heap = std::min<Bytes>(48 * MiB + limits.memory / 16, limits.memory / 2);
  std::string setting = formatted("JDK_JAVA_OPTIONS=-XX:-UsePerfData -Xss{}k",
                                  std::clamp<Bytes>(limits.stack, MiB / 4, GiB) / KiB);
  // A JVM refuses to start with two collectors, or with sizes that contradict each other.
  if (!contains(command, "GC")) setting += " -XX:+UseSerialGC -XX:NewRatio=7";
  if (!contains(command, "-Xm")) setting += formatted(" -Xmx{}k", (limits.memory - beside_heap) / KiB);
  if (stops_without_memory) setting += " -XX:+ExitOnOutOfMemoryError";
  return setting;
}

void drop_jvm_notice(std::string& errors) {
  if (errors.starts_with("NOTE: Picked up JDK_JAVA_OPTIONS")) errors.erase(0, errors.find('\n') + 1);
}

}  // namespace mazegrade
