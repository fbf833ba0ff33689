#include "marking/work_view.hpp"

#include "language/file_kinds.hpp"
#include "language/language.hpp"
#include "language/tokens.hpp"
#include "publish/handouts.hpp"
#include "report/loss_text.hpp"
#include "report/outline.hpp"
#include "report/wording.hpp"
#include "support/encoding.hpp"
#include "support/format.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazegrade {
namespace {

// For one file, and for all of them. Past these a browser would be slow, and nobody marks by hand.
constexpr std::size_t most_lines_shown = 5'000;
constexpr Bytes most_of_a_file = 256 * KiB;
constexpr Bytes most_of_all_files = 1 * MiB;

std::optional<Language> language_of_file(std::string_view name) {
  for (const Language language : all_languages) {
    const FileKinds& kinds = support_for(language).files;
    const auto fits = [&](std::string_view extension) { return has_extension(name, {extension}); };
    if (std::ranges::any_of(kinds.sources, fits) || std::ranges::any_of(kinds.headers, fits)) return language;
  }
  return std::nullopt;
}

std::string hidden_in(const Token& token, const NameHider& hider) {
  switch (token.kind) {
    case TokenKind::comment: return hider.in_prose(token.text);
    case TokenKind::text:
      return contains(token.text, "\n") ? hider.in_prose(token.text) : hider.in_text(token.text);
    case TokenKind::name:
    case TokenKind::number: return hider.in_code(token.text);
    default: return std::string(token.text);
  }
}

// A style and a text in turn. The texts together are the file.
JsonArray spans_of(std::string_view name, std::string_view text, const NameHider& hider) {
  constexpr std::array styles{"keyword", "", "number", "text", "comment", "directive", ""};
  const std::optional<Language> language = language_of_file(name);
  if (!language) return {"", hider.in_prose(text)};
  JsonArray spans;
  std::string plain;
  const char* done = text.data();
  for (const Token& token : tokens_of(text, *language)) {
    plain.append(done, token.text.data());
    done = token.text.data() + token.text.size();
    const std::string_view style = styles.at(static_cast<std::size_t>(token.kind));
    if (style.empty()) {
      plain += hidden_in(token, hider);
    } else {
      spans.insert(spans.end(), {"", std::exchange(plain, ""), style, hidden_in(token, hider)});
    }
  }
  spans.insert(spans.end(), {"", plain.append(done, text.data() + text.size())});
  return spans;
}

bool is_as_handed_out(std::string_view text, const Roll& roll) {
  return std::ranges::any_of(roll.handed_out, [&](const auto& file) {
    return printable(with_plain_newlines(file.second.content)) == text;
  });
}

// The student's own sources come first, and so have the first claim on the room.
JsonArray files_view(const MarkedClass& marked, const TeamSubmission& team, const NameHider& hider) {
  const std::map<std::string, std::string> texts = source_texts(marked, team);
  std::vector<std::pair<std::string_view, std::string_view>> files(texts.begin(), texts.end());
  std::ranges::stable_sort(files, {}, [&](const auto& file) {
    return std::tuple(is_as_handed_out(file.second, marked.roll()), !is_source(file.first),
                      !is_build_file(file.first));
  });
  JsonArray list;
  Bytes room = most_of_all_files;
  for (const auto& [name, text] : files) {
    const std::string shown = room == 0 ? "" : clip(text, most_lines_shown, std::min(room, most_of_a_file));
    room -= std::min(room, shown.size());
    const bool is_unchanged = is_as_handed_out(text, marked.roll());
    list.emplace_back(JsonObject{{"key", file_key(team, name)},
                                 {"name", hider.in_text(name)},
                                 {"isOpen", !is_unchanged && (is_source(name) || is_build_file(name))},
                                 {"remark", text.empty()    ? "empty, or not text"
                                            : shown.empty() ? "too much to show"
                                            : is_unchanged  ? "as it was handed out"
                                                            : ""},
                                 {"spans", spans_of(name, shown, hider)}});
  }
  return list;
}

JsonArray findings_view(const Result& result, const TeamSubmission& team, const NameHider& hider) {
  JsonArray list;
  const auto add = [&](std::string_view label, const Finding& finding) {
    list.emplace_back(JsonObject{{"label", label},
                                 {"file", file_key(team, finding.file)},
                                 {"line", finding.line},
                                 {"place", hider.in_text(place_text(finding))},
                                 {"text", hider.in_prose(trim(finding.message))}});
  };
  for (const Finding& hint : result.build.hints) add("build", hint);
  if (const auto& site = result.explanation.crash_site) add("crash", *site);
  for (const Hotspot& hotspot : result.explanation.hotspots) add(name_of(hotspot.resource), hotspot.finding);
  for (const RequirementResult& requirement : result.requirements) {
    for (const Finding& finding : requirement.findings) add(name_of(requirement.check), finding);
  }
  return list;
}

JsonArray parts_view(const Result& result, const NameHider& hider) {
  JsonArray list;
  for (const Item& part : parts_of(result)) {
    list.emplace_back(JsonObject{{"name", part.name},
                                 {"mark", lower_case(name_of(part.mark))},
                                 {"points", part.points},
                                 {"summary", hider.in_text(part.summary)}});
  }
  return list;
}

JsonArray causes_view(const MarkedClass& marked, const TeamSubmission& team, const NameHider& hider) {
  JsonArray list;
  for (const Cause& cause : team.causes) {
    const auto count = std::ranges::count_if(marked.teams(), [&](const TeamSubmission& other) {
      return std::ranges::count(other.causes, cause.id, &Cause::id) > 0;
    });
    list.emplace_back(JsonObject{{"id", cause.id}, {"note", hider.in_text(cause.note)}, {"count", count}});
  }
  return list;
}

}  // namespace

