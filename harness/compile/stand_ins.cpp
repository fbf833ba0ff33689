#include "compile/stand_ins.hpp"

#include <algorithm>
#include <utility>

#include "compile/compilers.hpp"
#include "sandbox/command.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

constexpr std::size_t most_names = 16;
constexpr std::string_view blanks = " \t\r\n\"'`=;&|,";

bool is_makefile(const fs::path& name) {
  return is_among(name.filename().native(), makefile_names) || name.extension() == ".mk";
}

bool may_run_compiler(const std::string& name, const File& file) {
  return is_makefile(name) || file.content.starts_with("#!") || name.ends_with(".sh") ||
         contains(lower_case(name), "make");
}

// Gives each word of a line to `edit`. A word takes in all of a $(...), and not the @ before a command.
template <class Edit>
void edit_words(std::string& text, Edit edit) {
  std::string edited;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    int depth = 0;
    for (; end < text.size() && text[end] != '\n'; ++end) {
      if (text[end] == '(' && (depth > 0 || (end > start && text[end - 1] == '$'))) {
        ++depth;
      } else if (depth > 0) {
        depth -= text[end] == ')' ? 1 : 0;
      } else if (blanks.find(text[end]) != std::string_view::npos || text[end] == '(' || text[end] == ')' ||
                 (text[end] == '@' && end == start)) {
        break;
      }
    }
    edited += end == start ? std::string(1, text[end++]) : edit(text.substr(start, end - start));
  }
  text = std::move(edited);
}

bool is_library_flag(std::string_view flag) {
  return is_among(flag, {"-stdlib=libc++", "--stdlib=libc++", "-stdlib=libstdc++", "-lc++", "-lc++abi"});
}

bool is_for_clang_only(std::string_view flag) {
  return flag.starts_with("-ferror-limit=") ||
         is_among(flag, {"-Weverything", "-Wmost", "-fcolor-diagnostics", "-fansi-escape-codes", "-glldb",
                         "-fstandalone-debug", "-fno-limit-debug-info", "-Qunused-arguments"});
}

std::string hosts_compiler(const std::string& wanted, std::string_view path, bool no_clang) {
  std::string likest = find_on_path(wanted, path).empty() ? stand_in_for(wanted, path) : wanted;
  if (!no_clang || !contains(likest, "clang")) return likest;
  return contains(likest, "++") ? "g++" : "gcc";
}

}  // namespace

StandIns::StandIns(Files sources, const Containment& containment)
    : sources_(std::move(sources)), containment_(containment) {
  const auto lead_to_shim = [&](const std::string& word) {
    if (!word.starts_with('/') || !is_any_compiler(word) || contains(word, "..") ||
        names_.size() == most_names || !can_run(word, containment_))
      return word;
    names_.insert(word);
    return shim_path_of(word);
  };
  for (auto& [name, file] : sources_) {
    if (is_makefile(name)) edit_words(file.content, lead_to_shim);
  }
}

void StandIns::instruct(ShimOptions& options) const {
  options.more_names.assign(names_.begin(), names_.end());
  options.hosts_library = !library_flag_.empty();
  options.no_clang = no_clang_;
}

bool StandIns::learn_from(const Build& failed, const Trial& works) {
  bool learnt = false;
  std::string evidence = failed.log;
  // A command was not found, and the log need not name it: $(shell which g++-14) comes to nothing.
  if (contains(failed.log, "Error 127")) {
    for (const auto& [name, file] : sources_) {
      if (is_makefile(name)) evidence += '\n' + file.content;
    }
  }
  for (std::string_view word : words_of(evidence, " \t\r\n\"'`=;&|,()@")) {
    if (word.ends_with(':')) word.remove_suffix(1);
    if (is_any_compiler(word) && lacking_.size() < most_names) learnt |= learn_compiler(std::string(word));
  }
  if (learnt || learn_library(failed, works)) return true;
  const auto ran_clang = [](const Compilation& call) { return contains(call.arguments.front(), "clang"); };
  no_clang_ = !(lacking_.empty() && library_flag_.empty()) && can_run("g++", containment_) &&
              std::ranges::any_of(failed.compilations, ran_clang);
  return no_clang_;
}

bool StandIns::learn_library(const Build& failed, const Trial& works) {
  if (!library_flag_.empty()) return false;
  for (const Compilation& call : failed.compilations) {
    const auto flag = std::ranges::find_if(call.arguments, is_library_flag);
    if (flag == call.arguments.end() || !is_any_compiler(call.arguments.front())) continue;
    if (works(shell_word(call.arguments.front()) + ' ' + *flag)) return false;
    library_flag_ = *flag;
    return true;
  }
  return false;
}

bool StandIns::learn_compiler(const std::string& compiler) {
  const fs::path path = compiler;
  if (lacking_.contains(compiler) || can_run(compiler, containment_) ||
      sources_.contains(path.lexically_normal()) ||
      stand_in_for(compiler, variable_in(containment_, "PATH")).empty())
    return false;
  bool is_reached = !path.has_parent_path();
  // The folder may be a variable, and so may the version: $(BREW)/bin/g++-$(VERSION).
  const auto without_folder = [&](const std::string& word) {
    const std::string name = word.substr(word.rfind('/') + 1);
    const std::string known = name.substr(0, name.find('$'));
    const bool is_it =
        word == compiler || (contains(word, "$") && !word.starts_with('-') && name != word &&
                             is_any_compiler(known) && path.filename().native().starts_with(known));
    is_reached |= is_it;
    return is_it ? name : word;
  };
  for (auto& [name, file] : sources_) {
    if (path.has_parent_path() && may_run_compiler(name, file)) edit_words(file.content, without_folder);
  }
  if (!is_reached) return false;
  lacking_.insert(compiler);
  names_.insert(path.filename());
  return true;
}

std::vector<StandIn> StandIns::used_by(const std::set<std::string>& called) const {
  std::vector<StandIn> used;
  for (const std::string& compiler : lacking_) {
    const std::string name = fs::path(compiler).filename();
    if (called.contains(name))
      used.push_back({compiler, hosts_compiler(name, variable_in(containment_, "PATH"), no_clang_)});
  }
  if (!library_flag_.empty())
    used.push_back(
        {library_flag_, no_clang_ ? "g++ and its standard library" : "the usual standard library"});
  return used;
}

void use_hosts_compiler(std::vector<std::string>& call, std::string_view path, bool no_clang) {
  const std::string compiler = hosts_compiler(call.front(), path, no_clang);
  if (std::exchange(call.front(), compiler) == compiler) return;
  if (!contains(call.front(), "clang")) std::erase_if(call, is_for_clang_only);
  // An older compiler knows that standard only by its draft's name, which the newer ones take too.
  for (std::string& flag : call) {
    if (flag == "-std=c++23" || flag == "-std=gnu++23") flag.back() = 'b';
  }
}

void use_hosts_library(std::vector<std::string>& call) {
  std::ranges::replace(call, std::string("-lc++"), std::string("-lstdc++"));
  std::erase_if(call, is_library_flag);
}

}  // namespace mazegrade
