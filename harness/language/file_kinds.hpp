// What a file's name says about it, in any of the languages. Paths have "/" between folders.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "model/suite.hpp"

namespace mazegrade {

bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions);

std::optional<Language> language_of_source(std::string_view path);

bool is_source(std::string_view path);  // A header is one too.
bool is_header(std::string_view path);
bool is_makefile(std::string_view path);
bool is_build_file(std::string_view path);
bool is_build_product(std::string_view path);

// Whether a language's tools keep their own files under that name, which has no folder.
bool is_left_by_tools(std::string_view name);

}  // namespace mazegrade
