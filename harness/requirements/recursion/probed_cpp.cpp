// The compiler adds the calls of the probe, and the debug information tells the student's functions from the
// library's.
#include <algorithm>

#include "language/cpp_symbols.hpp"
#include "requirements/recursion/probing.hpp"
#include "subject/place.hpp"
#include "subject/sanitized.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view first_hook = "__cyg_profile_func_enter";

// Older versions of addr2line name the wrong file under DWARF 5.
Build build_with_probe(const File& probe, const Subject& subject) {
  std::vector<std::string> flags{
      "-finstrument-functions", "-fsanitize-coverage=trace-pc", "-O0", "-fno-lto", "-gdwarf-4", "-g1", "-w",
      "-Wl,-l:mazegrade-probe"};
  if (contains(subject.build.compiler, "clang")) flags.emplace_back("-fno-sanitize-link-runtime");
  Files sources = subject.sources;
  sources[probe_folder() + "/mazegrade-probe"] = probe;
  const std::string command =
      formatted("export LIBRARY_PATH=\"$PWD/{}${{LIBRARY_PATH:+:$LIBRARY_PATH}}\"\n{}", probe_folder(),
                command_taking_flags(compile_commands_of(subject), subject.suite));
  return build_sources(sources, subject.suite, subject.containment,
                       {.command = command, .extra_flags = flags});
}

// The suite may run a script, which starts the program.
std::string program_among(const std::vector<std::string>& linked, const Suite& suite) {
  if (is_among(program_of(suite), linked)) return program_of(suite);
  return linked.size() == 1 ? linked.front() : "";
}

struct Symbol {
  std::string address;
  std::string size;
  std::string name;
};

// From the lines of `nm -S`, in order of address.
std::vector<Symbol> functions_in(std::string_view listing) {
  std::vector<Symbol> functions;
  for (std::string_view line : lines_of(listing)) {
    const std::string address(take_word(line, " "));
    const std::string size(take_word(line, " "));
    if (is_among(take_word(line, " "), {"t", "T", "w", "W"}) &&
        (functions.empty() || functions.back().address != address))
      functions.push_back({address, size, std::string(trim(line))});
  }
  return functions;
}

}  // namespace

std::optional<Probed> probed_cpp(const Subject& subject) {
  const Files tool =
      built_tool({"probe.cpp"}, "g++ -std=c++17 -O1 -fPIC -fno-exceptions -c -o probe", subject);
  if (!tool.contains("probe")) return std::nullopt;
  Build build = build_with_probe(tool.at("probe"), subject);
  std::vector<std::string> linked;
  for (const auto& [name, file] : build.files) {
    if (file.executable && contains(file.content, "mazegrade-recursion")) linked.push_back(name);
  }
  const std::string program = program_among(linked, subject.suite);
  if (!build.ok || program.empty()) return std::nullopt;

  Sandbox sandbox(subject.containment, {{"program", build.files.at(program)}});
  const std::vector<Symbol> functions = functions_in(
      sandbox.run({.arguments = {"nm", "-S", "-C", "-n", "program"}, .limits = tool_limits(30)}).output);
  std::string addresses;
  for (const Symbol& one : functions) addresses += one.address + '\n';
  const Outcome located = sandbox.run(
      {.arguments = {"addr2line", "-e", "program"}, .limits = tool_limits(30), .input = addresses});
  const std::vector<std::string_view> places = lines_of(located.output);
  const auto hook = std::ranges::find(functions, first_hook, &Symbol::name);
  if (hook == functions.end() || places.size() != functions.size()) return std::nullopt;

  const auto is_library = [](const std::string& name) { return contains(name, ".so"); };
  Probed probed{.files = std::move(build.files), .sees_all = std::ranges::none_of(linked, is_library)};
  std::string own = "MAZEGRADE_OWN=" + hook->address;
  for (std::size_t index = 0; index < functions.size(); ++index) {
    const Symbol& one = functions[index];
    const std::string_view place = places[index].substr(0, places[index].find(" (discriminator"));
    if (auto finding = finding_at(place, is_lambda(one.name) ? "lambda" : function_name(one.name), subject)) {
      probed.places.push_back(std::move(*finding));
      own += formatted(" {} {}", one.address, one.size);
    }
  }
  if (probed.places.empty()) return std::nullopt;
  probed.environment = {own};
  return probed;
}

}  // namespace mazegrade
