#include "requirements/sources.hpp"

#include <algorithm>
#include <set>

#include "language/sources.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

struct Named {
  std::string path;
  std::string name;
};

// The shallowest come first.
std::vector<Named> sources_ending(std::string_view ending, const BuildPlan& plan) {
  std::vector<Named> found;
  for (const auto& [path, file] : plan.files) {
    if (!path.ends_with(ending) || (!plan.sources.empty() && !plan.sources.contains(path))) continue;
    found.push_back({path, plan.sources.empty() ? path : plan.sources.at(path)});
  }
  std::ranges::stable_sort(found, {}, [](const Named& one) { return std::ranges::count(one.path, '/'); });
  return found;
}

Sources set_out(std::vector<Named> found, Files files, const Suite& suite) {
  const auto is_own = [&](const Named& one) { return !suite.provided.contains(one.name); };
  std::stable_partition(found.begin(), found.end(), is_own);
  Sources sources{.files = std::move(files)};
  for (const Named& one : found) {
    sources.paths.push_back(one.path);
    if (is_own(one)) sources.own.push_back(one.name);
  }
  return sources;
}

// A class file holds the name of its source, after the name's length in two bytes.
bool was_compiled_from(const File& compiled, const fs::path& source) {
  const std::string name = source.filename();
  return contains(compiled.content, std::string{'\0', static_cast<char>(name.size())} + name);
}

}  // namespace

Language language_of(const Subject& subject, const Linked& linked) {
  const Suite& suite = subject.suite;
  return linked.units.empty() ? runtime_of(suite) : suite.language;
}

Sources java_sources(const Subject& subject) {
  BuildPlan plan = plan_build(subject.sources, subject.suite);
  std::set<std::string> claimed;
  std::vector<Named> compiled;
  for (const Named& source : sources_ending(".java", plan)) {
    // Our own build has each source in the folder of its package.
    const std::string package =
        plan.roots.empty()
            ? ""
            : fs::path(source.path).parent_path().native().substr(source.path.find('/', our_folder.size()));
    bool is_compiled = false;
    for (const auto& [name, file] : subject.build.files) {
      const auto old = subject.sources.find(name);
      if (name.ends_with(".class") && (old == subject.sources.end() || old->second != file) &&
          ("/" / fs::path(name)).parent_path().native().ends_with(package) &&
          was_compiled_from(file, source.path))
        is_compiled |= claimed.insert(name).second;
    }
    if (!is_compiled) continue;
    compiled.push_back(source);
    std::string& text = plan.files.at(source.path).content;
    text = source_text(text);
  }
  Sources sources = set_out(std::move(compiled), std::move(plan.files), subject.suite);
  sources.class_path += '.';
  for (const auto& [name, file] : sources.files) {
    if (name.ends_with(".jar")) sources.class_path += ':' + name;
  }
  return sources;
}

Sources python_sources(const Subject& subject) {
  const BuildPlan plan = plan_build(subject.sources, subject.suite);
  Sources sources = set_out(sources_ending(".py", plan), subject.build.files, subject.suite);
  if (!plan.roots.empty()) sources.script = plan.roots.front();
  for (const std::string_view word : split(subject.suite.run, ' ')) {
    const std::string path = fs::path(word).lexically_normal();
    if (sources.script.empty() && path.ends_with(".py") && sources.files.contains(path))
      sources.script = path;
  }
  return sources;
}

}  // namespace mazegrade
