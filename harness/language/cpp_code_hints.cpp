#include "language/cpp_hints.hpp"
#include "language/file_kinds.hpp"
#include "language/language.hpp"
#include "support/format.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string_view last_name_in(std::string_view name) { return name.substr(name.find_last_of(": ") + 1); }

// What a line such as `Maze maze{rows};` hands to a constructor: the type of `rows`, if the file shows it.
std::string arguments_in(std::string_view code, std::string_view file) {
  const std::size_t start = code.find_first_of("({") + 1;
  const std::string_view name = code.substr(start, code.find_first_of(")}") - start);
  for (const std::string_view line : lines_of(file)) {
    const std::size_t end = line.find(formatted(" {} =", name));
    if (end != std::string_view::npos && !contains(line.substr(0, end), "auto") &&
        !trim(line.substr(0, end)).empty())
      return formatted("takes a {}", trim(line.substr(0, end)));
  }
  return formatted("fits `{}`", trim(code));
}

// For an error that gcc or clang found at the line `code` of the course's file `name`.
std::string mismatch_in(std::string_view error, std::string_view name, std::string_view file,
                        std::string_view code) {
  const auto says = [&](std::string_view one, std::string_view other) {
    return contains(error, one) || contains(error, other);
  };
  const auto parts = split(error, '\'');
  const std::string_view first = parts.size() > 1 ? parts[1] : "";
  const std::string_view second = parts.size() > 3 ? parts[3] : "";
  if (says("has not been declared", "undeclared identifier") && contains(code, formatted("{}::", first))) {
    const std::string_view inner = between(code, formatted("{}::", first), " ");
    return formatted("{0} uses {1}::{2}, so declare your class inside `namespace {1} {{ ... }}`", name, first,
                     inner.substr(0, inner.find_first_of("({;")));
  }
  if (says("is not a member of", "' in namespace '") && second != "std")
    return formatted("namespace {} must hold a class named exactly {}", second, first);
  if (says("is private within", "private "))
    return formatted("put what {} calls after `public:` in your class", name);
  if (says("no match for 'operator<<'", "invalid operands to binary expression"))
    return formatted("{} prints what you return with <<, so return strings, or a type with an operator<<",
                     name);
  if (says("has no member named", "no member named")) {
    const bool is_gcc = contains(error, "has no member");
    return formatted("{} calls {}(), so {} needs a public member function of exactly that name", name,
                     is_gcc ? second : first, last_name_in(is_gcc ? first : second));
  }
  const std::string_view callee = first.substr(0, first.find('('));
  const std::string_view type = last_name_in(callee);
  if (contains(error, "initialization of '") ||
      (contains(error, "no matching function") && callee.ends_with(formatted("{0}::{0}", type))))
    return formatted("{} needs a public constructor that {}", type, arguments_in(code, file));
  if (says("was not declared", "unknown type name") || contains(error, "undeclared identifier")) {
    return formatted("{} needs a {} named exactly {}, which it cannot see", name,
                     contains(code, formatted("{} ", first)) ? "class" : "function", first);
  }
  return "";
}

}  // namespace

// Only the first error in the course's files counts, since the others follow from it. So may that one, from
// an error in the student's header.
Hint unmet_interface(const FailedBuild& failure) {
  for (const std::string_view line : lines_of(failure.log)) {
    if (!contains(line, "error: ")) continue;
    if (is_header(at_place_of(line, failure, "").file)) return {};
    const auto file =
        failure.suite.provided.find(fs::path(line.substr(0, line.find(':'))).lexically_normal());
    if (file == failure.suite.provided.end()) continue;
    const auto code = lines_of(file->second.content);
    const auto number = number_in<std::size_t>(between(line, ":", ":")).value_or(0);
    if (number == 0 || number > code.size()) return {};
    std::string message = mismatch_in(line, file->first, file->second.content, code[number - 1]);
    return message.empty() ? Hint() : Finding{.message = std::move(message)};
  }
  return {};
}

Hint second_main(const FailedBuild& failure) {
  if (failure
          .line_with({"multiple definition of 'main'", "duplicate symbol: main", "redefinition of 'main'",
                      "redefinition of 'int main(", "conflicting declaration of C function 'int main(",
                      "conflicting types for 'main'"})
          .empty())
    return {};
  const std::string driver = cpp_driver_of(failure.suite);
  Finding finding{.message =
                      driver.empty()
                          ? "a program can have only one main(). Leave the other's file out of the build"
                          : formatted("the course's {} has the program's main(), and there can be only one. "
                                      "Remove yours, or leave its file out of the build",
                                      driver)};
  for (const auto& [name, file] : failure.sources) {
    if (failure.suite.provided.contains(name)) continue;
    const std::string_view text = file.content;
    const std::size_t at = std::min(text.find("int main("), text.find("int main ("));
    if (at == std::string_view::npos || (!finding.file.empty() && !contains(failure.log, name))) continue;
    finding.file = name;
    finding.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
  }
  return finding;
}

Hint defined_twice(const FailedBuild& failure) {
  const std::string_view name = between(failure.log, "multiple definition of '", "'");
  if (name.empty() || name == "main") return {};
  return Finding{.message =
                     formatted("{} is compiled twice. If a header includes a .cpp file, do not compile "
                               "that file as well; a function defined in a header needs `inline`",
                               name)};
}

Hint never_defined(const FailedBuild& failure) {
  const std::string_view name = between(failure.log, "undefined reference to '", "'");
  if (name.empty()) return {};
  if (const std::string driver = cpp_driver_of(failure.suite); name == "main")
    return Finding{.message = formatted("main() is not linked. Link {} into the program, and compile every "
                                        "object file with -c",
                                        driver.empty() ? "its file" : driver)};
  if (!failure.line_with({"undefined reference to 'std::ios_base", "undefined reference to 'std::cout"})
           .empty())
    return Finding{.message =
                       "the C++ library is not linked. Link with g++ or $(CXX), and not with cc or gcc"};
  return Finding{.message = formatted("{} is declared but its body is not linked. Define it, with its class "
                                      "and namespace, in a file that the makefile links",
                                      name)};
}

}  // namespace mazegrade
