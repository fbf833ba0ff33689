// Any bytes are a suite or an InputError; and a suite that is written out again has the same cases.
#include <cstdlib>

#include "maze/text/write.hpp"
#include "suite/read_suite.hpp"
#include "suite/suite_files.hpp"
#include "support/error.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace {

using namespace mazegrade;

std::vector<std::pair<std::string, std::string>> cases_of(const Suite& suite) {
  std::vector<std::pair<std::string, std::string>> cases;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases)
      cases.emplace_back(group.name + '/' + test.name, to_text(test.input));
  }
  return cases;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const ScratchFolder folder;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  // Paths could lead out of the folder, and long numbers only make slow mazes.
  if (text.find_first_of("/\\~") != std::string_view::npos || contains(text, "..")) return 0;
  int digits = 0;
  for (const char letter : text) {
    digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
    if (digits > 2) return 0;
  }
  const fs::path file = folder.path() / "in" / "suite.yaml";
  write_file(file, text);
  Suite suite;
  try {
    suite = read_suite(file);
  } catch (const InputError&) {
    return 0;
  }
  write_files(folder.path() / "out", whole_suite_files(read_suite(file)));
  if (cases_of(read_suite(folder.path() / "out")) != cases_of(suite)) std::abort();
  return 0;
}
