// The student's own makefile finds and builds the sources. compile/ watches any build's calls of a C++
// compiler, and the checks and crash sites for C++ follow from those.
#include "language/cpp_hints.hpp"
#include "language/file_kinds.hpp"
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

std::vector<Finding> hints_on_cpp(const FailedBuild& failure) {
  if (const Hint hint = other_assignment(failure)) return {*hint};  // The others would mislead.
  std::vector<Finding> hints;
  for (const auto look :
       {missing_include, misplaced_hash, missing_hash, saved_as_utf16, wrong_first_rule, nothing_to_remove,
        no_makefile, spaces_for_tab, unknown_command, unknown_flag, wrong_program, missing_header,
        missing_source, unmet_interface, second_main, defined_twice, never_defined}) {
    if (const Hint hint = look(failure)) hints.push_back(*hint);
  }
  return hints;
}

}  // namespace

std::string cpp_driver_of(const Suite& suite) {
  for (const auto& [name, file] : suite.provided) {
    if (is_source(name) && !is_header(name) && contains_any(file.content, {"int main(", "int main ("}))
      return name;
  }
  return "";
}

const LanguageSupport& cpp_support() {
  static const LanguageSupport support{
      .title = "C++",
      .installation = {.name = "g++ and make",
                       .tools = {"make", "g++", "c++", "gcc", "cc", "clang++", "ld", "as"},
                       .packages = "g++ make libclang1",
                       .folder_variables = {"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH",
                                            "CPLUS_INCLUDE_PATH", "COMPILER_PATH"},
                       .settings = "clang"},
      .files = {.sources = {"cpp", "cc", "cxx", "c++", "c"},
                .headers = {"hpp", "hh", "hxx", "h", "tpp", "ipp", "inl"},
                .products = {"o", "obj", "a", "so", "dylib", "dll", "exe", "gch", "pch", "d"},
                .build_files = {"CMakeLists.txt"},
                .clutter = {"CMakeFiles", "CMakeCache.txt"}},
      .set_commands = set_commands,
      .provided_by_default = provided_by_default,
      .hints_on = hints_on_cpp};
  return support;
}

}  // namespace mazegrade
