#include "compile/build.hpp"

#include <algorithm>
#include <atomic>

#include "compile/cache.hpp"
#include "compile/launcher.hpp"
#include "compile/sandbox_faults.hpp"
#include "compile/shim.hpp"
#include "compile/shortcuts/flags.hpp"
#include "compile/stand_ins.hpp"
#include "compile/toolchain.hpp"
#include "language/language.hpp"
#include "sandbox/command.hpp"
#include "sandbox/policy.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string why_stopped(const Outcome& outcome, const Limits& limits) {
  switch (outcome.ending) {
    case Ending::exited: return "";
    case Ending::signalled: return formatted("it was ended by signal {}", outcome.code);
    case Ending::out_of_time:
      return formatted("it took more than {} of CPU time", duration_text(limits.time));
    case Ending::idle: return "it sat idle for too long";
    case Ending::out_of_memory: return formatted("it used more than {} of memory", size_text(limits.memory));
    case Ending::too_much_output: return "it wrote too much";
    case Ending::too_many_processes: return formatted("it reached the limit of {} processes", max_tasks);
  }
  return "";
}

struct Job {
  const Files& sources;
  std::string command;
  Seconds time;
  const Containment& containment;
  std::string program{};  // That it must leave, if any.
};

std::pair<Build, ShimNotes> build_once(const Job& job, const ShimOptions& options) {
  Sandbox sandbox(job.containment, job.sources, shim_files(job.containment), TmpPaths::redirected);
  const Limits limits = tool_limits(job.time);
  const Outcome outcome = sandbox.run({.arguments = arguments_for(sandbox.with_own_tmp(job.command)),
                                       .limits = limits,
                                       .environment = install_shim(sandbox, job.containment, options),
                                       .merge_errors = true});
  check_sandbox(outcome, limits);
  Build build{.ok = outcome.succeeded(),
              .log = replace_all(without_shim_paths(outcome.output, sandbox),
                                 sandbox.inside(sandbox.folder()).native(), "."),
              .files = sandbox.files()};
  const auto program = build.files.find(job.program);
  ShimNotes notes = shim_notes(sandbox, program == build.files.end() ? nullptr : &program->second);
  build.compilations = std::move(notes.compilations);
  build.assembly = std::move(notes.assembly);
  check_size(outcome, build.files, limits);
  if (const std::string why = why_stopped(outcome, limits); !why.empty()) {
    build.log = formatted("the build was stopped: {}\n{}", why, build.log);
  }
  std::erase_if(build.files,
                [](const auto& file) { return file.first.ends_with(".o") || file.first.ends_with(".gch"); });
  // Near its limit, a build must not pass by the grace of a shortcut.
  notes.shortcut_failed |= notes.took_shortcut && (!build.ok || outcome.cpu > job.time / 8);
  return {std::move(build), std::move(notes)};
}

// A build with shortcuts stands only where it is sure to be what the plain one would give.
std::pair<Build, ShimNotes> build_quickly(const Job& job, const ShimOptions& options) {
  ShimOptions quick = options;
  quick.shortcuts = true;
  auto [build, notes] = build_once(job, quick);
  // A precompiled header changes the chain of includes that leads a message into the library.
  const bool quotes_library =
      contains(build.log, "/include/") &&
      std::ranges::any_of(notes.requests, [](const auto& request) { return !request.used.empty(); });
  const bool stands =
      were_sound(notes.requests, job.containment) && !notes.shortcut_failed && !quotes_library;
  if (!stands) return build_once(job, options);
  return {std::move(build), std::move(notes)};
}

Build build_empty_program(const std::string& compiler, const Containment& containment) {
  const Files sources{{"empty.cpp", {"#include <cstddef>\nint main() {}\n"}}};
  return build_once({sources, compiler + " empty.cpp && ./a.out", 60, containment}, {}).first;
}

bool hints_at_host(const Build& failed) {
  constexpr std::array signs{"Resource temporarily unavailable",
                             "Cannot allocate memory",
                             "annot fork",
                             "No space left",
                             "quota exceeded",
                             "Text file busy",
                             "Killed signal"};
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(failed.log, sign); });
}

