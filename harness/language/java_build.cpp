#include "language/java_build.hpp"

#include <algorithm>

#include "language/java_outline.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

const std::string source_folder = std::string(our_folder) + "src";
const std::string class_folder = std::string(our_folder) + "classes";
const std::string main_record = std::string(our_folder) + "main";
const std::string javac_archive = std::string(build_aids) + "javac.jsa";

// A short run gains nothing from the optimising compiler. Joining strings the old way saves each run of
// the program from generating code as it starts.
constexpr std::string_view javac =
    "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xmx1g -J-Xss16m "
    "-encoding UTF-8 -g -proc:none -XDstringConcat=inline";

struct Project {
  std::vector<SourceOutline> sources{};
  std::map<std::string, std::string> packages{};  // By file.
  std::map<std::string, std::string> texts{};

  void add(const std::string& file, std::string text) {
    JavaOutline outline = outline_of_java(file, text);
    sources.push_back(std::move(outline.source));
    packages[file] = std::move(outline.package);
    texts[file] = std::move(text);
  }

  // Where javac looks for one of its classes.
  std::string path_of(const SourceOutline& source, std::string_view file_name) const {
    const std::string& package = packages.at(source.file);
    return formatted("{}/{}{}{}", source_folder, replace_all(package, ".", "/"), package.empty() ? "" : "/",
                     file_name);
  }
};

// A class in a package cannot see one in none, nor the reverse. So the course's files that have none join
// that of the student's copies of them, or else of the classes that they use or are used by.
std::string package_to_join(const Project& own, const Project& course, const Suite& suite) {
  const auto uses = [](const SourceOutline& user, const SourceOutline& used) {
    return std::ranges::any_of(used.declared,
                               [&](const auto& name) { return user.mentioned.contains(name); });
  };
  std::set<std::tuple<bool, int, std::string>> claims;
  for (const SourceOutline& source : own.sources) {
    for (const SourceOutline& given : course.sources) {
      const bool is_copy = provided_in_place_of(source.file, suite) == given.file;
      if (!is_copy && !uses(given, source) && !uses(source, given)) continue;
      claims.emplace(is_test(source) || is_set_aside(source.file), is_copy || uses(given, source) ? 0 : 1,
                     own.packages.at(source.file));
    }
  }
  return claims.empty() ? "" : std::get<std::string>(*claims.begin());
}

Project project_in(const Files& files, const Suite& suite) {
  Project own;
  Project course;
  for (const auto& [name, file] : files) {
    if (!name.ends_with(".java") || name.ends_with("-info.java")) continue;
    (suite.provided.contains(name) ? course : own).add(name, source_text(file.content));
  }
  const std::string package = suite.build.empty() ? package_to_join(own, course, suite) : "";
  std::erase_if(own.sources,
                [&](const SourceOutline& one) { return !provided_in_place_of(one.file, suite).empty(); });
  for (const auto& [name, text] : course.texts) {
    const bool joins = !package.empty() && course.packages.at(name).empty();
    own.add(name, joins ? formatted("package {}; {}", package, text) : text);
  }
  return own;
}

// Of several files that declare one class, the course's counts, or else the one nearest to the main class.
std::vector<SourceOutline> without_duplicates(const Project& project, const std::string& main_file,
                                              const Suite& suite) {
  const fs::path main_folder = fs::path(main_file).parent_path();
  const auto rank = [&](const SourceOutline& source) {
    const fs::path path = source.file;
    const fs::path folder = path.parent_path();
    const auto shared = std::distance(folder.begin(), std::ranges::mismatch(folder, main_folder).in1);
    return std::tuple(source.file != main_file, !suite.provided.contains(source.file),
                      !source.declared.contains(path.stem().native()), folder != main_folder, -shared,
                      is_set_aside(source.file), is_test(source), std::ranges::distance(folder));
  };
  std::vector<SourceOutline> ranked = project.sources;
  std::ranges::stable_sort(ranked, {}, rank);
  std::vector<SourceOutline> kept;
  Names taken;
  for (SourceOutline& source : ranked) {
    const std::string own_path = project.path_of(source, fs::path(source.file).filename().native());
    Names paths{own_path};
    for (const std::string& name : source.declared) paths.insert(project.path_of(source, name + ".java"));
    // Two programs side by side may each have a small class of the same name. javac reads only one of them.
    const bool is_original = source.declared.contains(fs::path(source.file).stem().native());
    const auto is_taken = [&](const std::string& path) { return taken.contains(path); };
    if (is_taken(own_path) || (!is_original && std::ranges::any_of(paths, is_taken))) continue;
    taken.merge(paths);
    kept.push_back(std::move(source));
  }
  return kept;
}

