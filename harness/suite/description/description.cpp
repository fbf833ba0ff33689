#include "suite/description/description.hpp"

#include <algorithm>
#include <cctype>
#include <mutex>

#include "maze/maze.hpp"
#include "suite/description/keys.hpp"
#include "suite/description/sections.hpp"
#include "support/assets.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr Bytes max_description_size = 256 * KiB;

Range range_in(const Field& field) {
  const std::vector<Field> ends = field.one_or_list();
  const auto end = [](const Field& one) { return static_cast<int>(one.whole_number(1, max_cells)); };
  if (ends.empty() || ends.size() > 2 || end(ends.front()) > end(ends.back()))
    field.refuse_value("one number, or the least and the most, as in [2, 100]");
  return {end(ends.front()), end(ends.back())};
}

void read_promises(const Field& root, Assignment& assignment) {
  Promises& promises = assignment.promises;
  if (assignment.movement.start == Start::edges) promises.goals = Goals::any;
  const auto mazes = root.find("mazes");
  if (!mazes) return;
  mazes->expect_keys("`mazes`", promise_keys);
  if (const auto goals = mazes->find("goals")) promises.goals = goals->choice<Goals>();
  promises.counts_goals = mazes->find("goals").has_value();
  for (const auto& [key, flag] : {std::pair{"border", &promises.border},
                                  {"open_corners", &promises.open_corners},
                                  {"solvable", &promises.solvable},
                                  {"loops", &promises.loops}}) {
    if (const auto field = mazes->find(key)) *flag = field->flag();
  }
  for (const auto& [key, range] :
       {std::pair{"rows", &promises.rows}, {"columns", &promises.columns}, {"levels", &promises.levels}}) {
    if (const auto field = mazes->find(key)) *range = range_in(*field);
  }
  if (mazes->find("levels") && !assignment.input.gives(Slot::levels))
    mazes->at("levels").refuse("the mazes have no levels",
                               "remove this, or give {levels} in the input's header");
  if (!assignment.is_square()) return;
  promises.rows = promises.columns = {std::max(promises.rows.least, promises.columns.least),
                                      std::min(promises.rows.most, promises.columns.most)};
  if (promises.rows.least > promises.rows.most)
    mazes->refuse("no square has such rows and columns", "give both the same range");
}

std::string code_name(const Field& field, std::string_view others) {
  std::string name = field.text();
  const auto fits = [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains(others, {&letter, 1});
  };
  if (name.size() > 60 || !std::ranges::all_of(name, fits) ||
      (std::isalpha(static_cast<unsigned char>(name.front())) == 0 && name.front() != '_'))
    field.refuse_value(formatted("a name of letters, digits and {}, which starts with a letter", others));
  return name;
}

void read_code_names(const Field& code, CodeNames& names) {
  code.expect_keys("`code`", code_keys);
  if (const auto program = code.find("program")) names.program = code_name(*program, "_-.");
  if (const auto name = code.find("class")) names.class_name = code_name(*name, "_");
  if (const auto function = code.find("function")) names.function = code_name(*function, "_");
  if (is_among(fs::path(names.program).extension().native(), {".cpp", ".hpp", ".o"}) ||
      is_among(lower_case(names.program), {"clean", "makefile", "gnumakefile"}))
    code.at("program").refuse("make needs this name for something else", "choose another, such as Maze");
  if (names.class_name == "main" || names.function == "main")
    code.refuse("`main` is the course's function, which calls the student's",
                "choose another name, such as solve");
  if (!names.function.empty() && names.function == names.class_name)
    code.refuse("a class and its function cannot have the same name", "change one of the two");
}

