#include "results/roll.hpp"

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

bool is_column_of_grades(std::string_view name) {
  return is_among(name, leading_columns) || is_among(name, trailing_columns);
}

}  // namespace

Roll roll_of(Download download, const Suite& suite) {
  Roll roll{.download = std::move(download),
            .suite = suite.name,
            .suite_hash = suite.hash,
            .version = std::string(version()),
            .deadline = suite.deadline};
  for (const Group& group : suite.groups) {
    roll.parts.push_back(part_name(group.name));
    roll.maxima.push_back(group.extra_credit ? 0 : group.points);
    roll.max_score += roll.maxima.back();
    if (group.extra_credit) roll.extra_credit[roll.parts.back()] = group.points;
    for (const Case& test : group.cases) roll.cases.push_back(group.name + '/' + test.name);
  }
  for (const Requirement& requirement : suite.requirements) {
    roll.parts.emplace_back(name_of(requirement.check));
    roll.maxima.push_back(requirement.points);
    roll.max_score += requirement.points;
  }
  roll.rubric = suite.rubric;
  for (const RubricItem& item : suite.rubric) {
    roll.parts.push_back(item_column(item.name));
    roll.maxima.push_back(item.points);
    roll.max_score += item.points;
  }
  return roll;
}

std::string part_name(const std::string& group) {
  return is_column_of_grades(group) || named<Check>(group) ? "group/" + group : group;
}

std::string item_column(const std::string& item) {
  const std::string name = lower_case(item);
  const bool is_taken = is_column_of_grades(name) || is_among(name, adjustment_columns) ||
                        is_among(name, deadline_columns) || is_among(name, free_days_spellings);
  return is_taken ? "rubric/" + item : item;
}

Shard read_shard(const std::string& text) {
  const auto sides = split(text, '/');
  const Shard shard{number_in<int>(sides.front()).value_or(0), number_in<int>(sides.back()).value_or(0)};
  if (sides.size() == 2 && shard.index >= 1 && shard.index <= shard.count && shard.count <= max_shards)
    return shard;
  throw InputError(
      formatted("--shard takes I/N, with I from 1 to N and N at most {}, not \"{}\"", max_shards, text));
}

std::vector<std::vector<std::size_t>> teams_in(const Download& download, Shard shard) {
  std::vector<std::vector<std::size_t>> teams;
  std::map<std::string, std::size_t> places;
  for (std::size_t index = 0; index < download.students.size(); ++index) {
    const Student& student = download.students[index];
    if (!student.load) continue;
    const std::size_t place =
        student.group.empty() ? teams.size() : places.emplace(student.group, teams.size()).first->second;
    if (place == teams.size()) teams.emplace_back();
    teams[place].push_back(index);
  }
  std::vector<std::vector<std::size_t>> share;
  for (std::size_t place = shard.index - 1; place < teams.size(); place += shard.count)
    share.push_back(teams[place]);
  return share;
}

}  // namespace mazegrade
