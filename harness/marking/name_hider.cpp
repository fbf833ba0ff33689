#include "marking/name_hider.hpp"

#include <cctype>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::string_view blot = "\u2592\u2592\u2592";

bool is_beyond_ascii(unsigned char byte) { return byte >= 0x80; }

// The length of the punctuation or blank that `text` opens with, or 0. Names meet curly quotes and dashes
// too.
std::size_t gap_at(std::string_view text) {
  if (text.starts_with("\xe2\x80") || text.starts_with("\xe3\x80"))
    return std::min<std::size_t>(3, text.size());
  if (text.starts_with('\xc2')) return std::min<std::size_t>(2, text.size());
  return is_beyond_ascii(text.front()) || std::isalnum(static_cast<unsigned char>(text.front())) != 0 ? 0 : 1;
}

// Takes the letters and digits that `text` opens with.
std::string_view take_run(std::string_view& text) {
  std::size_t size = 0;
  while (size < text.size() && gap_at(text.substr(size)) == 0) ++size;
  const std::string_view run = text.substr(0, size);
  text.remove_prefix(size);
  return run;
}

// "AdaQuill42" has three.
std::vector<std::string_view> pieces_of(std::string_view run) {
  const auto is = [&](int (*test)(int), std::size_t at) {
    return at < run.size() && test(static_cast<unsigned char>(run[at])) != 0;
  };
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  for (std::size_t at = 1; at <= run.size(); ++at) {
    const bool is_new_word = is(isupper, at) && (is(islower, at - 1) || is(islower, at + 1));
    if (at < run.size() && !is_new_word && is(isdigit, at) == is(isdigit, at - 1)) continue;
    pieces.push_back(run.substr(start, at - start));
    start = at;
  }
  return pieces;
}

std::string plainly(std::string_view word) {
  return std::ranges::any_of(word, is_beyond_ascii) ? plain_letters_of(word) : lower_case(word);
}

std::string without_addresses(std::string_view text) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._+-";
  std::string kept;
  for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@')) {
    const std::size_t start = text.substr(0, at).find_last_not_of(letters) + 1;
    const std::size_t end = std::min(text.find_first_not_of(letters, at + 1), text.size());
    const bool is_address = start < at && contains(text.substr(at, end - at), ".");
    kept.append(text.substr(0, is_address ? start : end)).append(is_address ? blot : "");
    text.remove_prefix(end);
  }
  return kept.append(text);
}

// How much of a line there is up to the end of its label, or all of it if it has none.
std::size_t label_end_in(std::string_view line) {
  const std::string lower = lower_case(line);
  const std::size_t start = std::min(lower.find_first_not_of(" \t/*#-=!\"'"), lower.size());
  const std::string_view rest = std::string_view(lower).substr(start);
  for (const std::string_view opening :
       {"@author", "written by", "created by", "submitted by", "copyright"}) {
    if (rest.starts_with(opening)) return start + opening.size();
  }
  const std::size_t colon = rest.find(':');
  if (colon == std::string_view::npos) return line.size();
  const std::vector<std::string_view> words = words_of(rest.substr(0, colon), " \t()_-");
  const auto is_about_people = [](std::string_view word) {
    return is_among(word, {"author", "authors", "student", "students", "partner", "partners", "netid",
                           "login", "username", "email", "members", "collaborators"});
  };
  const bool is_label = words.size() == 1 && is_among(words.front(), {"name", "names", "by", "id", "team"});
  return is_label || (words.size() <= 3 && std::ranges::any_of(words, is_about_people)) ? start + colon + 1
                                                                                        : line.size();
}

}  // namespace

NameHider::NameHider(const std::vector<Student>& students) : is_on_(true) {
  for (const Student& student : students) {
    for (const std::string& text : {student.name, student.id, student.number, student.group,
                                    student.email.substr(0, student.email.find('@'))})
      learn(text);
    if (const std::size_t comma = student.name.find(','); comma != std::string::npos)
      learn(formatted("{} {}", student.name.substr(comma + 1), student.name.substr(0, comma)));
  }
}

