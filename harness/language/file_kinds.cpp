#include "language/file_kinds.hpp"

#include "language/language.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos ? "" : lower_case(path.substr(dot + 1));
}

std::string_view name_in(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool is_listed(std::string_view word, std::vector<std::string_view> FileKinds::*list) {
  return std::ranges::any_of(
      all_languages, [&](Language language) { return is_among(word, support_for(language).files.*list); });
}

}  // namespace

bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
  return is_among(extension_of(path), extensions);
}

std::optional<Language> language_of_source(std::string_view path) {
  const std::string extension = extension_of(path);
  for (const Language language : all_languages) {
    const FileKinds& kinds = support_for(language).files;
    if (is_among(extension, kinds.sources) || is_among(extension, kinds.headers)) return language;
  }
  return std::nullopt;
}

bool is_source(std::string_view path) { return language_of_source(path).has_value(); }

bool is_header(std::string_view path) { return is_listed(extension_of(path), &FileKinds::headers); }

bool is_makefile(std::string_view path) { return is_among(name_in(path), makefile_names); }

bool is_build_file(std::string_view path) {
  return is_makefile(path) || is_listed(name_in(path), &FileKinds::build_files);
}

bool is_build_product(std::string_view path) { return is_listed(extension_of(path), &FileKinds::products); }

bool is_left_by_tools(std::string_view name) { return is_listed(name, &FileKinds::clutter); }

}  // namespace mazegrade
