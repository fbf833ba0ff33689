#include <algorithm>

#include "language/failed_build.hpp"
#include "language/java_build.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

// Left to itself, a JVM sizes its heap by the host's memory and its stack by habit.
Bytes stack_for(const Limits& limits) { return std::clamp<Bytes>(limits.stack, MiB / 4, GiB); }

// The launcher fixes the order of Set.of and Map.of. Code that was compiled before that would keep the old
// one, and from Java 24 on, the way in which it does so brings a warning.
constexpr std::string_view for_fixed_order =
    "-Dmazegrade.fixOrder=true -XX:CompileCommand=quiet "
    "'-XX:CompileCommand=exclude,java.util.ImmutableCollections$SetN$*::*' "
    "'-XX:CompileCommand=exclude,java.util.ImmutableCollections$Set12$*::*' "
    "'-XX:CompileCommand=exclude,java.util.ImmutableCollections$MapN$*::*' "
    "-XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow";

// Fixing the order adds a third to the time that a JVM takes to start, so it is done only where it can
// matter.
bool may_shuffle_sets(const Files& built) {
  return std::ranges::any_of(built, [](const auto& file) {
    const auto names = [&](std::string_view text) { return contains(file.second.content, text); };
    if (!file.first.ends_with(".class") || contains(file.first, "/mazegrade/"))
      return file.first.ends_with(".jar");
    // In a class file, a name follows its length.
    return names("toUnmodifiable") || ((names("java/util/Set") || names("java/util/Map")) &&
                                       (names("\2of") || names("\6copyOf") || names("ofEntries")));
  });
}

// The heap is the program's memory. The stack and the JVM itself come on top.
Invocation start_with(std::string_view launcher, std::string_view options, const Files& built,
                      const Limits& limits) {
  const Bytes heap = std::max<Bytes>(limits.memory, 8 * MiB);
  Limits whole = limits;
  whole.memory = heap + heap / 16 + 3 * stack_for(limits) + 128 * MiB;
  return {formatted("java -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:NewRatio=7 -Xms{}k "
                    "-Xmx{}k -Xss{}k -XX:StackReservedPages=0 -XX:MaxJavaStackTraceDepth=100 "
                    "-Dfile.encoding=UTF-8 -Djava.io.tmpdir=. {} {} -cp {} "
                    "mazegrade.{} {}",
                    std::min<Bytes>(heap, 256 * MiB) / KiB, heap / KiB, stack_for(limits) / KiB, options,
                    may_shuffle_sets(built) ? for_fixed_order : "", shell_word(class_path_in(built)),
                    launcher, shell_word(main_class_in(built))),
          whole};
}

Invocation start(const Files& built, const Limits& limits) {
  return start_with("Launcher", "", built, limits);
}

// A call takes more or less stack once it is compiled, and a server has compiled more of the JDK. So its
// limits are lower, and it ends on meeting one, before the program can catch the error.
Invocation start_server(const Files& built, const Limits& limits) {
  constexpr std::string_view ends_at_limits =
      "-XX:+ExitOnOutOfMemoryError -XX:+UnlockDiagnosticVMOptions "
      "-XX:AbortVMOnException=java.lang.StackOverflowError -XX:+SuppressFatalErrorMessage "
      "-XX:-CreateCoredumpOnCrash";
  Limits shallower = limits;
  shallower.stack /= 2;
  return start_with("CaseServer", ends_at_limits, built, shallower);
}

// Here the whole JVM has to fit in the limit. The command's own options come first.
std::string setting_for(std::string_view command, const Limits& limits, bool stops_without_memory) {
  const Bytes beside_heap = std::min<Bytes>(48 * MiB + limits.memory / 16, limits.memory / 2);
  std::string setting = formatted("JDK_JAVA_OPTIONS=-XX:-UsePerfData -Xss{}k", stack_for(limits) / KiB);
  // A JVM refuses to start with two collectors, or with sizes that contradict each other.
  if (!contains(command, "GC")) setting += " -XX:+UseSerialGC -XX:NewRatio=7";
  if (!contains(command, "-Xm")) setting += formatted(" -Xmx{}k", (limits.memory - beside_heap) / KiB);
  if (stops_without_memory) setting += " -XX:+ExitOnOutOfMemoryError";
  return setting;
}

// Of "maze.Grid.at". A constructor goes by its class's name, and "Grid.lambda$at$0" by its method's.
std::string method_name(std::string_view method) {
  if (method.ends_with(".<init>")) method = method.substr(0, method.rfind('.'));
  if (contains(method, ".lambda$")) method = method.substr(0, method.rfind('$'));
  const std::string_view name = method.substr(method.find_last_of(".$") + 1);
  return is_among(name, {"<clinit>", "static", "new", "null"}) ? "" : std::string(name);
}

// `line` is as "\tat maze.Grid.at(Grid.java:12)". A frame of the JDK's starts with its module and a slash.
std::optional<Finding> place_of(std::string_view line, const BuildPlan& plan) {
  if (!line.starts_with("\tat ")) return std::nullopt;
  const std::string_view frame = line.substr(4);
  const auto parts = words_of(frame, "(:)");
  if (parts.size() != 3 || contains(parts[0], "/") || frame.starts_with("mazegrade.")) return std::nullopt;
  const std::string folder = fs::path(replace_all(parts[0], ".", "/")).parent_path().parent_path();
  for (const fs::path& ending : {"/src" / fs::path(folder) / parts[1], "/" / fs::path(parts[1])}) {
    for (const auto& [path, name] : plan.sources) {
      if (('/' + path).ends_with(ending.native()))
        return Finding{name, number_in<int>(parts[2]).value_or(0), method_name(parts[0])};
    }
  }
  return std::nullopt;
}