// The compilers that a failed build may have leant on, each with the flags that ask for a part of the host.
std::vector<std::string> suspects_in(const Build& failed, const Containment& containment) {
  std::vector<std::string> suspects;
  if (!variable_in(containment, "CXX").empty()) suspects.emplace_back(variable_in(containment, "CXX"));
  // Where the shim itself could not start, no call was recorded.
  if (failed.compilations.empty() && !contains(failed.log, "++")) return suspects;
  const auto call =
      failed.compilations.empty() ? std::vector<std::string>{"g++"} : failed.compilations.back().arguments;
  if (!is_compiler_name(fs::path(call.front()).filename().native()) || !can_run(call.front(), containment))
    return suspects;
  std::string& command = suspects.emplace_back(shell_word(call.front()));
  for (const std::string& flag : call) {
    const bool is_sanitizer =
        is_among(flag, {"-fsanitize=address", "-fsanitize=undefined", "-fsanitize=address,undefined",
                        "-fsanitize=undefined,address"});
    if (is_sanitizer) command += ' ' + flag;
  }
  return suspects;
}

// A log can say anything that the student likes, so the host is blamed only for what fails when we try it.
void check_host(const Build& failed, const Containment& containment) {
  check_for_missing_tool(failed, containment);
  const ScratchFolder scratch;
  if (hints_at_host(failed)) write_file(scratch.path() / "room-for-a-build", std::string(32 * MiB, '\0'));
  if (const std::string folder = sandbox_location(containment);
      folder.find_first_of(" :;#$&()'\"") != std::string::npos) {
    throw HostError(
        formatted("a build failed in {}, a path that make may take apart\nhelp: set TMPDIR to a folder with "
                  "a plain name",
                  printable(folder)));
  }
  for (const std::string& compiler : suspects_in(failed, containment)) {
    const Build trial = build_empty_program(compiler, containment);
    if (trial.ok) continue;
    throw HostError(
        formatted("{} cannot build even an empty program here:\n{}\n"
                  "help: repair the compiler, or list the folders that it needs in MAZEGRADE_READABLE",
                  printable(compiler), trim(clip(trial.log))));
  }
}

void check_for_program(Build& build, const std::string& program) {
  if (!build.ok || program.empty()) return;
  const auto file = build.files.find(program);
  build.ok = file != build.files.end() && file->second.executable;
  build.left_no_program = !build.ok;
  if (!build.ok) build.log += formatted("the build left no program named {}\n", program);
}

Build build_with_stand_ins(const Job& job, const ShimOptions& first_options) {
  constexpr int most_rounds = 5;
  const auto works = [&](const std::string& call) { return build_empty_program(call, job.containment).ok; };
  StandIns stand_ins(job.sources, job.containment);
  const Job adapted{stand_ins.sources(), job.command, job.time, job.containment, job.program};
  Build result;
  for (int round = 0; round < most_rounds; ++round) {
    ShimOptions options = first_options;
    stand_ins.instruct(options);
    auto [build, notes] = build_quickly(adapted, options);
    consider_precompiling(notes.requests, job.containment);
    if (!build.ok && hints_at_host(build)) std::tie(build, notes) = build_once(adapted, options);
    check_for_program(build, job.program);
    if (!build.ok && stand_ins.is_last_resort()) break;
    result = std::move(build);
    result.stand_ins = stand_ins.used_by(notes.called);
    for (auto& [name, file] : result.files) {
      if (job.sources.contains(name) && adapted.sources.at(name) == file) file = job.sources.at(name);
    }
    if (result.ok || !stand_ins.learn_from(result, works)) break;
  }
  return result;
}

// Those that were given a source. CMake's trials do not count.
std::string compilers_that_ran(const Build& build, const Job& job) {
  std::vector<std::string> versions;
  const auto add = [&](const std::string& compiler) {
    std::string version = version_of(compiler, job.containment);
    if (!version.empty() && !is_among(version, versions)) versions.push_back(std::move(version));
  };
  for (const auto& [folder, arguments] : build.compilations) {
    if (is_any_compiler(arguments.front()) && !contains(folder, "CMakeFiles") &&
        std::ranges::any_of(arguments, is_source_name))
      add(arguments.front());
  }
  if (versions.empty() && !build.compilations.empty() &&
      is_any_compiler(build.compilations.back().arguments.front()))
    add(build.compilations.back().arguments.front());
  for (const Language language : all_languages) {
    const std::string& tool = support_for(language).installation.tools.front();
    if (language != Language::cpp && (contains(job.command, tool + ' ') || contains(build.log, tool + ' ')))
      add(tool);
  }
  return join(versions, "; ");
}

