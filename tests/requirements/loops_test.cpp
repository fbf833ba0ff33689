#include "kit/catch.hpp"
#include "requirements/inspection.hpp"
#include "requirements/specimen.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

constexpr std::string_view declarations = R"(#include <array>
#include <cassert>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>
using namespace std;
#define WAYS 4
typedef vector<int> Numbers;
struct Node { int cost; vector<Node*> links; };
void take(const Numbers&);
int shared_index;
struct Solver {
  Numbers v, w;
  vector<string> rows;
  vector<Numbers> grid;
  string text;
  deque<int> waiting;
  list<Node> nodes;
  set<int> seen;
  map<int, Numbers> edges;
  array<int, 4> ways;
  int plain[4];
  Numbers* p;
  shared_ptr<Numbers> owned;
  Node* node;
  int n, height, position;
  static const int sides = 4;
  const Numbers& items() const { return v; }
  void add(int item) { v.push_back(item); }
)";

// Each line is the body of a method.
constexpr std::string_view by_hand = R"(for (size_t i = 0; i < v.size(); i++) n += v[i];
for (auto i = 0u; i != v.size(); i = i + 1) n += v.at(i);
for (int i{0}; i < static_cast<int>(v.size()); ++i) n += v[static_cast<size_t>(i)];
for (int i(0); i < int(text.length()); i++) n += text[i] == ' ';
for (Numbers::size_type i = 0; v.size() > i; ++i) n += v[i];
for (decltype(v.size()) i{}; i < (v.size()); ++i) { assert(v[i] > 0); }
for (int i = 0; i <= (int)v.size() - 1; i++) n += v[i];
for (size_t i = 1; i <= v.size(); i++) n += v[i - 1];
for (size_t i = 0, count = v.size(); i < count; ++i) n += v[i];
for (size_t count = v.size(), i = 0; i < count; ++i) n += v[i];
int count; count = rows.size(); for (int r = 0; r < count; r++) n += rows[r].size();
height = rows.size(); for (int r = 0; r < height; r++) n += rows[r][0];
size_t i; for (i = 0; i < v.size(); i++) n += v[i];
size_t i = 0; for (; i < waiting.size(); i++) n += waiting[i];
size_t i = 0; while (i < v.size()) { if (v[i] > 0) { n++; } i++; }
size_t i = 0; while (i < v.size()) n += v[i++];
size_t i = 0; while (i < v.size()) { int item = v[i]; ++i; if (item) continue; n++; }
for (size_t i = 0; i < v.size(); i++, n++) v[i] = n;
bool found = false; for (size_t i = 0; i < v.size() && !found; i++) found = v[i] == n;
for (size_t i = 0; i < v.size(); i++) if (v[i] == n) return;
for (size_t i = 0; i < p->size(); i++) n += (*p)[i];
for (size_t i = 0; i < (*p).size(); i++) n += p->at(i);
for (size_t i = 0; i < owned->size(); i++) n += owned->at(i);
for (size_t i = 0; i < node->links.size(); i++) n += node->links[i]->cost;
for (size_t i = 0; i < (*this).v.size(); i++) n += this->v[i];
for (size_t i = 0; i < items().size(); i++) n += items()[i];
for (size_t c = 0; c < grid.at(n).size(); c++) height += grid[n].at(c);
for (size_t i = 0; i < edges[n].size(); i++) w.push_back(edges[n][i]);
auto it = edges.find(n); for (size_t i = 0; i < it->second.size(); i++) n += it->second[i];
for (size_t r = 0; r < rows.size(); r++) for (char cell : rows[r]) n += cell;
for (int i = v.size() - 1; i > -1; i--) n += v[i];
int count = v.size(); for (int i = count - 1; i >= 0; i -= 1) n += v[i];
for (size_t i = v.size(); i > 0; --i) n += v[i - 1];
for (size_t i = v.size(); i-- > 0;) n += v[i];
int i = v.size() - 1; while (i >= 0) { w.push_back(v[i]); i--; }
for (int d = 0; d < WAYS; d++) n += ways[d];
for (int d = 0; d < sides; d++) n += ways[d];
for (int d = 3; d >= 0; d--) n += ways[d];
for (size_t d = 0; d < sizeof(plain) / sizeof(plain[0]); d++) n += plain[d];
for (auto it = rows.begin(); it != rows.end(); ++it) n += it->size();
for (set<int>::const_iterator it = seen.cbegin(); it != seen.cend(); it++) n += *it;
list<Node>::iterator it; for (it = nodes.begin(); it != nodes.end(); it++) n += (*it).cost;
for (map<int, Numbers>::iterator it = edges.begin(); edges.end() != it; ++it) n += edges.count(it->first + 1);
for (auto it = v.begin(), last = v.end(); it != last; ++it) n += *it;
const auto last = v.end(); for (auto it = v.begin(); it < last; it += 1) n += *it;
for (auto it = begin(v); !(it == end(v)); it = next(it)) n += *it;
for (auto it = nodes.begin(); it != nodes.end(); std::advance(it, 1)) node = &*it;
for (auto it = v.rbegin(); it != v.rend(); ++it) w.push_back(*it);
for (Numbers::const_reverse_iterator it = v.crbegin(); it != v.crend(); ++it) n += *it;
for (auto it = p->begin(); it != p->end(); ++it) n += *it;
for (auto it = edges.at(n).begin(); it != edges.at(n).end(); ++it) seen.insert(*it);
auto it = seen.begin(); for (; it != seen.end(); ++it) n += *it;
auto it = v.begin(); while (it != v.end()) n += *it++;
auto it = v.begin(); auto last = v.end(); while (it != last) { n += *it; it++; }
for (auto it = v.begin(); it != v.end();) { n += *it; ++it; }
[&] { for (auto it = text.begin(); it != text.end(); ++it) *it = ' '; }();
)";

