// JUnit XML, as GitLab and Jenkins read it. Jenkins shows a failure's attribute and GitLab its text.
#include <array>

#include "report/formats.hpp"
#include "report/outline.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// Both readers take "[[ATTACHMENT|path]]" as a link to a file on the build machine.
std::string escaped(std::string_view raw) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> escapes{
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"[[ATTACHMENT", "[ [ATTACHMENT"}}};
  std::string text = printable(raw);
  for (const auto& [from, to] : escapes) text = replace_all(text, from, to);
  return text;
}

std::string outcome_xml(const Item& item) {
  const std::string message = escaped(item.summary);
  const std::string whole = message + '\n' + escaped(item.details);
  switch (item.mark) {
    case Mark::fail: return formatted("<failure message=\"{}\">{}</failure>", message, whole);
    case Mark::error: return formatted("<error message=\"{}\">{}</error>", message, whole);
    case Mark::skip: return formatted("<skipped message=\"{0}\">{0}</skipped>", message);
    case Mark::advice:
      return formatted("<system-out>{}: {}</system-out>", item.is_extra_credit ? "extra credit" : "advice",
                       whole);
    case Mark::pass: break;
  }
  return message.empty() ? "" : formatted("<system-out>{}</system-out>", whole);
}

struct Totals {
  int tests = 0;
  std::array<int, names<Mark>.size()> marks{};
  Seconds time = 0;

  void add(const Item& item) {
    ++tests;
    ++marks.at(static_cast<std::size_t>(item.mark));
    time += item.seconds;
  }

  std::string attributes() const {
    const auto count = [&](Mark mark) { return marks.at(static_cast<std::size_t>(mark)); };
    return formatted(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", tests,
                     count(Mark::fail), count(Mark::error), count(Mark::skip), time);
  }
};

}  // namespace

std::string junit_text(const std::vector<Chapter>& chapters) {
  Totals all;
  std::string suites;
  for (const Chapter& chapter : chapters) {
    const std::string name = escaped(chapter.name);
    Totals totals;
    std::string cases;
    for (const Item& item : chapter.items) {
      all.add(item);
      totals.add(item);
      cases += formatted("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n", name,
                         escaped(item.name), item.seconds, outcome_xml(item));
    }
    suites += formatted("  <testsuite name=\"{}\" {}>\n{}  </testsuite>\n", name, totals.attributes(), cases);
  }
  return formatted(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mazegrade\" {}>\n{}</testsuites>\n",
      all.attributes(), suites);
}

std::string junit_report(const Result& result, const ReportOptions&) {
  return junit_text(chapters_of(result));
}

}  // namespace mazegrade
