#include "compile/assembly.hpp"

#include <algorithm>

#include "compile/notes.hpp"
#include "support/environment.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace mazegrade {
namespace {

std::string assembly_name(const std::string& object_hash) { return "assembly-" + object_hash; }

std::string hash_at(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) ? hash_of({read_if_any(path)}) : "";
}

std::string output_of(const std::vector<std::string>& call) {
  const auto flag = std::ranges::find(call, "-o");
  return flag < call.end() - 1 ? flag[1] : "a.out";
}

// The compiler adds its own, such as crt1.o, to any link.
bool is_given_object(const fs::path& path) {
  return path.extension() == ".o" && !(path.is_absolute() && contains(path.filename().native(), "crt"));
}

}  // namespace

void note_assembled(const std::vector<std::string>& call) {
  // g++ has no more use for the file.
  std::error_code elsewhere;
  fs::rename(call.back(), shim_home() / assembly_name(hash_at(output_of(call))), elsewhere);
}

void note_linked(const std::vector<std::string>& call) {
  const auto linker =
      std::ranges::find_if(call, [](const auto& flag) { return flag.starts_with("-fuse-ld="); });
  Note note{hash_at(output_of(call)), environment_value("COLLECT_GCC"), linker == call.end() ? "" : *linker};
  for (const std::string& word : call) {
    if (is_given_object(word)) note.push_back(hash_at(word));
  }
  write_note("link", note);
}

Assembly assembly_of(const File& program, const Files& temporary_files) {
  const std::vector<Note> links = notes_in(temporary_files, "link", 4);
  const auto link =
      std::ranges::find(links, hash_of({program.content}), [](const Note& one) { return one[0]; });
  if (link == links.end()) return {};
  Assembly assembly{.link = {link->begin() + 1, link->begin() + 3}};
  std::erase(assembly.link, "");
  Bytes room = 64 * MiB;
  for (auto object = link->begin() + 3; object != link->end(); ++object) {
    const auto text = temporary_files.find(assembly_name(*object));
    if (text == temporary_files.end() || text->second.content.size() > room) return {};
    room -= assembly.units.emplace_back(text->second.content).size();
  }
  return assembly;
}

}  // namespace mazegrade