// Also the ways in which user names and an LMS's file names run a name together.
void NameHider::learn(std::string_view text) {
  std::vector<std::string> pieces;
  for (; !text.empty(); text.remove_prefix(text.empty() ? 0 : gap_at(text))) {
    const std::string_view run = take_run(text);
    if (run.size() >= 6 && std::ranges::any_of(run, [](unsigned char byte) { return byte >= 0xe3; }))
      unspaced_.emplace(run);
    for (const std::string_view piece : pieces_of(run)) pieces.push_back(plainly(piece));
  }
  if (pieces.empty()) return;
  const std::string& first = pieces.front();
  std::vector<std::string> forms{join(pieces, "")};
  // Any few pieces in a row may be the surname: "O'Brien-Li" is also "obrien".
  constexpr std::size_t most_pieces = 4;
  for (std::size_t start = 0; start < pieces.size(); ++start) {
    std::string part;
    for (std::size_t end = start; end < std::min(pieces.size(), start + most_pieces); ++end) {
      forms.push_back(part += pieces[end]);
      if (start == 0 || is_digits(part) || (part.size() == 1 && end + 1 < pieces.size())) continue;
      forms.insert(forms.end(),
                   {first + part, part + first, first.substr(0, 1) + part, part + first.substr(0, 1)});
    }
  }
  for (const std::string& form : forms) {
    if (form.size() >= (is_digits(form) ? 3 : 2)) words_.insert(form);
  }
}

bool NameHider::is_known(std::string_view word, bool is_code) const {
  const std::string plain = plainly(word);
  if (is_code && plain == word && word.size() <= 4 && std::ranges::none_of(word, isdigit)) return false;
  return words_.contains(plain) ||
         (plain.size() > 3 && plain.ends_with('s') && words_.contains(plain.substr(0, plain.size() - 1)));
}

// The length of the name in two or three words that `text` opens with, or 0. Canvas knows "Jo Doe" as
// "doejo".
std::size_t NameHider::full_name_at(std::string_view text) const {
  std::vector<std::string> words;
  std::size_t size = 0;
  for (std::string_view rest = text; words.size() < 3;) {
    words.push_back(plainly(take_run(rest)));
    if (words.back().empty()) break;
    std::vector<std::string> turned = words;
    bool is_name = words.size() == 3 && words_.contains(words.back() + words.front());
    for (std::size_t turn = 0; words.size() > 1 && turn < words.size(); ++turn) {
      is_name = is_name || words_.contains(join(turned, ""));
      std::rotate(turned.begin(), turned.begin() + 1, turned.end());
    }
    if (is_name) size = text.size() - rest.size();
    if (rest.starts_with("\u2019")) rest.remove_prefix(gap_at(rest));
    rest.remove_prefix(std::min(rest.find_first_not_of(" ,._-'"), rest.size()));
  }
  return size;
}

std::string NameHider::without_words(std::string_view text, bool is_code) const {
  if (!is_on_) return std::string(text);
  std::string kept;
  while (!text.empty()) {
    if (const std::size_t size = full_name_at(text); size > 0) {
      kept += blot;
      text.remove_prefix(size);
    }
    const std::string_view run = take_run(text);
    for (const std::string_view piece : is_known(run, is_code) ? std::vector{run} : pieces_of(run))
      kept += is_known(piece, is_code) ? blot : piece;
    const std::size_t gap = text.empty() ? 0 : gap_at(text);
    kept += text.substr(0, gap);
    text.remove_prefix(gap);
  }
  for (const std::string& name : unspaced_) kept = replace_all(kept, name, blot);
  return kept;
}

std::string NameHider::in_text(std::string_view text) const {
  return is_on_ ? without_words(without_addresses(text), false) : std::string(text);
}

std::string NameHider::in_prose(std::string_view text) const {
  if (!is_on_) return std::string(text);
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t end = label_end_in(line);
    lines.emplace_back(line.substr(0, end));
    if (!trim(line.substr(end)).empty())
      lines.back().append(" ").append(blot).append(line.ends_with("*/") ? " */" : "");
  }
  return in_text(join(lines, "\n"));
}

}  // namespace mazegrade
