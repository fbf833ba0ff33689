#include "deadline/gradescope_dates.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "deadline/lateness.hpp"
#include "deadline/written_time.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Json = nlohmann::json;

[[noreturn]] void give_up(std::string_view cause) {
  throw HostError(formatted("Gradescope's submission_metadata.json {}, so lateness cannot be told", cause));
}

const Json& member(const Json& owner, const char* key) {
  static const Json none;
  return owner.contains(key) ? owner.at(key) : none;
}

std::optional<Timestamp> time_in(const Json& owner, const char* key) {
  const Json& value = member(owner, key);
  if (value.is_null()) return {};
  const auto time = value.is_string() ? read_timestamp(value.get<std::string>()) : std::nullopt;
  if (!time) give_up(formatted("has a {} that is not a time", key));
  return time;
}

// Gradescope's dates are set to the minute.
Allowance dates_in(const Json& assignment, const Zone& zone, Allowance usual) {
  if (const auto due = time_in(assignment, "due_date")) usual.due = zone.instant_of(to_end_of_minute(*due));
  if (const auto closes = time_in(assignment, "late_due_date"))
    usual.closes = zone.instant_of(to_end_of_minute(*closes));
  return usual;
}

// A team gets one score, so it has the latest of its members' dates.
Allowance dates_of_team(const Json& users, const Zone& zone, const Allowance& usual) {
  Allowance team;
  for (const Json& user : users) {
    const Allowance own = dates_in(member(user, "assignment"), zone, usual);
    team.due = std::max(team.due, own.due);
    team.closes = std::max(team.closes, own.closes);
  }
  return users.empty() ? usual : team;
}

// By time. Each has had its penalty already.
std::map<Instant, double> earlier_scores(const Json& metadata, const Zone& zone, Instant submitted) {
  std::map<Instant, double> scores;
  for (const Json& earlier : member(metadata, "previous_submissions")) {
    const Json& value = member(earlier, "score");
    const auto score = number_in<double>(value.is_string() ? value.get<std::string>() : value.dump());
    const auto time = time_in(earlier, "submission_time");
    if (score && time && member(earlier, "autograder_error") != true && zone.instant_of(*time) < submitted)
      scores[zone.instant_of(*time)] = *score;
  }
  return scores;
}

}  // namespace

void apply_gradescope_dates(Result& result, const Deadline& deadline, std::string_view metadata_text) {
  const Json metadata = Json::parse(metadata_text, nullptr, false);
  if (!metadata.is_object()) give_up("is damaged");
  const std::optional<Timestamp> created = time_in(metadata, "created_at");
  if (!created) give_up("has no created_at");
  const Zone zone(deadline.zone);
  const Instant submitted = zone.instant_of(*created);
  const Allowance usual = dates_in(member(metadata, "assignment"), zone, {});
  Deadline of_class = deadline;
  if (usual.due) of_class.due = zone.time_at(*usual.due).local;
  const OwnDeadline own(of_class, dates_of_team(member(metadata, "users"), zone, usual));

  const Lateness lateness = own.lateness_of(submitted);
  const double score = after_penalty(result.score, lateness.percent);
  result.adjustments.push_back(own.account_of(submitted));
  if (lateness.percent > 0) {
    result.adjustments.push_back(formatted("{}: from {} to {}", own.charge_for(lateness),
                                           number_text(result.score), number_text(score)));
  }

  std::vector<Instant> times;
  std::vector<ScoredAttempt> attempts;
  double most = result.max_score;
  for (const GroupResult& group : result.groups) most += group.extra_credit ? group.max_score : 0;
  for (const auto& [time, recorded] : earlier_scores(metadata, zone, submitted)) {
    // It may have been graded before the suite had its deadline.
    const double earlier = std::min(recorded, after_penalty(most, own.lateness_of(time).percent));
    // One that merely ties may have had its score from an earlier one.
    const bool is_no_better = !attempts.empty() && earlier <= attempts.back().score;
    if (own.lateness_of(time).is_closed || (deadline.counts == Counting::best && is_no_better)) continue;
    times.push_back(time);
    attempts.push_back({earlier, own.lateness_of(time)});
  }
  attempts.push_back({score, lateness});
  const std::size_t counted = counted_among(attempts, deadline.counts);
  result.score = attempts[counted].score;
  if (number_text(result.score) == number_text(score)) return;
  result.adjustments.push_back(formatted(
      "your submission of {} counts, as {}: {} in place of this one's {}", zone.text_of(times.at(counted)),
      reason_for(attempts, deadline.counts), number_text(result.score), number_text(score)));
}

}  // namespace mazegrade