constexpr std::string_view fine = R"(for (size_t i = 0; i < v.size(); i++) n += w[i];
for (size_t i = 0; i < v.size(); i++) { n += v[i]; i++; }
for (size_t i = 0; i < v.size(); i++, n += i) n += v[i];
for (size_t i = 0; i < v.size() && i < w.size(); i++) n += v[i];
for (size_t i = 0; i < v.size() || n < 0; i++) n += v[i];
for (size_t i = 0; i < v.size() / 2; i++) n += v[i];
for (size_t i = 0; i <= v.size(); i++) n += v[i];
for (size_t i = n; i < v.size(); i++) n += v[i];
for (size_t i = v.size() - 1; i > 0; i--) n += v[i];
for (size_t i = 0; i < v.size(); i++) if (v[i]) take(v);
for (size_t i = 0; i < p->size(); i++) p->push_back(p->at(i));
for (size_t i = 0; i < p->size(); i++) if ((*p)[i]) take(*p);
for (size_t i = 0; i < v.size(); i++) add(v[i]);
for (size_t i = 0; i < node->links.size(); i++) node = node->links[i];
for (size_t i = 0; i < grid[n].size(); i++) n = grid[n][i];
for (int r = 0; r < height; r++) n += rows[r][0];
size_t i; for (i = 0; i < v.size(); i++) if (v[i] == n) break; position = i;
size_t i = 0; while (i < v.size() && v[i] != n) i++; position = i;
size_t i = 0; while (i < v.size()) { n += v[i]; if (n) i++; }
size_t i = 0; while (i < v.size()) { if (n) { n += v[i++]; } n++; }
size_t i = 0; while (i < v.size()) { i++; n += v[i]; }
size_t i = 0; if (n) i = 1; for (; i < v.size(); i++) n += v[i];
size_t i = 0; n = v[i++]; while (i < v.size()) n += v[i++];
size_t i = 0; for (int item : w) { while (i < v.size()) { if (v[i] > item) break; i++; } }
for (position = 0; position < (int)v.size(); position++) if (v[position]) return;
for (shared_index = 0; shared_index < (int)v.size(); shared_index++) if (v[shared_index]) return;
int count = v.size(); count--; for (int i = 0; i < count; i++) n += v[i];
int count = v.size(); v.push_back(0); for (int i = 0; i < count; i++) n += v[i];
int count = 1; if (n) { count = v.size(); } for (int i = 0; i < count; i++) n += v[i];
int count = v.size(); while (count) { for (int i = 0; i < count; i++) n += v[i]; count--; }
for (int d = 0; d < 3; d++) n += plain[d];
for (int d = 0; d < WAYS - 1; d++) n += ways[d];
for (int d = 0; d < 4; d++) n += ways[d] * plain[d];
auto it = seen.find(n); while (it != seen.end()) { n += *it; ++it; }
for (auto it = v.begin() + 1; it != v.end(); ++it) n += *it;
for (auto it = v.begin(); it != v.end() - 1; ++it) n += *it;
for (auto it = v.begin(); it != v.end(); ++it) n += *next(it);
for (auto it = v.rbegin(); it != v.rend(); ++it) n += *it.base();
for (auto it = nodes.begin(); it != nodes.end(); ++it) if (it->cost) nodes.push_back(Node());
auto it = v.begin(); for (; it != v.end(); ++it) if (*it == n) break; v.erase(it);
auto other = w.begin(); for (auto it = v.begin(); it != v.end(); ++it) *other++ = it - v.begin();
while (!waiting.empty()) { n += waiting.front(); waiting.pop_front(); }
for (Node* at = node; at != nullptr; at = at->links[0]) n += at->cost;
)";

std::string methods_of(std::string_view bodies, std::string_view name, std::string_view mark) {
  std::string code;
  int number = 0;
  for (const std::string_view body : lines_of(bodies))
    code += formatted("  void {}_{}() {{ {} }}{}\n", name, ++number, body, mark);
  return code;
}

}  // namespace

TEST_CASE("loops by hand are found in each form and under each standard, and no others") {
  const int standard = GENERATE(11, 14, 17, 20);
  std::string bodies(by_hand);
  if (standard >= 14)
    bodies += "[&](auto& all) { for (auto it = all.begin(); it != all.end(); ++it) n += *it; }(v);\n";
  if (standard >= 17) bodies += "for (size_t i = 0; i < std::size(v); ++i) n += v[i];\n";
  if (standard >= 20) bodies += "for (int i = 0; i < std::ssize(v); ++i) n += v[i];\n";
  const std::string code = formatted("{}{}{}}};\n", declarations, methods_of(bodies, "by_hand", "  // here"),
                                     methods_of(fine, "fine", ""));
  Specimen specimen(
      suite_with("int main() {}\n"),
      {{"makefile", {formatted("Maze:\n\tg++ -std=c++{} -o Maze main.cpp maze.cpp\n", standard)}},
       {"maze.cpp", {code}}});
  const Inspection found = inspect(specimen.subject(), recipe_of(specimen.subject()).units);
  CHECK(found.doubts.empty());
  int number = 0;
  for (const std::string_view line : lines_of(code)) {
    INFO("C++" << standard << ':' << line);
    CHECK(std::ranges::count(found.loops, ++number, &Finding::line) == (line.ends_with("// here") ? 1 : 0));
  }
}

}  // namespace mazegrade::testing
