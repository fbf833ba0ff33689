#include "standing/hand_marks.hpp"

#include "report/by_hand.hpp"

namespace mazegrade {

void HandMarks::show_in(Result& result) const {
  result.rubric = rubric;
  result.comments = comments;
  for (RequirementResult& requirement : result.requirements) {
    const auto mark = std::ranges::find(requirements, name_of(requirement.check), &ItemResult::name);
    if (mark == requirements.end()) continue;
    requirement.score = mark->score.value_or(0);
    requirement.status = requirement.score < requirement.points ? Status::fail : Status::pass;
    requirement.message = "marked by hand";
    requirement.left_out = false;
  }
}

std::string HandMarks::stamp() const {
  return by_hand_text({.rubric = rubric, .comments = comments}) + by_hand_text({.rubric = requirements});
}

}  // namespace mazegrade
