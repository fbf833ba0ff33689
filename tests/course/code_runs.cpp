#include "course/code_runs.hpp"

#include "kit/catch.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

// Each line of the file `runs` has a program's folder, the name of an input, and the arguments. A runner
// writes INPUT.out and INPUT.status.
constexpr const char* run_cpp = R"(
  printf '#include <%s>\n' algorithm array deque fstream functional iostream map optional queue sstream string >all.hpp
  flags='-std=c++17 -O0 -Wall -Wextra -pedantic -Werror -D_GLIBCXX_ASSERTIONS'
  g++ $flags -x c++-header all.hpp -o all.hpp.gch || exit 1
  for program in p*/; do
    (cd $program && printf '#include "%s"\n' *.cpp | g++ $flags -include ../all.hpp -I. -x c++ - -o program) || failed=1
  done
  [ -z "$failed" ] || exit 1
  while read -r program input arguments; do
    timeout 60 $program/program $arguments <$input >$input.out
    echo $? >$input.status
  done <runs)";

constexpr const char* run_java = R"(
  javac -Xlint:all -Werror -encoding ascii -XDstringConcat=inline -d classes p*/*.java "$PROJECT/tests/course/Runner.java" &&
    timeout 300 java -Xss64m -XX:TieredStopAtLevel=1 -cp classes runner.Runner)";

constexpr const char* run_python = R"(timeout 300 python3 -B "$PROJECT/tests/course/runner.py")";

// So that one compiler and one JVM can hold them all.
Files in_package(Files sources, const std::string& package) {
  for (auto& [name, file] : sources) {
    file.content = formatted("package {};\n{}", package,
                             replace_all(file.content, "System.exit(", "runner.Runner.exit("));
  }
  const auto main = std::ranges::find_if(
      sources, [](const auto& file) { return contains(file.second.content, "void main("); });
  REQUIRE(main != sources.end());
  sources["main-class"].content = package + '.' + fs::path(main->first).stem().native();
  return sources;
}

}  // namespace

void build_and_run(std::string_view language, std::vector<CodeRuns>& programs) {
  const Workspace workspace;
  std::string runs;
  for (const CodeRuns& program : programs) {
    const std::string folder = formatted("p{}", &program - programs.data());
    write_files(workspace.path() / folder,
                language == "java" ? in_package(program.sources, folder) : program.sources);
    for (const Delivery& input : program.inputs) {
      const std::string name = formatted("{}/input{}", folder, &input - program.inputs.data());
      workspace.write(name, input.text);
      runs += formatted("{} {} {} {}\n", folder, name, program.takes_file ? name : "", input.arguments);
    }
  }
  workspace.write("runs", runs);
  const Ran all = workspace.run(language == "cpp" ? run_cpp : language == "java" ? run_java : run_python);
  INFO(clip(all.output + all.errors, 80, 8000));
  REQUIRE(all.status == 0);
  for (CodeRuns& program : programs) {
    for (std::size_t number = 0; number < program.inputs.size(); ++number) {
      const std::string name = formatted("p{}/input{}", &program - programs.data(), number);
      program.results.push_back({std::stoi(workspace.read(name + ".status")), workspace.read(name + ".out")});
    }
  }
}

}  // namespace mazegrade::testing
