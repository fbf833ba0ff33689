// Hidden cases come from seeds, so a change to a family's bytes would change the mazes of a running course.
#include "kit/catch.hpp"
#include "kit/mazes.hpp"
#include "kit/workspace.hpp"
#include "suite/description/description.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"

namespace mazegrade::testing {
namespace {

std::string hash_of_mazes(const Kind& kind, const Family& family) {
  std::string texts;
  for (const auto& [rows, columns] : {std::pair{5, 7}, {15, 12}}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      MazeSpec spec{family.name, std::max(rows, family.least_side), std::max(columns, family.least_side),
                    seed};
      if (kind->is_square()) spec.columns = spec.rows;
      if (kind->input.has_many && seed == 3) spec.mazes = 3;
      try {
        texts += to_text(generate(kind, spec));
      } catch (const InputError&) {
        texts += "none\n";
      }
    }
  }
  return hash_of({texts}).substr(0, 12);
}

}  // namespace

TEST_CASE("the families for any rules give the same bytes in every release") {
  std::vector<std::string> names = built_in_kinds();
  const fs::path folder = project_folder() / "tests/course/descriptions";
  for (const char* name :
       {"drawn-walls", "exact-stack", "jumps", "king-portals", "no-walls", "one-way", "stairs"})
    names.push_back(folder / formatted("{}.yaml", name));
  const std::string golden = read_file(project_folder() / "tests/maze/general-families.txt");
  for (const std::string& name : names) {
    const Kind kind = read_kind(name);
    for (const Family& family : families_of(kind)) {
      if (!family.is_general) continue;
      const std::string line = formatted("{} {} {}\n", kind->name, family.name, hash_of_mazes(kind, family));
      INFO("made: " << line);
      CHECK(contains(golden, line));
    }
  }
}

}  // namespace mazegrade::testing
