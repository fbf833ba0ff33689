#include "subject/sanitized.hpp"

#include <algorithm>

#include "sandbox/command.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Without -no-pie, older sanitizers crash at random on kernels that spread addresses widely.
std::vector<std::string> flags() {
  return {"-fsanitize=address,undefined",
          "-fno-sanitize=vptr",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_DEBUG",
          "-O0",
          "-g1",
          "-fno-lto",
          "-fno-pie",
          "-no-pie",
          "-w"};
}

// LeakSanitizer needs ptrace, which the sandbox forbids.
std::vector<std::string> settings(SanitizerMode mode) {
  constexpr std::string_view frames = "stack_trace_format='    #frame %s:%l':allow_addr2line=1";
  return {formatted("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:malloc_context_size=0:"
                    "detect_stack_use_after_return={:d}:max_uar_stack_size_log=16:{}",
                    mode == SanitizerMode::thorough, frames),
          formatted("UBSAN_OPTIONS=print_stacktrace=1:{}", frames)};
}

std::string try_sanitizers(const Containment& containment) {
  const bool has_gcc = !find_tool("g++", containment).empty();
  if (!has_gcc && find_tool("clang++", containment).empty()) return "";
  const std::string command =
      formatted("{} {} empty.cpp && ./a.out", has_gcc ? "g++" : "clang++", join(flags(), " "));
  const Outcome trial = Sandbox(containment, {{"empty.cpp", {"int main() {}\n"}}})
                            .run({.arguments = arguments_for(command),
                                  .limits = tool_limits(30),
                                  .environment = settings(SanitizerMode::quick),
                                  .merge_errors = true});
  if (trial.succeeded()) return "";
  std::string_view log = trial.output;
  return formatted(
      "the sanitizers do not work on this host ({}); install the compiler's libasan and libubsan",
      printable(take_line(log)));
}

bool hinders_sanitizers(const std::string& flag) {
  return flag.starts_with("-static") || flag == "-s" || flag == "-fsanitize=thread";
}

// The makefile's calls, for where the makefile itself would spoil the build.
std::string script_for(const CompileCommands& commands) {
  std::vector<std::string> steps;
  for (const Compilation& call : commands.calls) {
    std::string step = "env -C " + shell_word(call.folder);
    for (const std::string& argument : call.arguments) {
      if (!hinders_sanitizers(argument)) step += ' ' + shell_word(argument);
    }
    steps.push_back(std::move(step));
  }
  return join(steps, " && ");
}

bool is_instrumented(const Build& build) {
  const auto has_checks = [](const auto& file) {
    return file.second.executable && contains(file.second.content, "__asan_init");
  };
  return build.ok && std::ranges::any_of(build.files, has_checks);
}

}  // namespace

std::string missing_sanitizers(const Containment& containment) {
  static const std::string missing = try_sanitizers(containment);
  return missing;
}

std::string command_taking_flags(const CompileCommands& commands, const Suite& suite) {
  const auto is_hindered = [](const Compilation& call) {
    return std::ranges::any_of(call.arguments, hinders_sanitizers);
  };
  const bool can_use_makefile = commands.was_recorded && std::ranges::none_of(commands.calls, is_hindered);
  return can_use_makefile ? suite.build : script_for(commands);
}

SanitizedProgram::SanitizedProgram(const Subject& subject, const CompileCommands& commands,
                                   SanitizerMode mode) {
  Files sources = subject.sources;
  const auto is_provided = [&](const Unit& unit) { return subject.suite.provided.contains(unit.path()); };
  if (const auto driver = std::ranges::find_if(commands.units, is_provided); driver != commands.units.end()) {
    sources[driver->path()].content.append("\n").append(asset("harness/subject/assets/throw_trace.cpp"));
  }
  Build build =
      build_sources(sources, subject.suite, subject.containment,
                    {.command = command_taking_flags(commands, subject.suite), .extra_flags = flags()});
  if (is_instrumented(build))
    program_.emplace(subject.containment, std::move(build.files), subject.suite.run, settings(mode));
}

Outcome SanitizedProgram::run(const Input& input, Limits limits) {
  limits.time = 3 * limits.time;
  limits.memory = 3 * limits.memory;
  limits.output += MiB;
  return program_.value().run(input, limits);
}

}  // namespace mazegrade
