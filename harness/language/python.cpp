#include <algorithm>

#include "language/failed_build.hpp"
#include "language/python_build.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// The order of a set of strings would differ from run to run.
constexpr const char* fixed_hashes = "PYTHONHASHSEED=0";

// The stack limit allows about as many calls as it would in C++. Python takes more than that for each, on
// its heap and, in older versions or through a built-in function, on the C stack.
Invocation python_start_with(std::string_view launcher, const Limits& limits) {
  constexpr Bytes counted_for_a_call = 256;
  const Bytes calls = std::clamp<Bytes>(rounded_stack(limits) / counted_for_a_call, 1000, 100'000'000);
  Limits whole = limits;
  whole.stack = 8 * MiB + calls * KiB;
  whole.memory = limits.memory + 16 * MiB;
  return {formatted("python3 -B -s -X utf8 {}{} {}", our_folder, launcher, calls), whole, {fixed_hashes}};
}

bool has_ours(const Files& built, std::string_view name) {
  return built.contains(formatted("{}{}", our_folder, name));
}

Invocation python_start(const Files& built, const Limits& limits) {
  return python_start_with(has_ours(built, "launcher.pyc") ? "launcher.pyc" : "launcher.py", limits);
}

// It has the same recursion limit, since a program may catch the error.
Invocation python_start_server(const Files& built, const Limits& limits) {
  return has_ours(built, "orders") ? python_start_with("server.py", limits) : Invocation();
}

std::string python_setting_for(std::string_view /*command*/, const Limits& /*limits*/,
                               bool /*stops_without_memory*/) {
  return fixed_hashes;
}

// `line` is as `  File "/mazegrade-box/work/maze.py", line 12, in solve`.
std::optional<Finding> python_place_of(std::string_view line, const BuildPlan& plan) {
  const auto parts = split(line, '"');
  if (parts.size() < 3) return std::nullopt;
  std::string_view path = parts[1];
  constexpr std::string_view top = "/work/";
  for (; !plan.sources.contains(std::string(path)); path.remove_prefix(path.find(top) + top.size())) {
    if (!contains(path, top)) return std::nullopt;
  }
  const auto words = words_of(parts[2], ", ");
  return Finding{plan.sources.at(std::string(path)),
                 words.size() < 2 ? 0 : number_in<int>(words[1]).value_or(0),
                 words.size() < 4 || words[3].starts_with('<') ? "" : std::string(words[3])};
}

// The frames come first, the innermost last, and then the exception.
std::optional<Trace> python_read_trace(std::string_view errors, const BuildPlan& plan) {
  std::optional<Trace> last;
  std::optional<Trace> open;
  for (const std::string_view line : lines_of(errors)) {
    if (line.starts_with("  File \"")) {
      if (!open) open.emplace();
      if (const auto place = python_place_of(line, plan)) open->frames.insert(open->frames.begin(), *place);
    } else if (open && !line.starts_with(' ') && !line.starts_with('[') && !line.empty()) {
      open->exception = line;
      if (line.starts_with("RecursionError")) open->thrown = Thrown::stack_overflow;
      if (line.starts_with("MemoryError")) open->thrown = Thrown::out_of_memory;
      last = std::exchange(open, std::nullopt);
    }
  }
  return last;
}

std::string advice_on_python(const CompileError& error) {
  const std::string_view message = error.text;
  if (contains(message, "Missing parentheses in call"))
    return "this is Python 2, and Python 3 is what grades";
  if (message.starts_with("TabError"))
    return "tabs and spaces are mixed here. Indent the whole file with spaces";
  if (message.starts_with("IndentationError"))
    return "the lines of one block must be indented alike, and a line that ends in a colon needs a block";
  if (contains(message, "invalid character") || contains(message, "invalid non-printable"))
    return "this character may have come from a word processor or a web page. Type it again";
  if (contains(message, "<<<<<<<"))
    return "git left both sides of a merge here. Keep one, and remove its marks";
  if (message.starts_with("SyntaxError"))
    return "Python cannot read this line. The slip may also be an open bracket or quote just above it";
  return "";
}

}  // namespace

const LanguageSupport& python_support() {
  static const LanguageSupport support{
      .title = "Python",
      .installation = {.name = "Python 3",
                       .tools = {"python3"},
                       .packages = "python3",
                       .settings = "python",
                       .locator =
                           R"(python3 -I -c 'import sys; print(sys.executable, sys.prefix + "/pyvenv.cfg", )"
                           R"(sys.base_prefix + "/lib", sep="\n")')"},
      .files = {.sources = {"py"},
                .clutter = {"__pycache__", ".venv", "site-packages", ".mypy_cache", ".pytest_cache"}},
      .slowdown = 3,
      .cost_of_a_run = 4,
      .empty_program = {{"main.py", {"print()\n"}}},
      .plan_build = plan_python_build,
      .start = python_start,
      .start_server = python_start_server,
      .setting_for = python_setting_for,
      .read_trace = python_read_trace,
      .read_frame = python_place_of,
      .hints_on = [](const FailedBuild& failure) { return hints_by_error(failure, advice_on_python); }};
  return support;
}

}  // namespace mazegrade
