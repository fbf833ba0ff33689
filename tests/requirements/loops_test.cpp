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
#include <iostream>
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
for (size_t i = 0; i < v.size(); ++i) ++v[i];
for (size_t i = 0; i < v.size(); ++i) cin >> v[i];
for (uint i = 0; i < (uint)v.size(); i = 1 + i) n += v[i];
for (int i = 0; (Numbers::size_type)i < v.size(); i++) n += v[i];
for (size_t i = 0; (i not_eq v.size() and (n || height)); i++) n += v[i];
for (size_t i = 0; !(i >= p->size()); i++) n += p->operator[](i);
size_t i = 0; for (i; i < v.size(); i++) n += v[i];
this->height = rows.size(); for (int r = 0; r < this->height; r++) n += rows[r][0];
int count = v.size(); if (count) { for (int i = 0; i < count; i++) n += v[i]; } take(v);
Numbers made(n); for (int i = 0; i < n; i++) made[i] = 1;
grid.resize(height); for (int r = 0; r < height; r++) grid[r].resize(n);
grid = vector<Numbers>(height, Numbers(n)); for (int r = 0; r < height; r++) grid[r].clear();
const Numbers four = {1, 2, 3, 4}; for (int d = 0; d < 4; d++) n += four[d];
for (size_t i = v.size(); i--;) n += v[i];
size_t i = v.size(); while (i > 0) { --i; n += v[i]; }
size_t i = v.size(); while (i > 0) n += v[--i];
for (size_t i = 0; i < v.size(); i++) w.push_back(v[v.size() - i - 1]);
int count = v.size(); for (int i = 0; i < count; i++) w.push_back(v[count - 1 - i]);
for (auto it = v.end(); it != v.begin();) { --it; n += *it; }
for (auto it = v.begin(); it != v.end(); ++it) n += *(it) + it[0];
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
for (auto it = v.begin(); it != v.end(); ++it) n += it[1];
for (size_t i = 0; i < v.size(); i++) w[v.size() - 1 - i] = v[i];
for (size_t i = 0; i < v.size(); i++) n += v[i] == v[v.size() - 1 - i];
size_t i = 0; while (i < v.size()) { if (v[i]) continue; i++; }
size_t i = 0; while (i < v.size()) { if (v[i] > 0) { v[i]--; continue; } i++; }
size_t i; while (n) { n += i; for (i = 0; i < v.size(); i++) if (v[i]) break; }
size_t i; auto f = [&] { n += i; }; for (i = 0; i < v.size(); i++) { n += v[i]; f(); }
size_t i; for (i = 0; i < v.size(); i++) if (v[i]) break; if (n) i = 0; n += i;
size_t i; for (i = 0; i < v.size(); i++) if (v[i]) break; i = i + 1; n += i;
Numbers made(n); made.push_back(1); for (int i = 0; i < n; i++) made[i] = 1;
Numbers made(n); n--; for (int i = 0; i < n; i++) made[i] = 1;
Numbers made{n}; for (int i = 0; i < n; i++) made[i] = 1;
Numbers made(n + 1); for (int i = 0; i < n; i++) made[i] = 1;
if (n) grid.resize(height); for (int i = 0; i < height; i++) grid[i].resize(n);
grid.reserve(height); for (int i = 0; i < height; i++) grid[i].resize(n);
const Numbers four = {1, 2, 3, 4}; for (int d = 0; d < 3; d++) n += four[d];
const Numbers two(4, 4); for (int d = 0; d < 2; d++) n += two[d];
Numbers some = {1, 2}; some.push_back(3); for (int d = 0; d < 2; d++) n += some[d];
int count = v.size(); v = w; for (int i = 0; i < count; i++) n += v[i];
int count = v.size(); add(1); for (int i = 0; i < count; i++) n += v[i];
int count = grid[n].size(); n++; for (int i = 0; i < count; i++) height += grid[n][i];
for (size_t c = 0; c < rows[0].size(); c++) n += rows[1][c];
for (size_t i = 0; i < (v.size() - 1) * 2; i++) n += v[i];
size_t i = v.size(); while (i > 0) { n += v[i]; --i; }
size_t i = v.size(); while (i > 0) { if (n) --i; n += v[i]; }
size_t i = v.size(); while (i > 1) { --i; n += v[i]; }
for (auto it = v.end(); it != v.begin(); --it) n += *it;
for (size_t i = 0; i < v.size() && n || height; i++) n += v[i];
for (size_t i = 0; !(i < v.size()); i++) n += v[i];
for (size_t i = 0; i < edges.size(); i++) n += edges[i].size();
for (auto it = v.begin(); it != w.end(); ++it) n += *it;
Numbers made(n); made.resize(n + 1); for (int i = 0; i < n; i++) made[i] = 1;
Numbers made(n); made = w; for (int i = 0; i < n; i++) made[i] = 1;
v.resize(n); add(1); for (int i = 0; i < n; i++) v[i] = 1;
Solver other; other.v.resize(n); for (int i = 0; i < n; i++) v[i] = 1;
Numbers made(n); for (int i = 0; i < n; i++) made[i] = i;
for (int i = 0; i < (int)v.size(); i++) if (n > 0) n += (i) * v[i];
size_t i = v.size(); while (i > 0) { --i; n += v[i]; --i; }
for (size_t i = v.size(); i > 0; i--) { --i; n += v[i]; }
Solver other; other.height = rows.size(); for (int i = 0; i < height; i++) n += rows[i][0];
for (size_t i = 0; i < v.size(); i++) n += (i == 0) or v[i];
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
  const Inspection found = inspect(specimen.subject(), compile_commands_of(specimen.subject()).units);
  CHECK(found.doubts.empty());
  int number = 0;
  for (const std::string_view line : lines_of(code)) {
    INFO("C++" << standard << ':' << line);
    CHECK(std::ranges::count(found.loops, ++number, &Finding::line) == (line.ends_with("// here") ? 1 : 0));
  }
}

}  // namespace mazegrade::testing
