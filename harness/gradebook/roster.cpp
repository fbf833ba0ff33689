#include "gradebook/roster.hpp"

#include <algorithm>

#include "gradebook/numbers.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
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

// The name, begun at each of its words: "Quill, Ada" is also "Ada Quill".
std::vector<std::string> orders_of(const std::string& name) {
  constexpr std::size_t most = 12;
  std::vector<std::string> orders{name};
  for (auto at = name.find_first_of(" ,"); at != std::string::npos && orders.size() < most;
       at = name.find_first_of(" ,", at + 1))
    orders.push_back(name.substr(at) + name.substr(0, at));
  return orders;
}

// Moodle writes "Participant 5123", and Brightspace "#00123".
std::string_view bare_id(std::string_view heading, std::string_view cell) {
  if (heading == "identifier") return cell.substr(cell.find_last_not_of("0123456789") + 1);
  cell = without_zero_decimals(cell);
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

Roster::Roster(const Csv& csv, const CsvRow& header, const Form& form) : csv_(csv), form_(form) {
  for (std::size_t row = 0; row < csv.rows.size(); ++row) add(row, header, csv.rows[row]);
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
    if (is_download_id) download_ids_[case_folded(text)].insert(row);
    if (is_id) ids.insert(is_download_id ? ids.begin() : ids.end(), text);
    known.emplace(*role, text);
  }
  // Such as Canvas's "Points Possible".
  if (ids.empty() && (form_.lms == "Canvas" || known.empty())) return;
  const std::string& first = known[Role::first_name];
  const std::string& last = known[Role::last_name];
  const std::string name =
      known.contains(Role::name) ? known[Role::name] : std::string(trim(first + ' ' + last));
  for (const std::string& id : ids) ids_[case_folded(id)].insert(row);
  for (const std::string& spelling : orders_of(name)) {
    names_[plain_letters_of(spelling)].insert(row);
    accented_names_[letters_of(spelling)].insert(row);
  }
  groups_[plain_letters_of(known[Role::group])].insert(row);
  has_names_ = has_names_ || !name.empty();
  is_utf8_ = is_utf8_ && is_utf8(name);
  people_[row] = {.id = composed(ids.empty() ? name : ids.front()),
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

// A name that has kept its accents tells Hùng from Hưng. One without them could be either.
std::set<std::size_t> Roster::named(const std::string& name) const {
  const std::string plain = plain_letters_of(name);
  const std::string accented = letters_of(name);
  return accented != plain && accented_names_.contains(accented) ? look_up(accented_names_, accented)
                                                                 : look_up(names_, plain);
}

// Moodle numbers groups and participants alike, so there the name must agree too.
Match Roster::by_download_id(const Student& student) const {
  std::set<std::size_t> rows = look_up(download_ids_, case_folded(student.id));
  if (form_.lms != "Moodle") return only_one(rows, "id");
  const std::string name = plain_letters_of(student.name);
  const bool is_a_person = rows.size() == 1 && look_up(names_, name).contains(*rows.begin());
  if (auto members = look_up(groups_, name); !members.empty() && !is_a_person) return {std::move(members)};
  std::erase_if(rows, [&](std::size_t row) {
    return std::ranges::none_of(orders_of(people_.at(row).name), [&](const std::string& listed) {
      return contains(name, plain_letters_of(listed));
    });
  });
  return only_one(rows, "id and name");
}

Match Roster::match(const Student& student, const std::string& layout) const {
  if (layout == form_.lms && !download_ids_.empty()) return by_download_id(student);
  std::set<std::size_t> by_name = named(student.name);
  std::set<std::size_t> by_id = look_up(ids_, case_folded(student.email));
  by_id.merge(look_up(ids_, case_folded(student.number)));
  if (has_public_ids(layout)) by_id.merge(look_up(ids_, case_folded(student.id)));
  if (!has_public_ids(layout) && !has_names_ && by_id.empty())
    return {.doubt = "can be found only by name, so export the gradebook with first and last names"};
  if (by_id.empty()) return only_one(by_name, has_public_ids(layout) ? "id or name" : "name");
  if (by_id.size() > 1 || by_name.empty() || by_name.contains(*by_id.begin())) return only_one(by_id, "id");
  by_id.merge(by_name);
  return only_one(by_id, "id or name");
}

}  // namespace mazegrade