JsonValue work_view(const MarkedClass& marked, const TeamSubmission& team, const NameHider& hider) {
  // The record is read before the files, and written after them. So in a regrade the files are never older
  // than the submission that a mark on them names.
  const Record record = marked.folder().state().record(team.first().id);
  // A marker may quote any of it to the student.
  const Result result = as_student_is_told(record.result().value_or(Result()), marked.roll());
  return JsonObject{{"submission", submission_tag(record.summary.basis.submission)},
                    {"result", team.result_key},
                    {"score", points_text(result.score, result.max_score)},
                    {"parts", parts_view(result, hider)},
                    {"causes", causes_view(marked, team, hider)},
                    {"findings", findings_view(result, team, hider)},
                    {"details", hider.in_prose(first_look_text(result))},
                    {"repairs", hider.is_on() ? std::vector<std::string>() : result.repairs},
                    {"files", files_view(marked, team, hider)}};
}

std::string file_key(const TeamSubmission& team, std::string_view name) {
  return name.empty() ? "" : hash_of({team.key, name}).substr(0, 12);
}

std::map<std::string, std::string> source_texts(const MarkedClass& marked, const TeamSubmission& team) {
  std::map<std::string, std::string> texts;
  for (auto& [name, file] : read_folder(marked.folder().sources(team.first().id))) {
    file.content.resize(std::min(file.content.size(), 4 * most_of_a_file));
    const std::string text = decode_text(std::move(file.content));
    texts[printable_line(name)] =
        contains(text, {"\0", 1})
            ? ""
            : printable(with_plain_newlines(is_utf8(text) ? text : from_windows_1252(text)));
  }
  return texts;
}

std::optional<std::string> quoted_line(std::string_view text, int line) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (line < 1 || line > std::ssize(lines)) return std::nullopt;
  std::string_view quote = trim(lines[line - 1]);
  if (quote.size() <= 200) return std::string(quote);
  for (quote = quote.substr(0, 200); !is_utf8(quote);) quote.remove_suffix(1);
  return std::string(quote) + "...";
}

}  // namespace mazegrade
