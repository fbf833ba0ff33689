// With a deadline, all of each student's attempts: those of this download, and those that are kept.
#pragma once

#include "results/results_folder.hpp"

namespace mazegrade {

// Fills in the roll's attempts from its download. Work with no time is read, since its files tell it apart.
void list_attempts(Roll& roll, int jobs);

// Puts the attempts of the `earlier` students, who are by id, before those. It changes no file.
void add_kept_attempts(Roll& roll, const std::map<std::string, Student>& earlier,
                       const ResultsFolder& folder);

}  // namespace mazegrade
