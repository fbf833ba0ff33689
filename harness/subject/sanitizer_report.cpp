#include "subject/sanitizer_report.hpp"

#include <algorithm>

#include "subject/place.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view frame_sign = "    #frame ";
constexpr std::string_view address_sign = "ERROR: AddressSanitizer: ";
constexpr std::string_view undefined_sign = ": runtime error: ";
constexpr std::string_view throw_sign = "\nthe last exception came from:";
constexpr std::string_view library_sign = "\nError: ";

struct Wording {
  std::string_view kind;
  std::string_view words;
  bool is_misuse = true;
};

constexpr std::array wordings{
    Wording{"heap-buffer-overflow", "it reads or writes outside a vector or another block on the heap"},
    Wording{"stack-buffer-", "it reads or writes outside a local variable"},
    Wording{"dynamic-stack-buffer-", "it reads or writes outside a local array"},
    Wording{"global-buffer-overflow", "it reads or writes outside a global variable or a string literal"},
    Wording{"heap-use-after-free",
            "it uses memory that was freed, as with a reference kept while its container grew or shrank"},
    Wording{"stack-use-after-", "it uses a local variable that no longer exists"},
    Wording{"attempting double-free", "it frees the same memory twice"},
    Wording{"attempting free", "it frees memory that did not come from `new`"},
    Wording{"alloc-dealloc-mismatch", "it frees memory in a way that does not match how it was allocated"},
    Wording{"SEGV", "it follows a pointer or an index to memory that is not the program's"},
    Wording{"FPE", "it divides by zero"},
    Wording{"stack-overflow", "the stack is used up, by deep recursion or large local variables", false},
    Wording{"requested allocation size", "it asks for more memory than there is", false},
    Wording{"allocator is out of memory", "it asks for more memory than there is", false},
    Wording{"out of memory", "it asks for more memory than there is", false},
    Wording{"ILL", "it reaches an illegal instruction", false},
};

// What follows the last `sign`. Empty if there is none.
std::string_view after(std::string_view text, std::string_view sign) {
  const std::size_t at = text.rfind(sign);
  return at == std::string_view::npos ? "" : text.substr(at + sign.size());
}

std::string_view first_line(std::string_view text) { return trim(take_line(text)); }

// Addresses differ from run to run, and mean nothing to a student.
std::string without_addresses(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ' '))
    words.emplace_back(word.starts_with("0x") ? "0x..." : word);
  return join(words, " ");
}

// In the first stack of `text`, the student's frame that recurs most, if that is wanted, or else the
// innermost.
Finding locate(std::string_view text, const std::string& message, const Subject& subject,
               bool by_recursion = false) {
  text.remove_prefix(std::min(text.find(frame_sign), text.size()));
  std::vector<Finding> frames;
  for (auto line = take_line(text); line.starts_with(frame_sign); line = take_line(text)) {
    if (auto own = finding_at(line.substr(frame_sign.size()), message, subject))
      frames.push_back(std::move(*own));
  }
  if (frames.empty()) return {.message = message};
  return by_recursion ? most_repeated_of(frames) : innermost_of(frames);
}

// An abort is explained by what was printed before it.
std::pair<std::string, bool> cause_of_abort(std::string_view errors) {
  if (const auto complaint = after(errors, library_sign); contains(errors, "\nIn function:\n")) {
    const std::string_view sentence = complaint.substr(0, complaint.find(".\n"));
    return {"it misuses the standard library: " + replace_all(replace_all(sentence, " \n", " "), "\n", " "),
            true};
  }
  if (const auto broken = after(errors, ": Assertion '"); !broken.empty()) {
    return {formatted("it misuses the standard library: the check '{}", first_line(broken)), true};
  }
  if (const auto broken = after(errors, ": Assertion `"); !broken.empty()) {
    return {formatted("the assertion `{}` is false", broken.substr(0, broken.find("' failed"))), false};
  }
  if (contains(errors, "terminate called")) return {"it throws an exception that nothing catches", false};
  return {"it calls abort()", false};
}

std::pair<std::string, bool> cause_of(std::string_view kind, std::string_view errors) {
  if (kind.starts_with("ABRT")) return cause_of_abort(errors);
  const auto known =
      std::ranges::find_if(wordings, [&](const Wording& one) { return kind.starts_with(one.kind); });
  if (known != wordings.end()) return {std::string(known->words), known->is_misuse};
  return {formatted("it misuses memory ({})", kind.substr(0, kind.find_first_of(" :"))), true};
}

}  // namespace

std::optional<SanitizerReport> read_report(const Outcome& outcome, const Subject& subject) {
  if (outcome.succeeded() || outcome.was_stopped()) return std::nullopt;
  const std::string errors = '\n' + outcome.errors;
  if (const auto report = after(errors, address_sign); !report.empty()) {
    const auto [cause, is_misuse] = cause_of(first_line(report), errors);
    return SanitizerReport{locate(report, cause, subject, report.starts_with("stack-overflow")), is_misuse};
  }
  if (const auto report = after(errors, undefined_sign); !report.empty()) {
    const std::string cause = "its behaviour is undefined: " + without_addresses(first_line(report));
    return SanitizerReport{locate(report, cause, subject), true};
  }
  if (const auto stack = after(errors, throw_sign); !stack.empty()) {
    return SanitizerReport{
        locate(stack, "the last exception was thrown from here, as by `at()` with a bad index", subject)};
  }
  return std::nullopt;
}

}  // namespace mazegrade
