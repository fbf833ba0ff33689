#include "similarity/sources.hpp"

#include <algorithm>

#include "language/file_kinds.hpp"
#include "language/sources.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

// docs/copies.md states these. A larger file is a library or data, and would drown what the student wrote.
constexpr Bytes largest_compared_file = MiB / 4;
constexpr Bytes most_compared = MiB;

}  // namespace

Files sources_in(const Tree& tree) {
  Files sources;
  for (const auto& [name, file] : tree.files) {
    if (is_source(name)) sources[name].content = file.content;
  }
  for (const PackedTree& packed : tree.archives) {
    for (auto& [name, file] : sources_in(packed.tree)) sources[packed.name + '/' + name] = std::move(file);
  }
  return sources;
}

ComparedSources compared_sources(const Tree& tree) {
  const Files sources = sources_in(tree);
  std::multimap<std::size_t, const Files::value_type*> by_size;
  for (const auto& source : sources) by_size.emplace(source.second.content.size(), &source);
  ComparedSources compared;
  Bytes total = 0;
  for (const auto& [size, source] : by_size) {
    const auto& [name, file] = *source;
    total += size;
    if (size > largest_compared_file || total > most_compared) {
      compared.too_large.push_back(name);
      if (!compared.files.empty()) continue;
    }
    compared.files.push_back(
        {name, language_of_source(name).value_or(Language::cpp),
         with_plain_newlines(source_text(file.content)).substr(0, largest_compared_file)});
  }
  std::ranges::sort(compared.files, {}, &SourceText::name);
  return compared;
}

std::string hash_of_sources(const ComparedSources& sources) {
  std::string hash = hash_of({join(sources.too_large, "\n")});
  for (const SourceText& file : sources.files) hash = hash_of({hash, file.name, file.text});
  return hash;
}

}  // namespace mazegrade
