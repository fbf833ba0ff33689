#include "report/losses.hpp"

#include <algorithm>
#include <cmath>

#include "report/outline.hpp"
#include "report/window.hpp"
#include "report/wording.hpp"

namespace mazegrade {
namespace {

bool is_over_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

bool is_on_small_maze(const JudgedRun& run) { return run.picture && is_whole(*run.picture); }

// The name of the cause to which each verdict is put down.
class Causes {
 public:
  explicit Causes(const Result& result) {
    for (std::size_t index = 0; index < ids_.size(); ++index) ids_.at(index) = names<Verdict>.at(index);
    const std::optional<Counterexample>& small = result.explanation.counterexample;
    const auto timed = std::ranges::find(result.requirements, Check::linear_time, &RequirementResult::check);
    // What never ends on a small maze is not merely slow.
    const bool is_slow = timed != result.requirements.end() && timed->status == Status::fail &&
                         !(small && is_over_limit(small->run.verdict));
    id_of(Verdict::time_limit) = id_of(Verdict::memory_limit) =
        is_slow ? name_of(Check::linear_time) : name_of(Verdict::time_limit);

    // A diagnosis is drawn from all the ways in which the program fails on small mazes.
    if (!small || result.explanation.diagnoses.empty()) return;
    for (const CaseResult& one : result.cases) {
      const Verdict verdict = one.run.verdict;
      if (!one.hidden && !one.forgiven && !is_over_limit(verdict) && is_on_small_maze(one.run))
        id_of(verdict) = id_of(small->run.verdict);
    }
  }

  std::string_view& id_of(Verdict verdict) { return ids_.at(static_cast<std::size_t>(verdict)); }

 private:
  std::array<std::string_view, names<Verdict>.size()> ids_{};
};

class LossFinder {
 public:
  explicit LossFinder(const Result& result) : result_(result), causes_(result) {
    add_groups();
    add_requirements();
    share_unchecked_points();
    put_in_order();
    add_explanation();
    put_in_order();
    for (Loss& loss : losses_) {
      add_examples(loss);
      if (loss.points > 0) loss.is_extra_credit = false;
    }
  }

  std::vector<Loss> take() { return std::move(losses_); }

 private:
  Loss& loss_named(std::string_view id) {
    const auto found = std::ranges::find(losses_, id, &Loss::id);
    if (found != losses_.end()) return *found;
    return losses_.emplace_back(Loss{.id = std::string(id), .command = result_.provenance.command});
  }

  // Of two that cost the same, the one that is explained leads.
  void put_in_order() {
    std::ranges::stable_sort(losses_, std::greater(), [](const Loss& loss) {
      return std::pair(std::llround(loss.points * 1e6), !loss.diagnoses.empty());
    });
  }

  void add_groups() {
    const auto groups = cases_by_group(result_);
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const GroupResult& group = result_.groups[index];
      std::vector<const CaseResult*> failed = groups[index];
      std::erase_if(failed, [](const CaseResult* one) { return !has_failed(one->run); });
      const double lost = group.extra_credit ? 0 : group.max_score - group.score;
      const auto costly = std::ranges::count(failed, false, &CaseResult::forgiven);
      if (costly == 0) unchecked_ += lost;
      has_failures_ = has_failures_ || costly > 0;
      if (costly > 0 && group.passed + group.forgiven == 0 && !group.extra_credit)
        groups_with_no_pass_.push_back(group.name);
      for (const CaseResult* one : failed) {
        Loss& loss =
            loss_named(one->forgiven ? name_of(Check::output_format) : causes_.id_of(one->run.verdict));
        loss.is_extra_credit = group.extra_credit && (loss.cases.empty() || loss.is_extra_credit);
        loss.cases.push_back({one, one->forgiven ? 0 : lost / static_cast<double>(costly)});
        loss.points += loss.cases.back().points;
      }
    }
  }

  void add_requirements() {
    for (const RequirementResult& requirement : result_.requirements) {
      const double lost = requirement.left_out ? 0 : requirement.points - requirement.score;
      const std::string_view id = name_of(requirement.check);
      const bool is_profiled = requirement.check == Check::linear_time &&
                               requirement.status == Status::fail && !result_.explanation.hotspots.empty();
      if (requirement.status == Status::skipped && has_failures_) {
        unchecked_ += lost;
      } else if (lost > 0 || is_profiled || std::ranges::count(losses_, id, &Loss::id) > 0) {
        Loss& loss = loss_named(id);
        loss.requirement = &requirement;
        loss.points += lost;
      }
    }
  }

