// How state/ stores a deadline, and the attempts under it.
#pragma once

#include <nlohmann/json.hpp>

#include "model/deadline.hpp"
#include "results/attempts.hpp"

namespace mazegrade {

inline void to_json(nlohmann::json& json, const std::optional<Timestamp>& time) {
  json = timestamp_text(time);
}

inline void from_json(const nlohmann::json& json, std::optional<Timestamp>& time) {
  time = read_timestamp(json.get<std::string>());
}

inline void to_json(nlohmann::json& json, const std::optional<Deadline>& deadline) {
  if (!deadline) return;
  const auto& [due, zone, grace, percent, per, closes, free_days, counts] = *deadline;
  json = std::tuple(timestamp_text(Timestamp{due}), zone, grace.count(), percent, per,
                    closes ? timestamp_text(Timestamp{*closes}) : "", free_days, counts);
}

inline void from_json(const nlohmann::json& json, std::optional<Deadline>& deadline) {
  if (json.is_null()) return;
  const auto time_at = [&](int place) { return read_timestamp(json.at(place).get<std::string>()); };
  deadline = Deadline{.due = time_at(0).value_or(Timestamp()).local,
                      .zone = json.at(1),
                      .grace = std::chrono::seconds(json.at(2).get<long>()),
                      .percent = json.at(3),
                      .per = json.at(4),
                      .free_days = json.at(6),
                      .counts = json.at(7)};
  if (const auto closes = time_at(5)) deadline->closes = closes->local;
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GivenTime, source, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HandIn, time, clock, late, on_time)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KeptAttempt, key, layout, hand_in, given, work, is_new, seen_order)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MoodleListing, submitted, extension, due, times)

}  // namespace mazegrade
