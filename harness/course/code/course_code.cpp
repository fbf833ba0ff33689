#include "course/code/course_code.hpp"

#include "course/code/course_names.hpp"
#include "course/code/views.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

View names_view(const CodeNames& names, const Syntax& syntax) {
  const bool has_class = !names.class_name.empty();
  const std::string usual_function = syntax.name(has_class ? "solve" : "find_path");
  return {{"program", verbatim(names.program)},
          {"provides", has_class || !names.function.empty()},
          {"has_class", has_class},
          {"class", has_class ? verbatim(names.class_name) : "Solver"},
          {"function", names.function.empty() ? usual_function : verbatim(names.function)}};
}

// Each template outside parts/ is a file, unless it comes out empty. CLASS in its name is the solver's.
Files generated_files(const Assignment& assignment, const Syntax& syntax, bool is_solution) {
  const CodeWriter writer{assignment, syntax};
  View view = names_view(assignment.code, syntax);
  for (const auto part : {rules_view, input_view, output_view}) view.merge(part(writer));
  view["solution"] = is_solution;
  const Files templates = assets_in(formatted("harness/course/assets/code/{}", syntax.language));
  Files files;
  for (const auto& [name, file] : templates) {
    std::string code = name.starts_with("parts/") ? "" : rendered(templates, name, view);
    const std::string path = fs::path(name).replace_extension();
    if (!code.empty()) files[replace_all(path, "CLASS", view["class"].text)].content = std::move(code);
  }
  return unmarked(
      with_name_freed(with_name_freed(files, assignment.code.class_name), assignment.code.function));
}

CourseCode generated_code(const Assignment& assignment, const Syntax& syntax) {
  const bool provides = !assignment.code.class_name.empty() || !assignment.code.function.empty();
  CourseCode code;
  for (const bool is_solution : {false, true}) {
    for (const auto& [path, file] : generated_files(assignment, syntax, is_solution)) {
      const bool is_provided = provides && path.starts_with("provided/");
      (is_provided   ? code.provided
       : is_solution ? code.solution
                     : code.starter)[fs::path(path).filename()] = file;
    }
  }
  return code;
}

}  // namespace

CourseCode course_code(const Assignment& assignment, Language language) {
  if (asset("harness/course/assets/code/cpp/parts/search.in").starts_with('\0'))
    throw InputError(
        "this copy of mazegrade came in a kit, and has no solutions or starter files\nhelp: use the "
        "installed one");
  CourseCode code = generated_code(assignment, syntax_of(name_of(language)));
  if (!assignment.is_built_in) return code;
  // A built-in may have files of its own. Those for C++ go by its name alone.
  const auto name_with = [&](char sign) {
    return language == Language::cpp ? assignment.name
                                     : assignment.name + sign + std::string(name_of(language));
  };
  if (Files starter = assets_in(formatted("cases/{}/starter", name_with('/'))); !starter.empty()) {
    code.starter = std::move(starter);
    code.provided = assets_in(formatted("cases/{}/provided", name_with('/')));
  }
  if (Files solution = assets_in("reference/" + name_with('-')); !solution.empty())
    code.solution = std::move(solution);
  return code;
}

}  // namespace mazegrade
