#include "requirements/recursion/probe.hpp"

#include "requirements/recursion/probing.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::optional<Tallies> tallies_in(std::string_view errors) {
  const std::size_t start = errors.rfind("\nmazegrade-recursion");
  if (start == std::string_view::npos) return std::nullopt;
  errors.remove_prefix(start + 1);
  const auto words = words_of(take_line(errors), " ");
  const auto number = [&](std::size_t at) { return number_in<long>(words[at]).value_or(0); };
  Tallies tallies;
  for (std::size_t at = 1; at + 3 < words.size(); at += 4) {
    Tally& tally = tallies[std::string(words[at])];
    // Two lambdas on one line share an id.
    if (number(at + 2) > tally.calls) tally = {number(at + 1), number(at + 2), number(at + 3)};
  }
  return tallies;
}

std::vector<Finding> places_for(const Sources& sources) {
  std::vector<Finding> places;
  places.reserve(sources.own.size());
  for (const std::string& name : sources.own) places.push_back({name});
  return places;
}

std::optional<Probed> probed_python(const Subject& subject) {
  Sources sources = python_sources(subject);
  sources.paths.resize(sources.own.size());
  sources.files[probe_folder() + "/sitecustomize.py"].content = asset("harness/requirements/assets/probe.py");
  return Probed{.files = std::move(sources.files),
                .environment = {"PYTHONPATH=" + probe_folder(), "MAZEGRADE_OWN=" + join(sources.paths, "\n")},
                .places = places_for(sources)};
}

// Each new class takes the place of the build's own, wherever that is.
std::optional<Probed> probed_java(const Subject& subject) {
  const std::string tools = probe_folder() + "/tools";
  const std::string made = probe_folder() + "/classes/";
  Sources sources = java_sources(subject);
  const Files tool = built_tool({"Instrumenter.java", "Probe.java"},
                                "javac -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -d .", subject);
  if (tool.empty() || sources.paths.empty()) return std::nullopt;
  for (const auto& [name, file] : tool) sources.files[formatted("{}/{}", tools, name)] = file;
  sources.files[made + ".keep"];

  std::vector<std::string> call{"java"};
  call.insert(call.end(), jvm_flags_for_tools.begin(), jvm_flags_for_tools.end());
  call.insert(call.end(), {"-cp", tools, "mazegrade.Instrumenter", std::to_string(sources.own.size()),
                           std::to_string(sources.paths.size())});
  for (const std::string& path : sources.paths) call.push_back("./" + path);
  call.insert(call.end(), {"-proc:none", "-XDstringConcat=inline", "-sourcepath", made, "-d", made, "-cp",
                           sources.class_path + ':' + tools});
  Sandbox sandbox(subject.containment, sources.files);
  if (!sandbox.run({.arguments = call, .limits = tool_limits(3 * subject.suite.build_time)}).succeeded())
    return std::nullopt;

  Probed probed{.files = subject.build.files, .places = places_for(sources)};
  for (const auto& [path, compiled] : sandbox.files()) {
    if (!path.starts_with(made) || !path.ends_with(".class")) continue;
    const std::string ending = path.substr(made.size());
    bool is_placed = false;
    for (const auto& [name, old] : subject.build.files) {
      if (!('/' + name).ends_with('/' + ending)) continue;
      probed.files[name] = compiled;
      is_placed = true;
      for (const auto& [part, file] : tool) {
        if (part.starts_with("mazegrade/Probe"))
          probed.files[name.substr(0, name.size() - ending.size()) + part] = file;
      }
    }
    probed.sees_all = probed.sees_all && is_placed;
  }
  return probed;
}

}  // namespace

Files tool_built_by(const std::string& command, const Files& sources, const Subject& subject) {
  Build build = build_sources(sources, {.build = command, .run = "true"}, subject.containment);
  std::erase_if(build.files, [&](const auto& file) { return !build.ok || sources.contains(file.first); });
  return std::move(build.files);
}

Files built_tool(const std::vector<std::string>& assets, const std::string& compiler,
                 const Subject& subject) {
  Files sources;
  for (const std::string& name : assets) sources[name].content = asset("harness/requirements/assets/" + name);
  return tool_built_by(compiler + ' ' + join(assets, " "), sources, subject);
}

Finding Probed::place_of(const std::string& id) const {
  const auto parts = split(id, ':');
  const std::size_t index = number_in<std::size_t>(parts.front()).value_or(places.size());
  if (index >= places.size()) return {};
  if (parts.size() < 3) return places[index];
  return {places[index].file, number_in<int>(parts[1]).value_or(0), std::string(parts[2])};
}

// Always in a process of its own, since the probe reports only as that ends.
Observation Probed::run(const Input& input, const Limits& limits, const std::vector<std::string>& idle,
                        const Subject& subject) const {
  Invocation start{subject.suite.run, limits};
  if (start.command.empty()) {
    start = support_for(subject.suite.language).start(files, limits);
    start.command += formatted(" {}", maze_placeholder);
  }
  start.environment.insert(start.environment.end(), environment.begin(), environment.end());
  start.environment.push_back("MAZEGRADE_IDLE=" + join(idle, " "));
  Observation seen{
      Program(subject.containment, files, start.command, start.environment).run(input, start.limits)};
  if (has_answered(seen.outcome, input)) seen.tallies = tallies_in(seen.outcome.errors);
  return seen;
}

std::optional<Probed> with_probe(const Subject& subject, Language language) {
  constexpr std::array ways{probed_cpp, probed_java, probed_python};
  static_assert(ways.size() == names<Language>.size());
  return ways.at(static_cast<std::size_t>(language))(subject);
}

}  // namespace mazegrade
