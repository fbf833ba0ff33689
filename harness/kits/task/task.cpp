#include "kits/task/task.hpp"

#include <algorithm>

#include "course/examples.hpp"
#include "judge/print.hpp"
#include "kits/task/markdown.hpp"
#include "kits/task/sections.hpp"
#include "maze/optimum.hpp"
#include "maze/text/write.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

using markdown::code;

constexpr std::size_t most_arguments_named = 4;
constexpr std::size_t most_lines_shown = 60;

enum class Sort { solvable, unsolvable, malformed, compared };

Sort sort_of(const Input& input) {
  if (input.flaw) return Sort::malformed;
  if (input.expected) return Sort::compared;
  return least_cost(input.mazes.front()) ? Sort::solvable : Sort::unsolvable;
}

class TaskWriter {
 public:
  explicit TaskWriter(const Suite& suite) : suite_(suite) {}

  Task write() && {
    std::string text = on_program();
    if (is_described(suite_)) {
      text += sections_for(suite_.kind);
      for (const Group& group : suite_.groups) {
        const Kind& kind = group.cases.front().input.kind;
        if (!group.hidden && std::ranges::count(told_kinds_, kind) == 0) text += sections_for(kind);
      }
    } else {
      text += on_compared_outputs();
    }
    return {std::move(text), std::move(example_)};
  }

 private:
  std::string on_running() const {
    if (suite_.run.empty())
      return "The input comes on standard input, and the first argument is the name of a file that holds it "
             "too.";
    return formatted("Your program is run as {}, where that file holds the input.",
                     code(run_command(suite_, "", "FILE")));
  }

  std::string on_program() const {
    const CodeNames names = suite_.kind ? suite_.kind->code : CodeNames();
    std::vector<std::string> parts;
    if (!names.class_name.empty()) parts.push_back("the class " + code(names.class_name));
    if (!names.function.empty()) parts.push_back("the function " + code(names.function));
    std::vector<std::string> provided;
    for (const auto& [name, file] : suite_.provided) provided.push_back(code(name));
    const Bytes stack = suite_.limits.stack.value_or(suite_.kind ? suite_.kind->stack.value_or(0) : 0);
    return "## Your program\n\n" +
           markdown::paragraph(
               {parts.empty()
                    ? ""
                    : formatted("Write {}, which the course's code calls.", markdown::listed(parts, "and")),
                contains(suite_.build, "\n") || suite_.build.empty()
                    ? ""
                    : formatted("The grader builds your program with {}.", code(suite_.build)),
                on_running(), stack > 0 ? formatted("The program's stack is {}.", size_text(stack)) : "",
                provided.empty()
                    ? ""
                    : formatted("The grader always uses its own copy of {}, so changing yours has no effect.",
                                markdown::listed(provided, "and")),
                formatted("Hand in all the source files{}, including those that you did not change.",
                          suite_.build == "make" ? " and the makefile" : "")});
  }

  // A second description says only where it differs from the suite's own.
  std::string sections_for(const Kind& kind) {
    told_kinds_.push_back(kind);
    const bool is_first = kind == suite_.kind;
    std::vector<std::string> groups;
    for (const Group& group : suite_.groups) {
      if (!group.hidden && group.cases.front().input.kind == kind) groups.push_back(code(group.name));
    }
    const std::string place = is_first ? "" : " in " + markdown::listed(groups, "and");
    const auto section = [&](std::string_view heading, const auto& write) {
      const std::string body = write(*kind);
      return !is_first && body == write(*suite_.kind) ? "" : formatted("## {}{}\n\n{}", heading, place, body);
    };
    std::string text =
        section("The rules", rules_section) + section("The input", input_section) +
        section("The output", [&](const Assignment& one) { return output_section(one, suite_.spacing); });
    text += formatted("## Which answers pass{}\n\n{}", place, on_answers(kind));
    return text + formatted("## Examples{}\n\n{}", place, examples_of(kind));
  }

  static std::string on_arguments(const Group& group) {
    std::vector<std::string> all;
    for (const Case& test : group.cases) {
      const std::string& arguments = test.input.arguments;
      if (!arguments.empty() && std::ranges::count(all, code(arguments)) == 0) all.push_back(code(arguments));
    }
    if (all.size() > most_arguments_named)
      return formatted("The program gets arguments that differ by case, such as {}.", all.front());
    return all.empty() ? "" : formatted("The program gets the arguments {}.", markdown::listed(all, "or"));
  }

