#include "feedback/profiled.hpp"

#include <elf.h>

#include <algorithm>

#include "language/cpp_symbols.hpp"
#include "maze/text/write.hpp"
#include "requirements/recursion/probing.hpp"
#include "run/launch.hpp"
#include "sandbox/policy.hpp"
#include "subject/place.hpp"
#include "subject/sanitized.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view stack_sign = "Stack ";
constexpr Bytes largest_profile = 32 * MiB;

// The suite may run a script, which starts the program.
std::string binary_among(const Files& files, const Suite& suite) {
  std::vector<std::string> binaries;
  for (const auto& [name, file] : files) {
    if (file.executable && file.content.starts_with(ELFMAG)) binaries.push_back(name);
  }
  if (is_among(program_of(suite), binaries)) return program_of(suite);
  return binaries.size() == 1 ? binaries.front() : "";
}

// The compiler places a copy that it wrote itself at the head of the class. The line to fix makes the copy.
bool is_implicit_member(const Finding& frame, const Files& sources) {
  if (!sources.contains(frame.file)) return false;
  const std::vector<std::string_view> lines = lines_of(sources.at(frame.file).content);
  if (static_cast<std::size_t>(frame.line) > lines.size()) return false;
  const std::vector<std::string_view> words = words_of(lines[frame.line - 1], " \t{:");
  return words.size() >= 2 && is_among(words[0], {"struct", "class"}) &&
         (frame.message == words[1] || frame.message.starts_with('~') || frame.message == "operator=");
}

// The program with line tables. The build's own assembly spares it a second compilation.
Build build_with_lines(const Subject& subject, const Profiler& profiler) {
  const Assembly& assembly = subject.build.assembly;
  if (std::ranges::any_of(assembly.units,
                          [](const std::string& unit) { return contains(unit, "\t.loc "); })) {
    Files units;
    std::string command;
    for (const std::string& word : assembly.link) command += shell_word(word) + ' ';
    for (const std::string& unit : assembly.units) {
      const std::string name = formatted("{}.s", units.size());
      units[name].content = unit;
      command += name + ' ';
    }
    Build linked = run_compiler(units, command + "-o program", subject.suite, subject.containment);
    Build build = subject.build;
    build.files[program_of(subject.suite)] = linked.files["program"];
    if (linked.ok) return build;
  }
  const CompileCommands commands = compile_commands_of(subject);
  if (commands.units.empty()) return {};
  return build_sources(
      subject.sources, subject.suite, subject.containment,
      {.command = command_taking_flags(commands, subject.suite), .extra_flags = profiler.flags});
}

}  // namespace

ProfiledProgram::ProfiledProgram(const Subject& subject)
    : subject_(subject),
      language_(support_for(runtime_of(subject.suite))),
      profiler_(profiler_for(runtime_of(subject.suite))),
      plan_(plan_build(subject.sources, subject.suite)) {
  if (plan_.sources.empty()) {
    for (const auto& [name, file] : subject.sources) plan_.sources.emplace(name, name);
  }
  Build build = subject.build;
  if (!profiler_.flags.empty()) {
    build = build_with_lines(subject, profiler_);
    program_ = binary_among(build.files, subject.suite);
    if (!build.ok || program_.empty()) return;
  }
  const Files tool =
      profiler_.build.empty() ? profiler_.files : tool_built_by(profiler_.build, profiler_.files, subject);
  if (tool.empty()) return;
  files_ = std::move(build.files);
  for (const auto& [name, file] : tool) files_[formatted("{}{}", profiler_folder, name)] = file;
}

