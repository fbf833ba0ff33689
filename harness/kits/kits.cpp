#include "kits/kits.hpp"

#include <sys/utsname.h>

#include <algorithm>

#include "compile/build.hpp"
#include "deadline/timestamp.hpp"
#include "grade/grader.hpp"
#include "grade/solution.hpp"
#include "kits/starter.hpp"
#include "kits/task/markdown.hpp"
#include "kits/task/task.hpp"
#include "language/language.hpp"
#include "maze/text/write.hpp"
#include "suite/suite_files.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace mazegrade {
namespace {

bool gives_a_solution(std::string_view name) {
  return name.starts_with("reference/") || name.starts_with("harness/course/assets/code/");
}

// The program carries solutions, for `init`. A kit's copy has zeros in their place, except for what another
// of its files has too, such as a provided main.
std::string without_solutions(std::string program) {
  std::string others;
  for (const std::string_view name : asset_names()) others += gives_a_solution(name) ? "" : asset(name);
  for (const std::string_view name : asset_names()) {
    const std::string_view text = asset(name);
    if (!gives_a_solution(name) || contains(others, text)) continue;
    if (const std::size_t at = program.find(text); at != std::string::npos)
      program.replace(at, text.size(), text.size(), '\0');
  }
  return program;
}

File own_program() {
  if (is_self_contained()) return {without_solutions(read_file("/proc/self/exe")), true};
  throw HostError(
      "this mazegrade needs shared libraries, so a copy of it would not run elsewhere\n"
      "help: install the static libraries that ci/setup names, and build it again with "
      "-DMAZEGRADE_STATIC=ON");
}

// A platform has to serve the makefiles that ask for clang++ too, and a suite's own `build` may call make.
std::string packages_for(const std::string& kit, const Suite& suite) {
  const Language language = runtime_of(suite);
  const std::string packages =
      support_for(language).installation.packages + (suite.deadline && kit != "student" ? " tzdata" : "");
  if (language != Language::cpp) return suite.build.empty() ? packages : packages + " make";
  return kit == "student" ? packages : packages + " clang";
}

// As Docker names it.
std::string architecture() {
  utsname host{};
  uname(&host);
  return replace_all(replace_all(host.machine, "x86_64", "amd64"), "aarch64", "arm64");
}

Files filled_assets(const std::string& folder, const Suite& suite) {
  Files files = assets_in("harness/kits/assets/" + folder);
  files.merge(assets_in("harness/kits/assets/common"));
  for (auto& [name, file] : files) {
    file.content = replace_all(file.content, "@PACKAGES@", packages_for(folder, suite));
    file.content = replace_all(file.content, "@ARCHITECTURE@", architecture());
  }
  return files;
}

Files kit_of(const std::string& folder, const Suite& suite, const Files& suite_files) {
  Files kit = filled_assets(folder, suite);
  kit["mazegrade"] = own_program();
  for (const auto& [name, file] : suite_files) kit["suite/" + name] = file;
  return kit;
}

void require_room(const Files& kit, const std::string& name, std::string_view role, const Suite& suite) {
  if (std::ranges::none_of(kit, [&](const auto& own) { return clash(name, own.first); })) return;
  throw InputError(formatted("{}: {} {}, but a student kit has its own file there\nhelp: rename it",
                             suite.name, role, name));
}

void add_files(Files& kit, const Files& more, std::string_view role, const Suite& suite) {
  for (const auto& [name, file] : more) {
    require_room(kit, name, role, suite);
    kit.emplace(name, file);
  }
}

// Those that need a description, and so can judge a maze that is no case.
std::string commands_for(const Suite& suite, const std::optional<Case>& example) {
  using markdown::code;
  if (!is_described(suite) || !example) return "";
  std::string rows = markdown::row("`./check --maze example.txt`", "Runs one maze of your own");
  const Terms terms = terms_like(suite, example->input);
  if (terms.kind == suite.kind && !suite.run.empty() && !suite.kind->input.has_arguments) {
    const std::string judge = formatted(
        "./mazegrade judge example.txt --kind {}{}{}",
        shell_word(suite.kind->is_built_in ? suite.kind->name : "suite/" + kind_file_of(suite)),
        terms.rules.accept == suite.kind->accept ? ""
                                                 : formatted(" --accept {}", name_of(terms.rules.accept)),
        suite.spacing == Spacing::any ? " --spacing any" : "");
    rows +=
        markdown::row(code(formatted("{} | {}", run_command(suite, terms.arguments, "example.txt"), judge)),
                      "Judges one answer, once you have built your program");
  }
  return rows + markdown::row("`./mazegrade hunt --suite suite`",
                              "Looks for a small maze that your program gets wrong");
}

std::string deadline_in_words(const std::optional<Deadline>& deadline) {
  if (!deadline) return "";
  const auto text_of = [](std::chrono::local_seconds time) {
    const std::string text = timestamp_text(Timestamp{time});
    return text.ends_with(":59") ? text.substr(0, text.size() - 3) : text;
  };
  return markdown::paragraph(
      {formatted("The work is due by {}, in the time zone {}.", text_of(deadline->due),
                 markdown::code(deadline->zone)),
       deadline->percent == 0 ? ""
                              : formatted("Each {} late, or part of one, costs {:g}% of your score.",
                                          name_of(deadline->per), deadline->percent),
       deadline->closes ? formatted("Work after {} earns nothing.", text_of(*deadline->closes)) : ""});
}

void fill_readme(std::string& readme, const Suite& suite, const Task& task) {
  const std::string title =
      suite.kind && !suite.kind->title.empty() ? one_line(suite.kind->title) : "The maze assignment";
  const std::string about = markdown::paragraph({suite.kind ? std::string(trim(suite.kind->about)) : ""});
  readme = replace_all(readme, "@COMMANDS@\n", commands_for(suite, task.example));
  readme = formatted("# {}\n\n{}{}{}", title, about, deadline_in_words(suite.deadline),
                     replace_all(readme, "@TASK@\n\n", task.text));
}

}  // namespace

Files student_kit(Suite suite, bool no_sandbox) {
  const Containment containment = contain_for(suite, {}, no_sandbox);
  if (!suite.solution.empty()) add_expected_outputs(suite, containment);
  Files kit = kit_of("student", suite, public_suite_files(suite));
  kit[".github/workflows/check.yml"].content = asset("ci/templates/github.yml");
  kit[".gitlab-ci.yml"].content = asset("ci/templates/gitlab.yml");
  const Task task = task_of(suite);
  fill_readme(kit.at("README.md").content, suite, task);
  if (const std::string program = program_of(suite); !program.empty() && !suite.provided.contains(program)) {
    require_room(kit, program, "runs", suite);
    kit.at(".gitignore").content.insert(0, formatted("/{}\n", program));
  }
  add_files(kit, suite.provided, "provides", suite);
  Files starter = checked_starter(suite, containment);
  std::erase_if(starter, [&](const auto& file) { return suite.provided.contains(file.first); });
  add_files(kit, starter, "has the starter file", suite);
  if (task.example) kit.emplace("example.txt", File{file_of(task.example->input)});
  return kit;
}

Files gradescope_kit(Suite suite, bool no_sandbox, bool release_hidden) {
  if (!suite.solution.empty()) add_expected_outputs(suite, contain_for(suite, {}, no_sandbox));
  Files kit = kit_of("gradescope", suite, whole_suite_files(suite));
  std::string& script = kit.at("run_autograder").content;
  if (release_hidden) script = replace_all(script, " --report ", " --release-hidden --report ");
  return kit;
}

}  // namespace mazegrade
