// The student's files compile without a warning. For C++ that is under -Wall -pedantic, and under the
// makefile's own flags.
#include <algorithm>

#include "requirements/checks/checks.hpp"
#include "requirements/sources.hpp"
#include "subject/files.hpp"
#include "subject/place.hpp"
#include "subject/units.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Flags = std::vector<std::string>;

constexpr std::string_view sign = ": warning: ";

// Those that point at a likely mistake. The rest of -Xlint is about serialising, modules, options and layout.
constexpr std::string_view java_lint =
    "-Xlint:cast,deprecation,divzero,empty,fallthrough,finally,overrides,rawtypes,static,unchecked";

bool is_for_make(std::string_view path) {
  return lower_case(path).ends_with("makefile") || path.ends_with(".mk");
}

std::vector<Finding> warnings_in(std::string_view log, const Subject& subject) {
  std::vector<Finding> warnings;
  for (const std::string_view line : lines_of(log)) {
    const std::size_t at = line.find(sign);
    if (at == std::string_view::npos) continue;
    auto warning = finding_at(line.substr(0, at), std::string(line.substr(at + sign.size())), subject);
    if (warning && !is_for_make(warning->file)) warnings.push_back(std::move(*warning));
  }
  return warnings;
}

bool asked_for_warnings(const Unit& unit) {
  const std::string call = join(unit.call.arguments, " ") + ' ';
  const auto has = [&](const char* part) { return contains(call, part); };
  return has(" -Wall ") && (has(" -pedantic") || has(" -Wpedantic ")) &&
         std::ranges::none_of(std::array{" -w ", " -Wno-", " -fdiagnostics", " -fcolor", " -isystem"}, has);
}

// Whether the build's log would have shown any warning that there is.
bool log_is_enough(const std::vector<Unit>& units, const Subject& subject) {
  const auto diverts_errors = [](const auto& file) {
    const std::string& text = file.second.content;
    return is_for_make(file.first) && (contains(text, "2>") || contains(text, "&>") || contains(text, ">&"));
  };
  return std::ranges::all_of(units, asked_for_warnings) &&
         std::ranges::none_of(subject.sources, diverts_errors);
}

Flags own_warning_flags(const Unit& unit) {
  Flags flags;
  std::ranges::copy_if(unit.call.arguments, std::back_inserter(flags), [](const std::string& flag) {
    return flag == "-w" || flag.starts_with("-pedantic") || (flag.starts_with("-W") && !contains(flag, ","));
  });
  return flags;
}

// Code is generated, and thrown away, since g++ finds a missing return or an unset variable only then.
Build compile_again(const Unit& unit, const Flags& warning_flags, const Subject& subject) {
  std::vector<std::string> arguments{"env", "-C", unit.call.folder, unit.call.arguments.front()};
  for (std::string& flag : unit.language_flags()) {
    if (!flag.starts_with("-fdiagnostics") && !flag.starts_with("-fcolor") && !flag.starts_with("-flto")) {
      arguments.push_back(flag.starts_with("-isystem") ? replace_all(flag, "-isystem", "-I")
                                                       : std::move(flag));
    }
  }
  arguments.insert(arguments.end(), warning_flags.begin(), warning_flags.end());
  arguments.insert(arguments.end(), {"-S", "-o", "/dev/null", unit.source});
  std::ranges::transform(arguments, arguments.begin(), shell_word);
  return run_compiler(files_to_read(subject), join(arguments, " "), subject.suite, subject.containment);
}

// `call` prints each warning as "./PATH:LINE: warning: TEXT", with or without the "./".
RequirementResult check_with(const Flags& call, const Sources& sources, std::string praise,
                             const Subject& subject) {
  const Outcome outcome =
      Sandbox(subject.containment, sources.files)
          .run({.arguments = call, .limits = tool_limits(subject.suite.build_time), .merge_errors = true});
  std::vector<Finding> warnings;
  for (std::string_view line : lines_of(outcome.output)) {
    if (line.starts_with("./")) line.remove_prefix(2);
    const std::size_t end = line.find(sign);
    for (std::size_t index = 0; index < sources.own.size() && end != std::string_view::npos; ++index) {
      const std::string file = sources.paths[index] + ':';
      if (!line.starts_with(file)) continue;
      warnings.push_back({sources.own[index],
                          number_in<int>(line.substr(file.size(), end - file.size())).value_or(0),
                          std::string(line.substr(end + sign.size()))});
    }
  }
  if (!outcome.succeeded())
    return undecided("the sources could not be compiled apart from their build", warnings);
  return warnings.empty() ? passed(std::move(praise))
                          : failed("the compiler gives warnings", std::move(warnings));
}

RequirementResult check_java(const CheckContext& context) {
  Sources sources = java_sources(context);
  const std::string folder = std::string(our_folder) + "lint";
  sources.files[folder + "/.keep"];
  Flags call{"javac",
             std::string(java_lint),
             "-encoding",
             "UTF-8",
             "-proc:none",
             "-sourcepath",
             folder,
             "-d",
             folder,
             "-cp",
             sources.class_path};
  for (const std::string flag : jvm_flags_for_tools) call.push_back("-J" + flag);
  for (const std::string& path : sources.paths) call.push_back("./" + path);
  return check_with(call, sources, "there are no warnings from javac -Xlint", context);
}

RequirementResult check_python(const CheckContext& context) {
  const Sources sources = python_sources(context);
  Flags call{"python3",     "-I", "-X",
             "utf8",        "-c", std::string(asset("harness/requirements/assets/warn.py")),
             sources.script};
  call.insert(call.end(), sources.paths.begin(), sources.paths.end());
  return check_with(call, sources, "there are no warnings from Python's compiler", context);
}

RequirementResult check_cpp(const CheckContext& context) {
  const Linked& linked = context.linked.get();
  if (linked.units.empty()) return not_cpp();
  std::string trouble;
  const auto warnings_under = [&](Flags (*flags_for)(const Unit&)) {
    std::string log;
    for (const Unit& unit : linked.units) {
      const Build again = compile_again(unit, flags_for(unit), context);
      log += again.log;
      if (!again.ok) trouble = unit.path();
    }
    return warnings_in(log, context);
  };
  std::vector<Finding> warnings = warnings_in(context.build.log, context);
  // The log does not say which program a warning belongs to.
  if (!warnings.empty() && !linked.is_all) warnings = warnings_under(own_warning_flags);
  if (warnings.empty() && !log_is_enough(linked.units, context))
    warnings = warnings_under([](const Unit&) { return Flags{"-Wall", "-pedantic"}; });
  if (!warnings.empty()) return failed("the compiler gives warnings", std::move(warnings));
  if (!trouble.empty())
    return undecided(formatted("{} could not be compiled apart from its makefile", trouble));
  return passed("there are no warnings under -Wall -pedantic");
}

}  // namespace

RequirementResult check_no_warnings(const CheckContext& context) {
  constexpr std::array ways{check_cpp, check_java, check_python};
  static_assert(ways.size() == names<Language>.size());
  return ways.at(static_cast<std::size_t>(language_of(context, context.linked.get())))(context);
}

}  // namespace mazegrade
