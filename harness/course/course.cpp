#include "course/course.hpp"

#include "course/code/course_code.hpp"
#include "course/in_language.hpp"
#include "course/new_suite.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string with_course_settings(const NewSuite& fresh, const CourseCode& code) {
  std::string settings(asset("harness/course/assets/course-settings.yaml"));
  if (fresh.suite.run.empty()) {
    settings = replace_all(settings, "# build: {build}\n# run: {run}\n",
                           "# main: NAME           # what to start, where a submission may have several\n");
    settings = replace_all(settings, "# In `run`, {maze} passes the maze as a file.\n", "");
  }
  for (const auto& [field, value] : {std::pair<const char*, std::string>{"{secret}", fresh.secret},
                                     {"{provide}", code.provided.empty() ? "" : "provided"},
                                     {"{build}", fresh.suite.build},
                                     {"{run}", fresh.suite.run}})
    settings = replace_all(settings, field, value);
  return "# yaml-language-server: $schema=suite.schema.json\n" +
         replace_all(fresh.text, "\nsecret: public\n", '\n' + settings);
}

}  // namespace

Files new_course_files(const CourseSettings& settings) {
  const Kind& kind = settings.kind;
  const NewSuite fresh = in_language(new_suite(kind, settings.kind_file), settings.language);
  const CourseCode code = course_code(*kind, fresh.suite.language);
  Files files;
  files["suite.yaml"].content = with_course_settings(fresh, code);
  if (!kind->is_built_in) files[settings.kind_file].content = kind->text;
  for (const std::string schema : {"suite.schema.json", "assignment.schema.json"})
    files[schema].content = asset("cases/" + schema);
  for (const auto& [folder, part] :
       {std::pair{"provided/", &code.provided}, {"starter/", &code.starter}, {"solution/", &code.solution}}) {
    for (const auto& [name, file] : *part) files[folder + name] = file;
  }
  return files;
}

}  // namespace mazegrade
