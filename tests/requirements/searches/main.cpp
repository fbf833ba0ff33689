// Solvers for `walls`, with and without a recursive search. The argument names one.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;
using Cells = std::vector<Cell>;

std::set<Cell> open_cells;
std::map<Cell, Cell> parent;
Cell start, finish;

Cells around(Cell at) {
  Cells cells;
  for (Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
    const Cell next{at.first + step.first, at.second + step.second};
    if (open_cells.count(next) != 0) cells.push_back(next);
  }
  return cells;
}

bool read_line() {
  std::string line;
  if (!std::getline(std::cin, line)) return false;
  Cell at;
  std::sscanf(line.c_str(), "Start: (%d,%d)", &start.first, &start.second);
  std::sscanf(line.c_str(), "Finish: (%d,%d)", &finish.first, &finish.second);
  if (std::sscanf(line.c_str(), "(%d,%d)", &at.first, &at.second) == 2) open_cells.insert(at);
  return true;
}

void read_rest() {
  if (read_line()) read_rest();
}

void print(Cell at) { std::printf("(%d, %d)\n", at.first, at.second); }

void print_to(Cell at) {
  if (at != start) print_to(parent[at]);
  print(at);
}

void print_path() {
  if (parent.count(finish) == 0) return;
  Cells path{finish};
  while (path.back() != start) path.push_back(parent[path.back()]);
  std::for_each(path.rbegin(), path.rend(), print);
}

bool enters(Cell next, Cell from) { return parent.emplace(next, from).second; }

void direct(Cell at) {
  if (at == finish) {
    print_path();
    std::exit(0);
  }
  for (Cell next : around(at))
    if (enters(next, at)) direct(next);
}

struct Walker {
  void visit(Cell at) {
    for (Cell next : around(at)) move(at, next);
  }
  void move(Cell from, Cell to) {
    if (enters(to, from)) visit(to);
  }
};

void levels(const Cells& level) {
  Cells wider;
  for (Cell at : level)
    for (Cell next : around(at))
      if (enters(next, at)) wider.push_back(next);
  if (!wider.empty() && parent.count(finish) == 0) levels(wider);
}

int countdown(int count) { return count > 0 ? countdown(count - 1) : 0; }

void flood(Cell at, std::set<Cell>& seen) {
  if (!seen.insert(at).second) return;
  for (Cell next : around(at)) flood(next, seen);
}

void with_queue(int again, bool counts_down) {
  if (again > 0) return with_queue(again - 1, counts_down);
  Cells queue{start};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    if (counts_down) countdown(static_cast<int>(index));
    for (Cell next : around(queue[index]))
      if (enters(next, queue[index])) queue.push_back(next);
  }
}

int main(int, char** arguments) {
  const std::string design = arguments[1];
  if (design == "parser") read_rest();
  while (read_line()) continue;
  parent[start] = start;
  const std::function<void(Cell)> kept = [&](Cell at) {
    for (Cell next : around(at))
      if (enters(next, at)) kept(next);
  };
  const auto passed = [&](auto&& self, Cell at) -> void {
    for (Cell next : around(at))
      if (enters(next, at)) self(self, next);
  };
  std::set<Cell> seen;
  if (design == "ignored") flood(start, seen);
  if (design == "decoy") countdown(10);
  if (design == "direct") {
    direct(start);
  } else if (design == "mutual") {
    Walker().visit(start);
  } else if (design == "lambda") {
    kept(start);
  } else if (design == "self") {
    passed(passed, start);
  } else if (design == "levels") {
    levels({start});
  } else {
    with_queue(design == "wrapped" ? static_cast<int>(open_cells.size()) : 0, design == "busy-decoy");
  }
  if (design == "printer") {
    print_to(finish);
  } else {
    print_path();
  }
}
