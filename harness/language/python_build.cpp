#include "language/python_build.hpp"

#include <algorithm>

#include "language/sources.hpp"
#include "language/tokens.hpp"
#include "support/assets.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view marks = " \t,.;:()[]{}=*+-/<>!&|%@\\";

std::string without_comments_and_strings(std::string_view text) {
  std::string code;
  const char* rest = text.data();
  for (const Token& token : tokens_of(text, Language::python)) {
    if (token.kind != TokenKind::comment && token.kind != TokenKind::text) continue;
    code.append(rest, token.text.data());
    rest = token.text.data() + token.text.size();
  }
  return code.append(rest, text.data() + text.size());
}

// Whether a line that is not indented does more than define something.
bool acts(std::string_view line) {
  const auto words = words_of(line, marks);
  if (words.empty() || line.starts_with('@') || line.starts_with(')') ||
      is_among(words[0], {"def", "class", "async", "import", "from", "try", "except", "else", "finally"}))
    return false;
  const bool assigns = line.find('=') < line.find('(');
  return is_among(words[0], {"if", "for", "while", "with", "print"}) || (!assigns && contains(line, "("));
}

SourceOutline outline_of(const std::string& file, const std::string& text) {
  const fs::path path = file;
  const std::string stem = path.stem();
  SourceOutline source{.file = file,
                       .declared = {stem == "__init__" ? path.parent_path().filename().native() : stem}};
  EntryPoint entry{replace_all(fs::path(file).replace_extension().native(), "/", "."), false};
  std::string_view opening;  // The last line that is not indented.
  const std::string code = without_comments_and_strings(with_plain_newlines(text));
  for (const std::string_view line : lines_of(code)) {
    const auto words = words_of(line, marks);
    if (words.empty()) continue;
    if (is_among(words[0], {"import", "from"})) {
      for (const std::string_view word : words) source.mentioned.emplace(word);
    }
    const bool is_indented = line.front() == ' ' || line.front() == '\t';
    if (!is_indented) opening = line;
    entry.is_usual |= (!is_indented || opening.starts_with("try:")) && acts(trim(line));
    const auto names_input = [](auto word) {
      return is_among(word, {"stdin", "argv", "parse_args", "fileinput"});
    };
    if (contains(line, "input(") || contains(line, "open(0") || std::ranges::any_of(words, names_input))
      (contains(opening, "__name__") || opening.starts_with("def main(") ? entry.reads_input
                                                                         : source.reads_input) = true;
  }
  source.reads_input |= entry.reads_input && !entry.is_usual;
  const auto imports = [&](const char* name) { return source.mentioned.contains(name); };
  source.uses_test_library = imports("unittest") || imports("pytest") || imports("setuptools");
  // Any file may be the script, so that a slip in its last lines is reported as what it is.
  if (entry.is_usual || stem != "__init__") source.entry_points = {entry};
  return source;
}

bool is_in_environment(const std::string& file, const Files& files) {
  for (fs::path folder = fs::path(file).parent_path(); !folder.empty(); folder = folder.parent_path()) {
    if (files.contains(folder / "pyvenv.cfg")) return true;
  }
  return false;
}

bool declares_encoding(std::string_view text) {
  const std::string_view head = text.substr(0, text.find('\n', text.find('\n') + 1));
  return head.starts_with('#') && (contains(head, "coding:") || contains(head, "coding="));
}

// Python would look in the script's folder alone, but IDEs and `python -m` add others. Those after the empty
// line come after Python's own library.
std::string search_path(const SourceOutline& script, const std::vector<SourceOutline>& sources,
                        const Files& files) {
  const std::string& text = files.at(script.file).content;
  const bool is_module = script.file.ends_with("__main__.py") || contains(text, "from .");
  std::vector<std::string> folders;
  for (fs::path folder = fs::path(script.file).parent_path(); !folder.empty();
       folder = folder.parent_path()) {
    const bool is_own = folder == fs::path(script.file).parent_path();
    if (is_own ? !is_module : !files.contains(folder / "__init__.py")) folders.push_back(folder);
  }
  folders.insert(folders.end(), {".", ""});
  std::set<std::tuple<bool, std::ptrdiff_t, std::string>> others;
  for (const SourceOutline* used : used_from(script, sources)) {
    for (fs::path folder = fs::path(used->file).parent_path(); !folder.empty(); folder = folder.parent_path())
      others.emplace(is_set_aside(used->file) || is_test(*used), std::ranges::distance(folder), folder);
  }
  for (const auto& other : others) folders.push_back(std::get<std::string>(other));
  return join(folders, "\n");
}

}  // namespace

BuildPlan plan_python_build(const Files& sources, const Suite& suite) {
  BuildPlan plan{.files = sources};
  std::vector<SourceOutline> outlines;
  for (auto& [name, file] : plan.files) {
    if (!name.ends_with(".py") || contains(name, "\n") || is_in_environment(name, sources)) continue;
    const std::string original = provided_in_place_of(name, suite);
    if (!original.empty()) file = suite.provided.at(original);
    if (!declares_encoding(file.content)) file.content = source_text(file.content);
    plan.sources.emplace(name, original.empty() ? name : original);
    if (original.empty() || original == name) outlines.push_back(outline_of(name, file.content));
  }
  if (outlines.empty()) return {.refusal = "error: the submission has no .py file\n"};

  Suite naming{.kind = suite.kind, .main = suite.main, .provided = suite.provided};
  for (const std::string_view word : words_of(suite.run, " ")) {
    if (word.ends_with(".py")) naming.main = fs::path(word).lexically_normal();
  }
  const std::vector<Main> mains = likeliest_mains(outlines, naming);
  if (!suite.run.empty() && (naming.main.empty() || mains.size() != 1)) {
    plan.command = "python3 -c pass";  // Only a run can tell what the suite's command reads.
    return plan;
  }
  if (mains.size() != 1) return {.refusal = objection_to(mains, "script", suite)};

  const SourceOutline& script = *mains.front().source;
  plan.roots = {script.file};
  for (const char* name : {"launcher.py", "server.py", "check.py", "vetting.py"})
    plan.files[std::string(our_folder) + name].content = asset(formatted("harness/language/assets/{}", name));
  plan.files[std::string(our_folder) + "main"].content =
      script.file + '\n' + search_path(script, outlines, plan.files);
  plan.command = suite.build.empty() ? formatted("python3 -B -s {}check.py", our_folder) : suite.build;
  return plan;
}

}  // namespace mazegrade