void check_for_stray_keys(const Field& root) {
  const std::initializer_list<std::pair<const char*, Words>> sections{{"input", input_keys},
                                                                      {"output", output_keys},
                                                                      {"costs", cost_keys},
                                                                      {"mazes", promise_keys},
                                                                      {"code", code_keys}};
  for (const Field& member : root.members("")) {
    const std::string& key = member.node().key;
    if (is_among(key, description_keys) && (key != "moves" || !member.is_map())) continue;
    std::vector<std::string> owners;
    for (const auto& [name, keys] : sections) {
      if (is_among(key, keys)) owners.push_back(formatted("`{}`", name));
    }
    if (owners.empty()) continue;
    member.refuse(formatted("this `{}` belongs under {}", key, join(owners, " or ")),
                  "put it there, indented by two spaces");
  }
}

Kind read_description(std::string_view text, const std::string& file, std::string name, bool is_built_in) {
  if (!is_built_in) check_typing(text, file);
  const YamlNode tree = read_yaml(text, file);
  const Field root(tree, file);
  if (!root.is_map() || root.find("groups"))
    root.refuse(root.is_map() ? "this is a suite, and not the description of an assignment"
                              : "this is not the description of an assignment",
                "a description is YAML with `cells`; a suite goes after --suite");
  if (const auto version = root.find("version"); version && version->node().text != "1")
    version->refuse_value("1, the only version that this mazegrade reads");
  check_for_stray_keys(root);
  root.expect_keys("a description", description_keys);
  const auto assignment =
      std::make_shared<Assignment>(Assignment{std::move(name), is_built_in, std::string(text)});
  if (const auto title = root.find("title")) assignment->title = title->text();
  if (const auto about = root.find("about")) assignment->about = about->text();
  if (const auto code = root.find("code")) read_code_names(*code, assignment->code);
  if (const auto stack = root.find("stack")) assignment->stack = stack->size(64 * KiB, 1024 * GiB);
  if (const auto accept = root.find("accept")) assignment->accept = accept->choice<Accept>();
  read_cells(root, *assignment);
  read_input_format(root, *assignment);
  read_movement(root, *assignment);
  read_promises(root, *assignment);
  check_rules(root, *assignment);
  read_output_format(root, *assignment);
  if (const auto objection = assignment->objection_to(assignment->accept))
    nearest(root, root.find("accept") ? "accept" : "output").refuse(objection->first, objection->second);
  if (!is_built_in) try_out(root, assignment);
  return assignment;
}

}  // namespace

const std::vector<std::string>& built_in_kinds() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> found{default_kind};
    for (const std::string_view name : asset_names()) {
      const fs::path path = name;
      if (name.starts_with("cases/") && path.filename() == "assignment.yaml" &&
          path.parent_path().filename() != default_kind)
        found.push_back(path.parent_path().filename());
    }
    return found;
  }();
  return all;
}

bool is_built_in_kind(std::string_view name) { return is_among(name, built_in_kinds()); }

Kind kind_described(std::string_view text, const fs::path& file) {
  // A course's folder says more than a name that every course has.
  const fs::path named_after = file.stem() == "assignment"
                                   ? fs::absolute(file).lexically_normal().parent_path().filename()
                                   : file.stem();
  return read_description(with_plain_newlines(text), file, printable_line(named_after.native()), false);
}

Kind read_kind(const std::string& name_or_file) {
  if (is_built_in_kind(name_or_file)) {
    static std::mutex mutex;
    static std::map<std::string, Kind> known;
    const std::scoped_lock lock(mutex);
    const std::string file = formatted("cases/{}/assignment.yaml", name_or_file);
    Kind& kind = known[name_or_file];
    if (!kind) kind = read_description(asset(file), file, name_or_file, true);
    return kind;
  }
  if (std::error_code unreadable; !fs::exists(name_or_file, unreadable) && !unreadable) {
    throw InputError(
        formatted("{}: there is no such assignment\nhelp: name a file that describes one, or one of {}",
                  name_or_file, join(built_in_kinds(), ", ")));
  }
  return kind_described(decode_text(read_file(name_or_file, max_description_size)), name_or_file);
}

}  // namespace mazegrade