  std::string on_answers(const Kind& kind) const {
    std::vector<Accept> accepts{kind->accept};
    std::string groups;
    bool uses_usual = false;
    for (const bool hidden : {false, true}) {
      for (const Group& group : suite_.groups) {
        if (group.hidden != hidden || group.cases.front().input.kind != kind) continue;
        const Accept accept = group.rules.accept;
        uses_usual = uses_usual || accept == kind->accept;
        const std::string own = accept == kind->accept ? "" : one_line(sentence_on(accept, *kind));
        const std::string terms(trim(on_arguments(group) + ' ' + own));
        if (!hidden && !terms.empty()) groups += markdown::row(code(group.name), terms);
        if (hidden && std::ranges::count(accepts, accept) == 0)
          groups += markdown::row("Some hidden ones", own);
        accepts.push_back(accept);
      }
    }
    const std::string usual =
        kind->output.shows_path() || kind->output.shows(Slot::cost) || kind->output.shows(Slot::steps)
            ? sentence_on(kind->accept, *kind)
            : "Only whether there is a path is asked.";
    return markdown::paragraph({uses_usual || groups.empty() ? usual : ""}) +
           (groups.empty() ? "" : "| Group | Its own terms |\n|---|---|\n" + groups + '\n');
  }

  std::string shown(const Case& test, Accept accept) {
    if (!example_) example_ = test;
    const Delivery delivery = delivery_of(test.input);
    const std::string answer = right_answer(test.input, accept);
    const auto block = [](const std::string& text) {
      return markdown::block(printable(clip(text, most_lines_shown, 100 * most_lines_shown)));
    };
    const std::string input =
        formatted("{} input{}:\n\n{}", test.name,
                  delivery.arguments.empty() ? "" : ", with the arguments " + code(delivery.arguments),
                  block(delivery.text));
    return input + (trim(answer).empty() ? "For it, nothing is printed.\n\n"
                                         : "A right answer to it:\n\n" + block(answer));
  }

  // For each way in which the program is run, the first small public case of that sort.
  std::string from_cases(const Kind& kind, Sort sort, const std::string& label, std::size_t most) {
    std::vector<std::string> arguments;
    std::string text;
    for (const Group& group : suite_.groups) {
      for (const Case& test : group.cases) {
        const Input& input = test.input;
        if (group.hidden || arguments.size() == most || input.kind != kind || !is_small(input) ||
            std::ranges::count(arguments, input.arguments) > 0 ||
            (sort != Sort::compared && sort_of(input) != sort))
          continue;
        arguments.push_back(input.arguments);
        text += shown({label, input}, group.rules.accept);
      }
    }
    return text;
  }

  std::string examples_of(const Kind& kind) {
    const auto of_sort = [&](Sort sort, const std::string& label, std::optional<Input> (*make)(const Kind&)) {
      std::string text = from_cases(kind, sort, label, sort == Sort::solvable ? most_arguments_named : 1);
      if (const std::optional<Input> made = text.empty() ? make(kind) : std::nullopt)
        text = shown({label, *made}, kind->accept);
      return text;
    };
    std::string text = of_sort(Sort::solvable, "An", solvable_example);
    text += of_sort(Sort::unsolvable, "An unsolvable", unsolvable_example);
    return text + of_sort(Sort::malformed, "A malformed", malformed_example);
  }

  std::string on_compared_outputs() {
    std::string groups;
    for (const Group& group : suite_.groups) {
      if (!group.hidden && !on_arguments(group).empty())
        groups += markdown::row(code(group.name), on_arguments(group));
    }
    std::string examples = from_cases(suite_.kind, Sort::compared, "An", most_arguments_named);
    const auto first = std::ranges::find(suite_.groups, false, &Group::hidden);
    if (examples.empty() && first != suite_.groups.end())
      examples = shown({"An", first->cases.front().input}, Accept::shortest);
    return (suite_.kind ? "## The input\n\n" + input_section(*suite_.kind) : "") + "## The output\n\n" +
           markdown::paragraph({"Your course's handout says what to print. Your output is compared with the "
                                "right one, line by line.",
                                sentence_on(suite_.spacing)}) +
           (groups.empty() ? "" : "| Group | Its own terms |\n|---|---|\n" + groups + '\n') +
           "## Examples\n\n" + examples;
  }

  const Suite& suite_;
  std::vector<Kind> told_kinds_;
  std::optional<Case> example_;
};

}  // namespace

Task task_of(const Suite& suite) { return TaskWriter(suite).write(); }

std::string run_command(const Suite& suite, std::string_view arguments, std::string_view file) {
  std::string command = suite.run;
  if (!contains(command, arguments_placeholder)) command += formatted(" {}", arguments_placeholder);
  command =
      replace_all(command, formatted("{}{}", arguments.empty() ? " " : "", arguments_placeholder), arguments);
  return contains(command, maze_placeholder) ? replace_all(command, maze_placeholder, file)
                                             : formatted("{} < {}", command, file);
}

}  // namespace mazegrade
