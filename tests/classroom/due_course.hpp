// A course with a deadline.
#pragma once

#include "classroom/course.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {

// solver(1), (2), (3) and (9) earn 20, 40, 70 and 100.
struct DueCourse : Course {
  DueCourse() { set_deadline(""); }

  void set_deadline(const std::string& more, const std::string& due = "2026-10-31 23:59") const {
    write("suite.yaml", formatted("{}deadline: {{due: {}, zone: America/New_York, grace: 10min, "
                                  "late: {{percent: 10, per: day}}, closes: 2026-11-04 23:59{}}}\n",
                                  tiny_suite, due, more));
  }

  void upload(const std::string& prefix, int reach) const {
    for (const auto& [name, file] : solver(reach)) write(prefix + name, file.content);
  }

  void to_blackboard(const std::string& id, const std::string& time, int reach,
                     const std::string& download = "submissions") const {
    upload(formatted("{}/Maze_{}_attempt_2026-{}_", download, id, time), reach);
  }

  Ran grade_from(const std::string& download, const std::string& options = "") const {
    return run(formatted("mazegrade grade {} --suite suite.yaml --out results {}", download, options));
  }

  // As "ada=100 bo=40".
  std::string column(const std::string& name = "score", const std::string& results = "results") const {
    std::vector<std::string> cells;
    for (const auto& [id, row] : grades(results)) cells.push_back(formatted("{}={}", id, row.at(name)));
    return join(cells, " ");
  }
};

}  // namespace mazegrade::testing