  // A part is passed over when a group that it needs has no pass, or when it has no right answers to go by.
  void share_unchecked_points() {
    std::vector<std::pair<Loss*, FailedCase*>> blamed;
    for (Loss& loss : losses_) {
      for (FailedCase& one : loss.cases) {
        if (one.record->forgiven) continue;
        if (groups_with_no_pass_.empty() || std::ranges::count(groups_with_no_pass_, one.record->group) > 0)
          blamed.emplace_back(&loss, &one);
      }
    }
    for (const auto& [loss, one] : blamed) {
      const double share = unchecked_ / static_cast<double>(blamed.size());
      one->points += share;
      loss->points += share;
      loss->unchecked_points += share;
    }
  }

  // That loss, or else the costliest that has cases.
  Loss* loss_for(std::string_view id) {
    auto found = std::ranges::find(losses_, id, &Loss::id);
    if (found == losses_.end())
      found = std::ranges::find_if(losses_, [](const Loss& loss) { return !loss.cases.empty(); });
    return found == losses_.end() ? nullptr : &*found;
  }

  std::string_view explained_id() {
    const std::optional<Counterexample>& small = result_.explanation.counterexample;
    if (!small) return result_.explanation.crash_site ? causes_.id_of(Verdict::crash) : "";
    const bool is_forgiven =
        small->run.slip != Slip::none && std::ranges::any_of(result_.cases, &CaseResult::forgiven);
    return is_forgiven ? name_of(Check::output_format) : causes_.id_of(small->run.verdict);
  }

  void add_explanation() {
    const Explanation& explanation = result_.explanation;
    if (Loss* crashes = loss_for(causes_.id_of(Verdict::crash))) crashes->crash_site = explanation.crash_site;
    const bool is_slow = std::ranges::count(losses_, name_of(Check::linear_time), &Loss::id) > 0;
    if (Loss* slowness = loss_for(is_slow ? name_of(Check::linear_time) : name_of(Verdict::time_limit)))
      slowness->hotspots = explanation.hotspots;
    Loss* explained = loss_for(explained_id());
    if (explained == nullptr) return;
    explained->diagnoses = explanation.diagnoses;
    if (explanation.contrast) explained->contrast = &*explanation.contrast;
    if (const auto& small = explanation.counterexample)
      explained->examples.push_back({&small->run, "", small->command});
  }

  // The smallest public case stands in for a small maze, and comes before it where it alone was asked for.
  // The staff also get the smallest hidden one.
  void add_examples(Loss& loss) const {
    std::vector<Example>& examples = loss.examples;
    for (const bool hidden : {false, true}) {
      const CaseResult* smallest = nullptr;
      for (const auto& [one, points] : loss.cases) {
        if (one->hidden != hidden || one->run.maze.empty()) continue;
        if (smallest == nullptr || size_rank(one->run) < size_rank(smallest->run)) smallest = one;
      }
      if (smallest == nullptr) continue;
      const Example example{&smallest->run, full_name(*smallest), repeat_command(result_, *smallest)};
      if (result_.cases.size() == 1) {
        std::erase_if(examples, [&](const Example& one) { return one.run->maze == example.run->maze; });
        examples.insert(examples.begin(), example);
      } else if (hidden || examples.empty()) {
        examples.push_back(example);
      }
    }
  }

  static std::size_t size_rank(const JudgedRun& run) {
    return run.picture ? static_cast<std::size_t>(run.picture->rows) * run.picture->columns : run.maze.size();
  }

  const Result& result_;
  Causes causes_;
  std::vector<Loss> losses_;
  std::vector<std::string_view> groups_with_no_pass_;
  bool has_failures_ = false;  // Other than slips.
  double unchecked_ = 0;
};

}  // namespace

std::vector<Loss> losses_of(const Result& result) {
  if (!result.grader_error.empty()) return {};
  if (result.build.ok) return LossFinder(result).take();
  Loss loss{.id = "build", .build = &result.build, .command = result.provenance.command};
  for (const Item& part : parts_of(result)) loss.points += part.max_score;
  return {loss};
}

std::vector<const RequirementResult*> remarks_of(const Result& result, const std::vector<Loss>& losses) {
  std::vector<const RequirementResult*> remarks;
  for (const RequirementResult& one : result.requirements) {
    if ((!one.findings.empty() || !one.growth.empty()) &&
        std::ranges::count(losses, &one, &Loss::requirement) == 0)
      remarks.push_back(&one);
  }
  return remarks;
}

}  // namespace mazegrade
