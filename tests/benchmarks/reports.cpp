// Times every report format on 5,000 cases, and a class's stored results. Each figure is the best of five
// runs.
//   cmake --build build --target benchmark_reports && build/tests/benchmark_reports
#include "report/reports.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>

#include "report/json.hpp"
#include "results.hpp"

namespace {

double cpu_milliseconds(const std::function<void()>& work) {
  double best = 1e9;
  for (int run = 0; run < 5; ++run) {
    const std::clock_t start = std::clock();
    work();
    best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an exception here is a bug, and should end the run.
int main() {
  using namespace mazegrade;
  const Result passing = testing::large_result(5000, 0);
  const Result failing = testing::large_result(5000, 1);
  std::printf("%-14s%24s%24s\n", "5,000 cases", "all pass", "all fail");
  for (const std::string& format : report_format_names()) {
    std::printf("%-14s", format.c_str());
    for (const Result* result : {&passing, &failing}) {
      std::size_t size = 0;
      const double time = cpu_milliseconds([&] { size = render_report(*result, format, {}).size(); });
      std::printf("%9.1f ms%8zu KiB", time, size / 1024);
    }
    std::printf("\n");
  }
  const std::string stored = json_report(testing::large_result(100, 4));
  const double time = cpu_milliseconds([&] {
    for (int student = 0; student < 120; ++student) json_report(result_from_json(stored));
  });
  std::printf("120 students x 100 cases, a quarter failing, read and written again: %.0f ms\n", time);
}