// The line before the frames names the exception. Of several, the last is the first one's cause.
std::optional<Trace> read_trace(std::string_view errors, const BuildPlan& plan) {
  std::optional<Trace> last;
  std::string_view heading;
  for (const std::string_view line : lines_of(errors)) {
    if (!line.starts_with('\t')) heading = line;
    if (!line.starts_with("\tat ")) continue;
    const std::optional<Finding> place = place_of(line, plan);
    if (!heading.empty() && (place || !last)) {
      if (heading.starts_with("Caused by: ")) heading.remove_prefix(heading.find(':') + 2);
      if (heading.starts_with("Exception in thread ")) heading.remove_prefix(heading.find("\" ") + 2);
      last = {.exception = std::string(heading),
              .thrown = heading.starts_with("java.lang.StackOverflowError") ? Thrown::stack_overflow
                        : heading.starts_with("java.lang.OutOfMemoryError") ? Thrown::out_of_memory
                                                                            : Thrown::exception};
      heading = {};
    }
    if (place && last) last->frames.push_back(*place);
  }
  return last;
}

// What javac says that it cannot find: "class Maze", "method solve()".
std::string_view symbol_in(std::string_view message) {
  constexpr std::string_view label = "symbol:";
  std::string_view rest = message.substr(std::min(message.find(label), message.size()));
  return rest.empty() ? rest : trim(take_line(rest).substr(label.size()));
}

std::string_view usual_package_of(std::string_view name) {
  if (is_among(name,
               {"List",   "ArrayList",   "LinkedList", "Queue",   "Deque",    "ArrayDeque", "PriorityQueue",
                "Stack",  "Map",         "HashMap",    "TreeMap", "Set",      "HashSet",    "TreeSet",
                "Arrays", "Collections", "Objects",    "Scanner", "Iterator", "Comparator", "Random"}))
    return "java.util";
  if (is_among(name, {"File", "FileReader", "BufferedReader", "InputStreamReader", "PrintWriter",
                      "IOException", "FileNotFoundException"}))
    return "java.io";
  return is_among(name, {"Files", "Path", "Paths"}) ? "java.nio.file" : "";
}

std::string advice_on_java(const CompileError& error) {
  const std::string_view message = error.text;
  const std::string_view symbol = symbol_in(message);
  const std::string_view name = symbol.substr(symbol.rfind(' ') + 1);
  if (error.is_in_course_file) {
    return symbol.empty() ? "the course's own code does not fit yours. Keep the names, parameters and types "
                            "that the assignment gives"
                          : formatted(
                                "the course's own code needs the {}, which yours lacks. Check its "
                                "spelling, and that its file is handed in",
                                symbol);
  }
  if (const std::string_view package = usual_package_of(name); !package.empty())
    return formatted("{0} needs `import {1}.{0};` at the top of the file", name, package);
  if (symbol.starts_with("class "))
    return formatted("no {} is found. Check its spelling and its import, and that its file is handed in",
                     symbol);
  if (message.starts_with("package ") && contains(message, "does not exist"))
    return "only the JDK and the files that are handed in can be imported. Maven and Gradle fetch nothing "
           "here";
  if (contains(message, "should be declared in a file named"))
    return "a public class and its file must have the same name, with the same capitals";
  if (message.starts_with("reached end of file")) return "a closing brace, }, is missing somewhere above";
  if (message.starts_with("unreported exception"))
    return "catch the exception, or add `throws` with its name to this method and those that call it";
  if (contains(message, "preview feature") || contains(message, "not supported in -source"))
    return "this needs a newer Java than the one that grades. Write it in the older way";
  if (message.starts_with("illegal character"))
    return "this character may have come from a word processor or a web page. Type it again";
  return "";
}

}  // namespace

void drop_notice_of_settings(std::string& errors) {
  if (errors.starts_with("NOTE: Picked up JDK_JAVA_OPTIONS")) errors.erase(0, errors.find('\n') + 1);
}

const LanguageSupport& java_support() {
  static const LanguageSupport support{
      .title = "Java",
      .installation = {.name = "a JDK",
                       .tools = {"javac", "java"},
                       .packages = "default-jdk-headless",
                       .folder_variables = {"JAVA_HOME"},
                       .settings = "java"},
      .files = {.sources = {"java"},
                .products = {"class"},
                .build_files = {"pom.xml", "build.gradle", "build.gradle.kts"},
                .clutter = {".gradle"}},
      .slowdown = 2,
      .cost_of_a_run = 8,
      .empty_program = {{"Main.java", {"class Main { public static void main(String[] arguments) {} }\n"}}},
      .plan_build = plan_java_build,
      .start = start,
      .start_server = start_server,
      .plan_launcher = plan_java_launcher,
      .setting_for = setting_for,
      .read_trace = read_trace,
      .read_frame = place_of,
      .hints_on = [](const FailedBuild& failure) { return hints_by_error(failure, advice_on_java); }};
  return support;
}

}  // namespace mazegrade