// A language's own command can fail for the host's sake only if it fails for any program.
void check_language(const Suite& suite, const Containment& containment) {
  static std::atomic<bool> has_worked = false;
  if (has_worked) return;
  const LanguageSupport& support = support_for(suite.language);
  const BuildPlan plan =
      plan_build(support.empty_program, {.language = suite.language, .build = "", .run = ""});
  const Build trial = build_once({plan.files, plan.command, 60, containment}, {}).first;
  has_worked = trial.ok;
  if (trial.ok) return;
  throw HostError(
      formatted("{} cannot build even an empty program here:\n{}\n"
                "help: repair it, or list the folders that it needs in MAZEGRADE_READABLE",
                support.installation.tools.front(), trim(clip(trial.log))));
}

// They help to tell which class or script is the program.
std::string names_of(const Kind& kind) {
  return kind ? kind->code.program + ' ' + kind->code.class_name : "";
}

}  // namespace

std::string program_of(const Suite& suite) {
  if (suite.run.empty()) return "";
  const fs::path program = arguments_for(suite.run.substr(0, suite.run.find(' '))).front();
  return program.is_relative() && program.has_parent_path() ? program.lexically_normal() : "";
}

Files with_course_files(Files submitted, const Suite& suite) {
  for (const auto& provided : suite.provided) {
    std::erase_if(submitted, [&](const auto& own) { return clash(own.first, provided.first); });
  }
  submitted.insert(suite.provided.begin(), suite.provided.end());
  return submitted;
}

std::string build_key(const Files& sources, const Suite& suite, const Containment& containment) {
  return hash_of({hash_of_files(sources), name_of(suite.language), suite.build, suite.run, suite.main,
                  suite.build.empty() ? hash_of({hash_of_files(suite.provided), names_of(suite.kind)}) : "",
                  std::to_string(suite.build_time), toolchain_of(containment).id, program_id(),
                  containment.kind == ContainmentKind::none ? "bare" : ""});
}

Build build_sources(const Files& sources, const Suite& suite, const Containment& containment,
                    const BuildOptions& options) {
  const std::string key = hash_of({build_key(sources, suite, containment), sandbox_location(containment),
                                   options.command, join(options.extra_flags, "\n")});
  if (auto cached = load_build(key)) return std::move(*cached);
  require_toolchain(suite, containment);
  BuildPlan plan = plan_build(sources, suite);
  if (!plan.refusal.empty()) return {.log = plan.refusal};
  const Launcher launcher(suite, containment, [&](const BuildPlan& ours) {
    return build_once({ours.files, ours.command, 60, containment}, {}).first;
  });
  if (suite.build.empty()) launcher.add_build_aids(plan.files);
  const Job job{plan.files, options.command.empty() ? plan.command : options.command, suite.build_time,
                containment, program_of(suite)};
  Build build = suite.build.empty()
                    ? build_once(job, {}).first
                    : build_with_stand_ins(job, {.extra_flags = options.extra_flags,
                                                 .line_tables = suite.feedback != Feedback::brief});
  for (const auto& [path, name] : plan.sources) {
    if (path != name) build.log = replace_all(build.log, path, name);
  }
  if (!build.ok && (suite.build.empty() || suite.run.empty())) check_language(suite, containment);
  if (build.left_no_program) {
    check_binaries(build.files, tool_limits(job.time));
  } else if (!build.ok && !suite.build.empty()) {
    check_host(build, containment);
  }
  build.compiler = compilers_that_ran(build, job);
  launcher.add_to(build.files);
  if (build.ok) store_build(key, build);
  return build;
}

Build run_compiler(const Files& sources, const std::string& command, const Suite& suite,
                   const Containment& containment) {
  return build_quickly({sources, command, suite.build_time, containment}, {}).first;
}

}  // namespace mazegrade
