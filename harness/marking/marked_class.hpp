// A graded class as its markers see it. It holds no lock, and follows regrades and other markers as they
// come.
#pragma once

#include "publish/publish.hpp"
#include "standing/class_marks.hpp"

namespace mazegrade {

// What is marked once: the work of one student, or of the members of a team who have the same files.
struct TeamSubmission {
  std::vector<Student> members{};
  std::string key{};         // Tells nothing of who they are.
  std::string submission{};  // A tag.
  std::string result_key{};
  std::vector<RubricItem> undecided{};    // Requirements.
  std::vector<std::string> overridden{};  // The items and requirements that the adjustments settle.
  std::vector<Cause> causes{};

  const Student& first() const { return members.front(); }
};

class MarkedClass {
 public:
  // Throws InputError if the folder has no grades.
  explicit MarkedClass(const fs::path& results);

  void refresh();

  // A regrade that is under way, or was stopped, may have got to this team and have published nothing yet.
  void refresh_team(const std::string& key);

  // Leaves the other items and requirements to other markers. Throws InputError for a wrong name.
  void keep_only(const std::vector<std::string>& items);
  bool is_kept(const RubricItem& item) const;

  // This changes whenever the class has been graded or published again.
  const std::string& edition() const { return edition_; }

  const ResultsFolder& folder() const { return folder_; }
  const Roll& roll() const { return roll_; }
  const std::vector<TeamSubmission>& teams() const { return teams_; }  // In order of id.
  const TeamSubmission* team_with_key(const std::string& key) const;
  ClassMarks& marks() { return *marks_; }
  const ClassMarks& marks() const { return *marks_; }

  MarkSet entries_of(const TeamSubmission& team) const { return marks_->of(team.first(), team.submission); }

  // The rubric, and then the team's undecided requirements.
  std::vector<const RubricItem*> items_of(const TeamSubmission& team) const;

 private:
  void read_class();

  ResultsFolder folder_;
  fs::file_time_type read_at_;
  std::string edition_;
  std::vector<std::string> only_;
  Roll roll_;
  std::vector<TeamSubmission> teams_;
  std::unique_ptr<ClassMarks> marks_;
};

// Entries that are to be saved together.
class NewEntries {
 public:
  explicit NewEntries(const MarkedClass& marked) : marked_(marked) {}

  // For each member, or with no `team` for the class. An entry that says nothing new is passed over. One with
  // no history continues that of the entry which it replaces.
  void add(const TeamSubmission* team, MarkEntry entry);

  const std::vector<MarkEntry>& entries() const { return entries_; }

 private:
  const MarkedClass& marked_;
  std::vector<MarkEntry> entries_;
};

// A comment as it is stored, and as it comes back from a spreadsheet. Throws InputError if it is too long.
std::string comment_text(std::string_view typed);

// Brings the marks into the grades, the reports and the gradebook. Throws InputError while a regrade runs.
ClassOutcome publish_marks(const fs::path& results, int jobs);

// Gives an item's marks, or with ITEM/DEDUCTION a deduction's, to one that the rubric now has. Says how many.
std::string rename_marks(MarkedClass& marked, const std::string& old_name, const std::string& new_name);

}  // namespace mazegrade
