#include "gradebook/roster.hpp"

#include <algorithm>
#include <cctype>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

enum class Role { id, email, name, first_name, last_name, group };

std::optional<Role> role_of(std::string_view heading) {
  static const std::map<std::string_view, Role> roles{
      {"id", Role::id},
      {"identifier", Role::id},
      {"sis user id", Role::id},
      {"sis login id", Role::id},
      {"integration id", Role::id},
      {"id number", Role::id},
      {"student id", Role::id},
      {"orgdefinedid", Role::id},
      {"username", Role::id},
      {"email", Role::email},
      {"email address", Role::email},
      {"student", Role::name},
      {"name", Role::name},
      {"full name", Role::name},
      {"first name", Role::first_name},
      {"firstname", Role::first_name},
      {"last name", Role::last_name},
      {"lastname", Role::last_name},
      {"surname", Role::last_name},
      {"group", Role::group},
  };
  const auto role = roles.find(heading);
  return role == roles.end() ? std::nullopt : std::optional(role->second);
}

// Systems write "ñ" as one character or as two, and the names of folders often have plain "n".
std::string without_accents(std::string_view name) {
  constexpr std::string_view plain_letters_from_c0 =
      "aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
      "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
      "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
  std::string plain;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_pair = (name[at] & 0xE0) == 0xC0 && at + 1 < name.size() && (name[at + 1] & 0xC0) == 0x80;
    const int code = is_pair ? (name[at] & 0x1F) << 6 | (name[at + 1] & 0x3F) : 0;
    const bool is_accent = code >= 0x300 && code < 0x370;
    const char letter = code >= 0xC0 && code < 0x180 ? plain_letters_from_c0[code - 0xC0] : '.';
    if (!is_accent) plain += letter == '.' ? name[at] : letter;
    if (is_accent || letter != '.') ++at;
  }
  return plain;
}

// Letters and digits alone, since an LMS drops the rest from the names of files.
std::string squeezed(std::string_view name) {
  std::string letters = lower_case(without_accents(name));
  std::erase_if(letters, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
  return letters;
}

// "Quill, Ada" as "Ada Quill".
std::string turned_round(std::string_view name) {
  const std::size_t split = contains(name, ",") ? name.find(',') : name.rfind(' ');
  if (split == std::string_view::npos) return std::string(name);
  return formatted("{} {}", name.substr(split + 1), name.substr(0, split));
}

// Moodle writes "Participant 5123", Brightspace "#00123", and a spreadsheet can make "4021.0".
std::string_view bare_id(std::string_view heading, std::string_view cell) {
  if (heading == "identifier") return cell.substr(cell.find_last_not_of("0123456789") + 1);
  if (cell.ends_with(".0") && is_digits(cell.substr(0, cell.size() - 2))) cell.remove_suffix(2);
  return cell.substr(cell.starts_with('#') ? 1 : 0);
}

std::set<std::size_t> look_up(const std::map<std::string, std::set<std::size_t>>& index,
                              const std::string& key) {
  const auto found = index.find(key);
  return found == index.end() || key.empty() ? std::set<std::size_t>() : found->second;
}

// Canvas's, Moodle's and Brightspace's numbers mean nothing outside their own export.
bool has_public_ids(const std::string& layout) {
  return layout != "Canvas" && layout != "Moodle" && layout != "Brightspace";
}

}  // namespace

bool tells_who(std::string_view heading) { return role_of(heading).has_value(); }

Roster::Roster(const Csv& csv, const Form& form) : csv_(csv), form_(form) {
  const CsvRow in_english{.cells = {{"identifier"}, {"full name"}}};
  for (std::size_t row = 0; row < csv.rows.size(); ++row)
    add(row, &form == &translated_worksheet() ? in_english : csv.header, csv.rows[row]);
}