// Those that javac must be given, since it finds a class only in a file of that name.
std::vector<const SourceOutline*> roots_among(const std::vector<SourceOutline>& sources,
                                              const std::string& main_file) {
  const auto main = std::ranges::find(sources, main_file, &SourceOutline::file);
  std::vector<const SourceOutline*> roots;
  Names wanted;
  if (main != sources.end()) {
    roots.push_back(&*main);
    for (const SourceOutline* used : used_from(*main, sources))
      wanted.insert(used->mentioned.begin(), used->mentioned.end());
    for (const std::string& name : main->declared) wanted.erase(name);
    for (const SourceOutline& source : sources) wanted.erase(fs::path(source.file).stem().native());
  }
  const bool takes_all = main == sources.end() || wanted.contains("forName");
  for (const SourceOutline& source : sources) {
    if (source.file == main_file) continue;
    const auto is_wanted = [&](const std::string& name) { return wanted.erase(name) > 0; };
    if (takes_all ? !is_test(source) && !is_set_aside(source.file)
                  : std::ranges::count_if(source.declared, is_wanted) > 0)
      roots.push_back(&source);
  }
  return roots;
}

// A jar elsewhere may be an old build of the program itself.
std::string libraries_in(const Files& files) {
  std::string path;
  for (const auto& [name, file] : files) {
    const fs::path folder = fs::path(name).parent_path();
    if (name.ends_with(".jar") && !is_set_aside(name) && !contains(name, ":") &&
        (folder.empty() || is_among(folder.filename().native(), {"lib", "libs"})))
      path += ':' + name;
  }
  return path;
}

std::vector<Main> mains_in(const Project& project, const Suite& suite) {
  if (suite.run.empty()) return likeliest_mains(project.sources, suite);
  Suite naming{.kind = suite.kind, .provided = suite.provided};
  for (const std::string_view word : words_of(suite.run, " ")) {
    naming.main = word;
    if (auto mains = likeliest_mains(project.sources, naming); mains.size() == 1) return mains;
  }
  return {};
}

bool provides_classes(const Suite& suite) {
  return std::ranges::any_of(suite.provided, [](const auto& file) {
    return file.first.ends_with(".jar") || file.first.ends_with(".class");
  });
}

}  // namespace

BuildPlan plan_java_build(const Files& sources, const Suite& suite) {
  const Project project = project_in(sources, suite);
  if (project.texts.empty()) return {.refusal = "error: the submission has no .java file\n"};
  const std::vector<Main> mains = mains_in(project, suite);
  const bool is_main_elsewhere =
      mains.empty() && (!suite.run.empty() || (!suite.main.empty() && provides_classes(suite)));
  if (mains.size() != 1 && !is_main_elsewhere)
    return {.refusal = objection_to(mains, "class with a main method", suite)};

  BuildPlan plan{.files = sources};
  plan.files[main_record].content = mains.empty() ? suite.main : mains.front().name;
  if (!suite.build.empty()) {
    for (const SourceOutline& source : project.sources) plan.sources.emplace(source.file, source.file);
    plan.command = suite.build;
    return plan;
  }

  const std::string main_file = mains.empty() ? "" : mains.front().source->file;
  const std::vector<SourceOutline> kept = without_duplicates(project, main_file, suite);
  const auto path_of = [&](const SourceOutline& source) {
    return project.path_of(source, fs::path(source.file).filename().native());
  };
  for (const SourceOutline& source : kept) {
    plan.files[path_of(source)].content = project.texts.at(source.file);
    plan.sources.emplace(path_of(source), source.file);
  }
  // Where the archive is missing or does not fit the JDK, javac goes on without it and says nothing.
  const std::string with_archive = "-J-Xlog:disable -J-XX:SharedArchiveFile=" + javac_archive;
  // A suite's own `run` looks for the classes at the top.
  plan.command = formatted("{} {} -Xprefer:source -implicit:class -sourcepath {} -cp {} -d {}", javac,
                           with_archive, source_folder, shell_word('.' + libraries_in(sources)),
                           suite.run.empty() ? class_folder : ".");
  for (const SourceOutline* root : roots_among(kept, main_file)) {
    plan.roots.push_back(path_of(*root));
    plan.command += ' ' + shell_word(plan.roots.back());
  }
  return plan;
}

// While it is at it, javac archives its own classes, which later builds then need not load one by one. Not
// every JDK can.
BuildPlan plan_java_launcher() {
  BuildPlan plan;
  for (const auto& [name, file] : assets_in("harness/language/assets")) {
    if (is_among(name, {"Launcher.java", "CaseServer.java", "ProgramClasses.java", "ClassFile.java",
                        "Vetting.java"}))
      plan.files.emplace(name, file);
  }
  plan.command =
      formatted("mkdir -p {0}; {1} -J-XX:ArchiveClassesAtExit={2} -d {3} *.java || {1} -d {3} *.java",
                build_aids, javac, javac_archive, class_folder);
  return plan;
}

std::string main_class_in(const Files& built) {
  return built.contains(main_record) ? built.at(main_record).content : "";
}

// A suite's own build may leave the classes in any folder, or in a jar.
std::string class_path_in(const Files& built) {
  const std::string main = '/' + replace_all(main_class_in(built), ".", "/") + ".class";
  std::string path = class_folder + ":." + libraries_in(built);
  if (built.contains(class_folder + main)) return path;
  for (const auto& [name, file] : built) {
    if (name.ends_with(main)) path += ':' + name.substr(0, name.size() - main.size());
    if (name.ends_with(".jar")) path += ':' + name;
  }
  return path;
}

}  // namespace mazegrade
