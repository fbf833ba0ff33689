#include "deadline/lateness.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "model/score.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/units.hpp"

namespace mazegrade {

namespace chrono = std::chrono;

OwnDeadline::OwnDeadline(const Deadline& deadline, const Allowance& own)
    : deadline_(deadline),
      zone_(deadline.zone),
      due_(own.due.value_or(zone_.instant_of({deadline.due}))),
      closes_(own.closes),
      free_days_(own.free_days.value_or(deadline.free_days)) {
  if (!closes_ && deadline.closes) {
    closes_ = zone_.instant_of({*deadline.closes});
    // An extension past it takes the time for late work along.
    if (due_ > *closes_)
      closes_ = zone_.moments_of({zone_.time_at(due_).local + (*deadline.closes - deadline.due)}).latest;
  }
  if (closes_) closes_ = std::max(*closes_, due_);
}

// A day ends when the clocks show the time of `due` again, but is not cut short when they go forward.
Instant OwnDeadline::end_of_day(std::int64_t day) const {
  const chrono::days since(day);
  return std::max<Instant>(due_ + since, zone_.moments_of({zone_.time_at(due_).local + since}).latest);
}

Lateness OwnDeadline::lateness_of(Instant submitted) const {
  if (submitted <= due_ + deadline_.grace) return {};
  if (closes_ && submitted > *closes_) return {.is_late = true, .is_closed = true, .percent = 100};
  Lateness lateness{.is_late = true};
  if (deadline_.percent == 0) return lateness;
  std::int64_t days = chrono::ceil<chrono::days>(submitted - due_).count();
  while (days > 1 && submitted <= end_of_day(days - 1)) --days;
  lateness.free_days = static_cast<int>(std::min<std::int64_t>(days, free_days_));
  days -= lateness.free_days;
  if (days == 0) return lateness;
  const chrono::seconds charged = submitted - (free_days_ == 0 ? due_ : end_of_day(free_days_));
  switch (deadline_.per) {
    case Period::minute: lateness.periods = chrono::ceil<chrono::minutes>(charged).count(); break;
    case Period::hour: lateness.periods = chrono::ceil<chrono::hours>(charged).count(); break;
    case Period::day: lateness.periods = days; break;
    case Period::week: lateness.periods = (days + 6) / 7; break;
  }
  lateness.percent = std::min(100.0, deadline_.percent * static_cast<double>(lateness.periods));
  return lateness;
}

bool OwnDeadline::is_worth_telling(Instant submitted) const {
  return submitted > std::min(due_, class_due());
}

std::string OwnDeadline::account_of(Instant submitted) const {
  const Lateness lateness = lateness_of(submitted);
  const bool is_extended = due_ > class_due();
  std::string text = formatted("handed in {}, and due {}{}", zone_.text_of(submitted), zone_.text_of(due_),
                               is_extended ? " by an extension" : "");
  if (!lateness.is_late) return text + (submitted > due_ ? ": on time, within the grace" : ": on time");
  if (lateness.is_closed) return text;
  if (lateness.free_days > 0)
    return formatted("{}: {} of {} used", text, lateness.free_days, count_of(free_days_, "free late day"));
  return lateness.percent == 0 ? text + ": late, at no cost" : text;
}

std::string OwnDeadline::charge_for(const Lateness& lateness) const {
  if (lateness.is_closed)
    return formatted("work after {} earns nothing", zone_.text_of(closes_.value_or(due_)));
  if (lateness.percent == 0) return "";
  return formatted("{} late{} at {:g}% each, so {:g}% off",
                   count_of(lateness.periods, name_of(deadline_.per)),
                   lateness.free_days > 0 ? " beyond those," : "", deadline_.percent, lateness.percent);
}

double after_penalty(double earned, double percent) { return rounded_points(earned * (100 - percent) / 100); }

std::size_t counted_among(const std::vector<ScoredAttempt>& attempts, Counting counts) {
  const auto rank = [&](const ScoredAttempt& one) {
    const Lateness& late = one.lateness;
    return counts == Counting::last ? std::tuple(0.0, !late.is_closed, 0.0, 0)
                                    : std::tuple(one.score, !late.is_closed, -late.percent, -late.free_days);
  };
  std::size_t counted = 0;
  for (std::size_t place = 1; place < attempts.size(); ++place) {
    if (rank(attempts[place]) >= rank(attempts[counted])) counted = place;
  }
  return counted;
}

std::string_view reason_for(const std::vector<ScoredAttempt>& attempts, Counting counts) {
  if (counts == Counting::best) return "the best after late penalties";
  return counted_among(attempts, counts) + 1 == attempts.size() ? "the last" : "the last before work closed";
}

}  // namespace mazegrade