void Roster::add(std::size_t row, const CsvRow& header, const CsvRow& cells) {
  std::map<Role, std::string> known;
  std::vector<std::string> ids;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (cells[column].empty()) continue;
    const std::string heading = lower_case(header[column]);
    const std::optional<Role> role = role_of(heading);
    if (!role || lower_case(cells[column]) == heading) continue;
    const bool is_id = role == Role::id || role == Role::email;
    const std::string text(is_id ? bare_id(heading, cells[column]) : cells[column]);
    if (text.empty()) continue;
    const bool is_download_id = heading == form_.download_id || heading == "identifier";
    if (is_download_id) download_ids_[lower_case(text)].insert(row);
    if (is_id) ids.insert(is_download_id ? ids.begin() : ids.end(), text);
    known.emplace(*role, text);
  }
  // Such as Canvas's "Points Possible".
  if (ids.empty() && (form_.lms == "Canvas" || known.empty())) return;
  const std::string& first = known[Role::first_name];
  const std::string& last = known[Role::last_name];
  const std::string name =
      known.contains(Role::name) ? known[Role::name] : std::string(trim(first + ' ' + last));
  for (const std::string& id : ids) ids_[lower_case(id)].insert(row);
  for (const std::string& spelling : {name, turned_round(name), last + first})
    names_[squeezed(spelling)].insert(row);
  groups_[squeezed(known[Role::group])].insert(row);
  has_names_ = has_names_ || !name.empty();
  is_utf8_ = is_utf8_ && printable(name) == name;
  people_[row] = {.id = ids.empty() ? name : ids.front(),
                  .name = printable_line(name),
                  .email = printable_line(known[Role::email]),
                  .group = printable_line(known[Role::group])};
}

Match Roster::only_one(std::set<std::size_t> rows, std::string_view evidence) const {
  if (rows.size() == 1) return {std::move(rows)};
  if (rows.empty()) {
    return {.doubt = formatted("matches nobody in the gradebook by {}{}", evidence,
                               is_utf8_ ? "" : "; save the gradebook as \"CSV UTF-8\", which it is not")};
  }
  const std::string doubt =
      formatted("matches {} people in the gradebook by {}, as on lines {} and {}", rows.size(), evidence,
                csv_.rows[*rows.begin()].line, csv_.rows[*rows.rbegin()].line);
  return {std::move(rows), doubt};
}

// Moodle numbers groups and participants alike, so there the name must agree too.
Match Roster::by_download_id(const Student& student) const {
  std::set<std::size_t> rows = look_up(download_ids_, lower_case(student.id));
  if (form_.lms != "Moodle") return only_one(rows, "id");
  const std::string name = squeezed(student.name);
  const bool is_a_person = rows.size() == 1 && look_up(names_, name).contains(*rows.begin());
  if (auto members = look_up(groups_, name); !members.empty() && !is_a_person) return {std::move(members)};
  std::erase_if(rows, [&](std::size_t row) {
    const std::string& listed = people_.at(row).name;
    return !contains(name, squeezed(listed)) && !contains(name, squeezed(turned_round(listed)));
  });
  return only_one(rows, "id and name");
}

Match Roster::match(const Student& student, const std::string& layout) const {
  if (layout == form_.lms && !download_ids_.empty()) return by_download_id(student);
  std::set<std::size_t> by_name = look_up(names_, squeezed(student.name));
  std::set<std::size_t> by_id = look_up(ids_, lower_case(student.email));
  if (has_public_ids(layout)) by_id.merge(look_up(ids_, lower_case(student.id)));
  if (!has_public_ids(layout) && !has_names_)
    return {.doubt = "can be found only by name, so export the gradebook with first and last names"};
  if (by_id.empty()) return only_one(by_name, has_public_ids(layout) ? "id or name" : "name");
  if (by_id.size() > 1 || by_name.empty() || by_name.contains(*by_id.begin())) return only_one(by_id, "id");
  by_id.merge(by_name);
  return only_one(by_id, "id or name");
}

}  // namespace mazegrade
