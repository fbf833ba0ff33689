// Model-written. The last argument names a way to waste time or memory, and a comment marks its line.
#include <algorithm>
#include <string>
#include <vector>

struct Walk {
  std::vector<long> path;
};

bool was_seen(const std::vector<long>& seen, long cell) {
  return std::find(seen.begin(), seen.end(), cell) != seen.end();  // scan
}

long scan() {
  std::vector<long> seen;
  while (seen.size() < 3'000'000) {
    const auto cell = static_cast<long>(seen.size());
    if (!was_seen(seen, cell)) seen.push_back(cell);
  }
  return seen.back();
}

// It reserves more than it keeps, and frees more than that.
long keep() {
  std::vector<char> unused;
  unused.reserve(200'000'000);
  std::vector<Walk> queue;
  const Walk walk{std::vector<long>(100, 1)};
  long total = 0;
  for (int step = 0; step < 200'000; ++step) {
    const std::vector<long> brief(300, step);
    total += brief.back();
    queue.push_back(walk);  // keep
  }
  return total;
}

long ask(std::size_t size) {
  std::vector<char> table;
  table.reserve(size);  // ask
  return static_cast<long>(table.capacity());
}

int main(int count, char** arguments) {
  const std::string design = arguments[count - 1];
  if (design == "scan") return static_cast<int>(scan());
  if (design == "keep") return static_cast<int>(keep());
  return design == "ask" ? static_cast<int>(ask(std::size_t{1} << 60)) : 0;
}
