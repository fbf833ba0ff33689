// A graded class whose suite has a rubric.
#pragma once

#include "classroom/course.hpp"
#include "kit/catch.hpp"
#include "support/format.hpp"

namespace mazegrade::testing {

inline const std::string rubric_suite = tiny_suite + R"(rubric:
  - name: style
    points: 10
    about: Names, layout and comments.
    deductions: [{name: long functions, points: 2}, {name: magic numbers, points: 1.5}]
  - {name: Design, points: 5}
)";

// Ada has 100 of the automatic points, and Bo and Cy have 40.
struct MarkedCourse : Course {
  explicit MarkedCourse(const std::string& more_of_suite = "", const std::string& adas_comment = "") {
    write("suite.yaml", rubric_suite + more_of_suite);
    write("export.csv", "id,name,maze\nada,Ada Quill,\nbo,Bo Reed,\ncy,Cy Stone,\n");
    hand_in("ada", solver(9, adas_comment));
    hand_in("bo", solver(2));
    hand_in("cy", solver(2));
    REQUIRE(grade("--gradebook export.csv").status == 0);
  }

  Ran import(const std::string& csv, const std::string& options = "") const {
    write("marks.csv", csv);
    return run("mazegrade mark results --import marks.csv " + options);
  }
  std::string exported(const std::string& results = "results") const {
    return run(formatted("mazegrade mark {} --export /dev/stdout", results)).output;
  }
  Ran edit_suite(const std::string& from, const std::string& to) const {
    write("suite.yaml", replace_all(read("suite.yaml"), from, to));
    return grade();
  }

  // The gradebook's cells, with | between. grades.csv must agree.
  std::string totals() const {
    std::vector<std::string> cells;
    const std::string gradebook = read("results/gradebook.csv");
    for (const std::string_view line : lines_of(gradebook)) {
      if (line.starts_with("id,")) continue;
      cells.emplace_back(split(line, ',').back());
      if (!contains(read("suite.yaml"), "run: env"))
        CHECK(score(std::string(split(line, ',').front())) == cells.back());
    }
    return join(cells, "|");
  }
};

inline const std::string some_marks =
    "id,item,deduction,points\nada,style,long functions,\nada,design,,4\nbo,style,,7\nbo,design,,5\n";

}  // namespace mazegrade::testing
