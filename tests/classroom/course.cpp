#include "classroom/course.hpp"

#include "gradebook/csv.hpp"
#include "intake/archive.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {

const std::string tiny_suite = R"(kind: turns
provide: []
feedback: brief
limits: {time: 100ms}
groups:
  - name: near
    points: 40
    cases:
      - {name: first, maze: "*X"}
      - {name: second, maze: "X*X"}
  - name: far
    points: 60
    hidden: true
    needs: near
    cases:
      - {name: third, maze: "XX*X"}
      - {name: fourth, maze: "XULU*X"}
)";

Files solver(int reach, const std::string& mark) {
  return {{"makefile", {"Maze: maze.cpp\n\tgcc -o Maze maze.cpp\n"}},
          {"maze.cpp",
           {formatted(R"(// {}
#include <stdio.h>
int main() {{
  int column = 0;
  while (getchar() != '*' && column < {}) ++column;
  printf("(-1, %d)\n(0, %d)\n", column, column);
}}
)",
                      mark, reach - 1)}}};
}

std::vector<Handin> class_of_thirty() {
  std::vector<Handin> handins;
  for (std::size_t index = 0; index < 30; ++index) {
    const std::string name = formatted("Student {:02}", index);
    Files files = solver(index % 10 < 3 ? static_cast<int>(index % 10) + 1 : 9, name);
    if (index % 10 == 3) files["maze.cpp"].content += "broken";
    if (index % 10 == 4) files = {{"outer.zip", {zip_of({{"inner.zip", {zip_of(files)}}})}}};
    if (index % 10 == 5) files.clear();
    if (index == 6) files["maze.cpp"].content = "int main() { for (volatile bool on = true; on;) {} }\n";
    handins.push_back({name, files});
  }
  return handins;
}

std::string expected_score(std::size_t index) {
  constexpr std::array scores{"20", "40", "70", "0", "100", "", "100", "100", "100", "100"};
  return index == 6 ? "0" : scores.at(index % 10);
}

void Course::hand_in(const std::string& id, const Files& files) const {
  remove_tree(path() / "submissions" / id);
  write_files(path() / "submissions" / id, files);
}

Ran Course::grade(const std::string& options) const {
  return run("mazegrade grade submissions --suite suite.yaml --out results " + options);
}

Table Course::grades(const std::string& results) const {
  const Csv csv =
      read_csv(path() / results / "grades.csv", [](const CsvRow& row) { return row[0] == "id"; }).value();
  Table table;
  for (const CsvRow& row : csv.rows) {
    for (std::size_t column = 0; column < csv.header.cells.size(); ++column) {
      table[std::string(row[0])][std::string(csv.header[column])] = row[column];
    }
  }
  return table;
}

}  // namespace mazegrade::testing
