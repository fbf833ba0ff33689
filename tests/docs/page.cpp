#include "docs/page.hpp"

#include <algorithm>
#include <cctype>

#include "kit/workspace.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade::testing {
namespace {

// As GitHub makes it.
std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const char letter : lower_case(trim(heading.substr(heading.find(' '))))) {
    if (letter == ' ') anchor += '-';
    if (letter == '-' || letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0)
      anchor += letter;
  }
  return anchor;
}

// Takes the rest of the block off `text`.
Block take_block(std::string_view fence, std::string_view& text) {
  Block block;
  fence.remove_prefix(3);
  block.language = take_word(fence, " ");
  for (std::string_view mark : words_of(fence, " ")) {
    const std::string name(take_word(mark, "="));
    block.marks[name] = take_word(mark, "=");
  }
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (line == "```") break;
    block.text.append(line) += '\n';
  }
  return block;
}

void read_prose(std::string_view prose, Page& page) {
  bool is_code = false;
  for (const std::string_view part : split(prose, '`')) {
    if (is_code) page.spans.push_back(one_line(part));
    for (auto at = part.find("]("); !is_code && at != std::string_view::npos; at = part.find("](", at + 1))
      page.links.emplace_back(part.substr(at + 2, part.find(')', at) - at - 2));
    is_code = !is_code;
  }
}

Page read_page(const fs::path& name) {
  Page page{.name = name};
  const std::string whole = read_file(project_folder() / name);
  std::string section;
  std::string prose;
  for (std::string_view text = whole; !text.empty();) {
    const std::string_view line = take_line(text);
    if (trim(line).starts_with("```")) {
      page.blocks.emplace_back(take_block(trim(line), text)).section = section;
      continue;
    }
    if (line.starts_with('#')) page.anchors.insert(section = anchor_of(line));
    prose.append(line) += '\n';
  }
  read_prose(prose, page);
  return page;
}

}  // namespace

std::vector<Page> all_pages() {
  std::vector<Page> pages{read_page("README.md"), read_page("CHANGELOG.md")};
  for (const auto& entry : fs::directory_iterator(project_folder() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(read_page("docs" / entry.path().filename()));
  }
  std::ranges::sort(pages, {}, &Page::name);
  return pages;
}

}  // namespace mazegrade::testing
