// The sections of the class page that group students, as data for assets/class.html.
#pragma once

#include "report/json_value.hpp"
#include "standing/standing.hpp"

namespace mazegrade {

// A student's `id` and `label`, and the file name of their `report` if they have one.
JsonObject person_of(const Grade& grade);

// Who and what needs a person, by kind, with what to do about it. `warnings` are about the whole class.
JsonArray attention_list(const std::vector<Grade>& grades, const std::vector<Concern>& warnings);

// A card for each thing that lost points, the most common first.
JsonArray cause_cards(const std::vector<Grade>& grades);

// The cases failed most, each with its maze and its students.
JsonArray failed_cases(const std::vector<Grade>& grades, const Roll& roll, const ResultsFolder& folder);

}  // namespace mazegrade
