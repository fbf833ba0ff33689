#include "language/profiler.hpp"

#include "support/assets.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

Files profiler_source(std::string_view source, const std::string& name) {
  return {{name, {std::string(asset(formatted("harness/language/assets/{}", source)))}}};
}

// The student's own optimisation stays, since it decides what is slow. Older versions of addr2line name the
// wrong file under DWARF 5.
Profiler cpp_profiler() {
  return {.files = profiler_source("profiler.cpp", "profiler.cpp"),
          .build = "g++ -std=c++17 -O1 -fPIC -fno-exceptions -shared -o profiler.so profiler.cpp",
          .environment = {formatted("LD_PRELOAD=./{}profiler.so", profiler_folder)},
          .item_functions = {"operator==", "operator!=", "operator<", "operator>"},
          .flags = {"-gdwarf-4", "-g1", "-fno-lto", "-fno-sanitize=all", "-w"}};
}

// A thread shows its stack only as a call returns or a loop turns. So a call that was inlined would have its
// time put down to a later line.
Profiler java_profiler() {
  return {
      .files = profiler_source("Profiler.java", "Profiler.java"),
      .build =
          "javac -J-XX:TieredStopAtLevel=1 -d . Profiler.java && "
          "echo 'Premain-Class: mazegrade.Profiler' > manifest && jar cfm profiler.jar manifest mazegrade",
      .environment = {formatted("JAVA_TOOL_OPTIONS=-javaagent:{}profiler.jar -XX:TieredStopAtLevel=1 "
                                "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions "
                                "-XX:-Inline -XX:-InlineNatives",
                                profiler_folder)},
      .item_functions = {"equals", "hashCode", "compareTo", "compare"},
      .samples_memory = false};
}

Profiler python_profiler() {
  return {.files = profiler_source("profiler.py", "sitecustomize.py"),
          .environment = {formatted("PYTHONPATH={}", profiler_folder)},
          .item_functions = {"__eq__", "__hash__", "__lt__", "__gt__"}};
}

}  // namespace

Profiler profiler_for(Language language) {
  constexpr std::array profilers{cpp_profiler, java_profiler, python_profiler};
  static_assert(profilers.size() == names<Language>.size());
  return profilers.at(static_cast<std::size_t>(language))();
}

}  // namespace mazegrade