Profile ProfiledProgram::run(const Input& input, const Limits& limits, Resource resource,
                             Seconds length) const {
  const bool is_for_memory = resource == Resource::memory;
  if (files_.empty() || (is_for_memory && !profiler_.samples_memory)) return {};
  Invocation start{subject_.suite.run, limits};
  if (start.command.empty()) {
    start = language_.start(files_, limits);
    start.command += formatted(" {}", maze_placeholder);
  } else if (language_.setting_for != nullptr) {
    start.environment.push_back(language_.setting_for(start.command, limits, false));
  }
  // A profiler of memory ends the run itself, and needs room and time to write what it found.
  start.limits.time = is_for_memory ? 3 * length : length / time_margin;
  if (is_for_memory) start.limits.memory += limits.memory + 256 * MiB;
  start.limits.output = std::max(start.limits.output, largest_profile);
  const std::string file = formatted("{}profile", profiler_folder);
  start.environment.insert(start.environment.end(), profiler_.environment.begin(),
                           profiler_.environment.end());
  start.environment.insert(
      start.environment.end(),
      {"MAZEGRADE_PROFILE=" + file, "MAZEGRADE_PROGRAM=" + fs::path(program_).filename().native(),
       formatted("MAZEGRADE_BYTES={}", is_for_memory ? limits.memory / 4 * 3 : 0),
       formatted("MAZEGRADE_SECONDS={}", length)});
  Sandbox sandbox(subject_.containment, files_);
  const Delivery delivery = delivery_of(input);
  const Outcome outcome = sandbox.run(launch_in(sandbox, std::move(start), delivery));

  const std::string text = sandbox.files()[file].content;
  const Frames frames = frames_in(text);
  Profile profile{.refused = refusal_in(outcome.errors), .was_stopped = outcome.was_stopped()};
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with(stack_sign)) {
      profile.samples.push_back(
          {static_cast<double>(number_in<long>(line.substr(stack_sign.size())).value_or(1))});
    } else if (const auto own = frames.find(line); own != frames.end() && !profile.samples.empty()) {
      std::ranges::copy(own->second, std::back_inserter(profile.samples.back().frames));
    }
  }
  for (StackSample& sample : profile.samples) {
    std::erase_if(sample.frames,
                  [&](const Finding& frame) { return is_among(frame.message, profiler_.item_functions); });
  }
  if (!profile.samples.empty() && profile.samples.back().weight < 0)
    profile.refused = profile.samples.back().frames;
  std::erase_if(profile.samples, [](const StackSample& sample) { return sample.weight <= 0; });
  return profile;
}

std::vector<Finding> ProfiledProgram::refusal_in(std::string_view errors) const {
  std::optional<Trace> trace =
      language_.read_trace == nullptr ? std::nullopt : language_.read_trace(errors, plan_);
  if (!trace || trace->thrown != Thrown::out_of_memory) return {};
  std::erase_if(trace->frames, [&](const Finding& frame) { return !is_own(frame); });
  return trace->frames;
}

bool ProfiledProgram::is_own(const Finding& frame) const {
  return frame.line > 0 && !subject_.suite.provided.contains(frame.file);
}

// The student's frames for each line of a profile. One address stands for several where calls were inlined.
ProfiledProgram::Frames ProfiledProgram::frames_in(std::string_view profile) const {
  std::vector<std::string_view> lines = lines_of(profile);
  std::erase_if(lines, [](std::string_view line) { return line.starts_with(stack_sign); });
  std::ranges::sort(lines);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  if (language_.read_frame == nullptr) return frames_at(lines);
  Frames frames;
  for (const std::string_view line : lines) {
    if (const auto frame = language_.read_frame(line, plan_); frame && is_own(*frame))
      frames[line] = {*frame};
  }
  return frames;
}

// addr2line repeats each address, and then gives two lines for each frame: its function and its place.
ProfiledProgram::Frames ProfiledProgram::frames_at(const std::vector<std::string_view>& addresses) const {
  if (addresses.empty()) return {};
  std::string list;
  for (const std::string_view address : addresses) list.append(address).append("\n");
  const Outcome located = Sandbox(subject_.containment, {{"program", files_.at(program_)}})
                              .run({.arguments = {"addr2line", "-a", "-f", "-i", "-C", "-e", "program"},
                                    .limits = tool_limits(30),
                                    .input = list});
  Frames frames;
  std::size_t met = 0;
  for (std::string_view rest = located.output; !rest.empty();) {
    const std::string_view symbol = take_line(rest);
    if (symbol.starts_with("0x")) {
      ++met;
      continue;
    }
    const std::string_view place = take_line(rest);
    const auto frame =
        finding_at(place.substr(0, place.find(" (discriminator")), function_name(symbol), subject_);
    if (met > 0 && met <= addresses.size() && frame && is_own(*frame) &&
        !is_implicit_member(*frame, subject_.sources))
      frames[addresses[met - 1]].push_back(*frame);
  }
  return met == addresses.size() ? frames : Frames();
}

}  // namespace mazegrade
