#include "kit/downloads.hpp"

#include <algorithm>
#include <map>

#include "intake/archive.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazegrade::testing {
namespace {

struct Person {
  std::size_t number = 0;
  std::string name{};
  Files files{};

  std::string first() const { return name.substr(0, name.find(' ')); }
  std::string last() const { return name.substr(name.find(' ') + 1); }
  std::string login() const { return formatted("user{:04}", number); }
  std::string email() const { return login() + "@example.edu"; }
  std::string student_number() const { return formatted("{:07}", number); }
  std::string lms_id(std::size_t first_id) const { return std::to_string(first_id + number); }
  bool tried_twice() const { return number % 2 == 0; }
};

Files first_try() { return {{"maze.hpp", {"#error an earlier attempt\n"}}, {"stale.cpp", {}}}; }

// Where an LMS takes no folders, a student who has some must zip them.
Files flat(const Files& files) {
  const bool has_folder =
      std::ranges::any_of(files, [](const auto& file) { return contains(file.first, "/"); });
  return has_folder ? Files{{"maze.zip", {zip_of(files)}}} : files;
}

void add_below(Files& download, const std::string& prefix, const Files& files) {
  for (const auto& [name, file] : files) download[prefix + name] = file;
}

std::string add_to_folder(Files& download, const Person& person) {
  add_below(download, person.login() + '/', person.files);
  return person.login();
}

std::string add_to_canvas(Files& download, const Person& person) {
  for (const auto& [name, file] : flat(person.files)) {
    const std::size_t dot = std::min(name.find('.', 1), name.size());
    download[formatted("{}_{}_{}_{}{}{}", lower_case(replace_all(person.last() + person.first(), " ", "")),
                       person.lms_id(40000), 880000 + download.size(), name.substr(0, dot),
                       person.tried_twice() ? "-1" : "", name.substr(dot))] = file;
  }
  return person.lms_id(40000);
}

std::string add_to_moodle(Files& download, const Person& person) {
  add_below(download, formatted("{}_{}_assignsubmission_file/", person.name, person.lms_id(50000)),
            person.files);
  return person.lms_id(50000);
}

std::string add_to_blackboard(Files& download, const Person& person) {
  const auto attempt = [&](const char* time, const Files& files) {
    const std::string prefix = formatted("Maze_{}_attempt_{}", person.login(), time);
    std::string receipt = formatted("Name: {} ({})\nAssignment: Maze\n\nComments:\nNone.\n\nFiles:\n",
                                    person.name, person.login());
    for (const auto& [name, file] : files)
      receipt += formatted("\tOriginal filename: {0}\n\tFilename: {1}_{0}\n\n", name, prefix);
    download[prefix + ".txt"] = {receipt};
    add_below(download, prefix + '_', files);
  };
  if (person.tried_twice()) attempt("2026-09-30-23-00-00", first_try());
  attempt("2026-10-05-21-26-00", flat(person.files));
  return person.login();
}

std::string add_to_brightspace(Files& download, const Person& person) {
  const std::string prefix = formatted("{}-90412 - {} - ", person.lms_id(30000), person.name);
  if (person.tried_twice()) add_below(download, prefix + "Sep 30, 2026 1100 PM/", first_try());
  add_below(download, prefix + "Oct 5, 2026 926 PM/", person.files);
  download["index.html"] = {"<html></html>\n"};
  return person.lms_id(30000);
}

std::string add_to_gradescope(Files& download, const Person& person) {
  const std::string folder = "submission_" + person.lms_id(70000);
  add_below(download, formatted("assignment_1_export/{}/", folder), person.files);
  download["assignment_1_export/submission_metadata.yml"].content += formatted(
      "{}:\n  :submitters:\n  - :name: '{}'\n    :sid: '{}'\n    :email: {}\n"
      "  :created_at: 2026-10-05 21:26:00.000000000 -07:00\n  :score: 0.0\n",
      folder, replace_all(person.name, "'", "''"), person.student_number(), person.email());
  return person.student_number();
}

}  // namespace

WrittenDownload write_download(const std::string& layout, const std::vector<Handin>& handins,
                               const fs::path& place) {
  const std::map<std::string, std::string (*)(Files&, const Person&)> adders{
      {"folder", add_to_folder},           {"Canvas", add_to_canvas},
      {"Moodle", add_to_moodle},           {"Blackboard", add_to_blackboard},
      {"Brightspace", add_to_brightspace}, {"Gradescope", add_to_gradescope}};
  WrittenDownload written{place / (layout == "folder" ? "submissions" : lower_case(layout) + ".zip")};
  Files download;
  Files discarded;
  for (const auto& [name, files] : handins) {
    const Person person{written.ids.size() + 1, name, files};
    written.ids.push_back(adders.at(layout)(files.empty() ? discarded : download, person));
  }
  if (layout == "folder") {
    write_files(written.path, download);
  } else {
    write_file(written.path, zip_of(download));
  }
  return written;
}

std::string gradebook_export(const std::string& layout, const std::vector<Handin>& handins) {
  // In a row, {0} to {4} are the first name, last name, login, student number and e-mail, and {5} the LMS's
  // id.
  struct Shape {
    const char* head;
    const char* row;
    std::size_t first_id;
  };
  const std::map<std::string, Shape> shapes{
      {"Canvas",
       {"Student,ID,SIS User ID,SIS Login ID,Section,Essay (7730),Maze (7731),Current Score\n"
        "    Points Possible,,,,,10.00,100.00,(read only)\n",
        "\"{1}, {0}\",{5},{3},{2},Section A,9.00,,90.00\n", 40000}},
      {"Moodle",
       {"\xEF\xBB\xBFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum grade\","
        "\"Last modified (grade)\"\n",
        "\"Participant {5}\",\"{0} {1}\",{4},Submitted,,100.00,-\n", 50000}},
      {"Blackboard",
       {"\"Last Name\",\"First Name\",\"Username\",\"Student ID\",\"Essay [Total Pts: 10 Score] |123455\","
        "\"Maze [Total Pts: 100 Score] |123456\"\r\n",
        "\"{1}\",\"{0}\",\"{2}\",\"{3}\",\"9.00\",\"\"\r\n", 0}},
      {"Brightspace",
       {"OrgDefinedId,Username,Last Name,First Name,Essay Points Grade <Numeric MaxPoints:10>,"
        "Maze Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\r\n",
        "#{3},#{2},{1},{0},9,,#\r\n", 0}}};
  const Shape& shape = shapes.at(layout);
  std::string text = shape.head;
  Person person;
  for (const Handin& handin : handins) {
    person = {person.number + 1, handin.name};
    text += formatted(fmt::runtime(shape.row), person.first(), person.last(), person.login(),
                      person.student_number(), person.email(), person.lms_id(shape.first_id));
  }
  return text;
}

}  // namespace mazegrade::testing
