// The student's own makefile finds and builds the sources, so little is left to say here. compile/ watches
// any build's calls of a C++ compiler, and the hints, checks and crash sites for C++ follow from those.
#include "language/language.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"

namespace mazegrade {
namespace {

void set_commands(Suite& suite) {
  suite.build = "make";
  suite.run = "./" + (suite.kind ? suite.kind->code : CodeNames()).program;
  if (suite.kind && suite.kind->input.is_file) suite.run += formatted(" {}", maze_placeholder);
}

Files provided_by_default(const Kind& kind) {
  return kind && kind->is_built_in ? assets_in(formatted("cases/{}/provided", kind->name)) : Files();
}

}  // namespace

const LanguageSupport& cpp_support() {
  static const LanguageSupport support{
      .title = "C++",
      .installation = {.name = "g++ and make",
                       .tools = {"make", "g++", "c++", "gcc", "cc", "clang++", "ld", "as"},
                       .packages = "g++ make libclang1",
                       .folder_variables = {"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH",
                                            "CPLUS_INCLUDE_PATH", "COMPILER_PATH"},
                       .settings = "clang"},
      .set_commands = set_commands,
      .provided_by_default = provided_by_default};
  return support;
}

}  // namespace mazegrade
