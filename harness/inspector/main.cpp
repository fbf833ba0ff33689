// inspector LIBCLANG [FOLDER ARGUMENT...]
// inspector LIBCLANG --precompile OUTPUT ARGUMENT...
//
// Started at the top of a submission, it parses one file from FOLDER, with a compiler's arguments. Given only
// the library, it sees whether that loads. It prints records of four fields, each ended by a NUL:
//
//   file      PATH 0                    a file of the submission that was read
//   array     PATH LINE MESSAGE
//   loop      PATH LINE MESSAGE
//   doubt     PATH LINE MESSAGE         an error; the tree may lack what it concerns
#include <dlfcn.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <map>
#include <set>

#include "inspector/tree.hpp"

namespace inspector {
namespace {

bool load(const char* path) {
  void* const library = dlopen(path, RTLD_LAZY);
  bool is_whole = library != nullptr;
#define LOAD(name) \
  is_whole =       \
      is_whole && (clang.name = reinterpret_cast<decltype(clang.name)>(dlsym(library, "clang_" #name)));
  LIBCLANG_FUNCTIONS(LOAD)
#undef LOAD
  if (!is_whole) std::fprintf(stderr, "%s\n", dlerror());
  return is_whole;
}

// Files by name, to be read in place of those on the disk.
using Edits = std::map<std::string, std::string>;

// Only the indexer can skip the bodies of the system's functions, and no others. That halves the time.
bool parse(char** arguments, int count, const Edits& edits = {}) {
  std::vector<CXUnsavedFile> files;
  for (const auto& [name, text] : edits) files.push_back({name.c_str(), text.data(), text.size()});
  IndexerCallbacks none{};
  return clang.indexSourceFile(clang.IndexAction_create(clang.createIndex(0, 0)), nullptr, &none, sizeof none,
                               CXIndexOpt_SkipParsedBodiesInSession, nullptr, arguments, count, files.data(),
                               files.size(), &unit, CXTranslationUnit_KeepGoing) == 0 &&
         unit != nullptr;
}

bool precompile(const char* output, char** arguments, int count) {
  constexpr unsigned options = CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization |
                               CXTranslationUnit_SkipFunctionBodies;
  return clang.parseTranslationUnit2(clang.createIndex(0, 0), nullptr, arguments, count, nullptr, 0, options,
                                     &unit) == CXError_Success &&
         clang.getNumDiagnostics(unit) == 0 && clang.saveTranslationUnit(unit, output, 0) == CXSaveError_None;
}

// g++ takes `main()` for `int main()`. No flag makes libclang do so.
Edits with_implicit_ints() {
  Edits edits;
  std::map<CXFile, std::set<unsigned, std::greater<>>> offsets;
  for (unsigned index = 0; index < clang.getNumDiagnostics(unit); ++index) {
    CXDiagnostic diagnostic = clang.getDiagnostic(unit, index);
    const Place place = place_of(clang.getDiagnosticLocation(diagnostic));
    if (text_of(clang.getDiagnosticSpelling(diagnostic)).ends_with(" for all declarations") &&
        !path_of(place.file).empty())
      offsets[place.file].insert(place.offset);
  }
  for (const auto& [file, last_first] : offsets) {
    std::size_t size = 0;
    const char* contents = clang.getFileContents(unit, file, &size);
    std::string& text = edits[text_of(clang.getFileName(file))].assign(contents, size);
    for (const unsigned offset : last_first) text.insert(offset, "int ");
  }
  return edits;
}

void report_first_error() {
  for (unsigned index = 0; index < clang.getNumDiagnostics(unit); ++index) {
    CXDiagnostic diagnostic = clang.getDiagnostic(unit, index);
    if (clang.getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) continue;
    Place place = place_of(clang.getDiagnosticLocation(diagnostic));
    std::string message = text_of(clang.getDiagnosticSpelling(diagnostic));
    if (path_of(place.file).empty() && place.file != nullptr) {
      message += ", in " + text_of(clang.getFileName(place.file));
      place = {};
    }
    return report("doubt", place, "libclang says: " + message);
  }
}

void report_files() {
  const auto report_one = [](CXFile file, CXSourceLocation*, unsigned, CXClientData) {
    if (!path_of(file).empty()) report("file", {.file = file}, "");
  };
  clang.getInclusions(unit, report_one, nullptr);
}

void walk(std::vector<CXCursor>& ancestors) {
  for (const CXCursor cursor : children_of(ancestors.back())) {
    if (ancestors.size() == 1 && path_of(place_of(cursor).file).empty()) continue;
    report_array(cursor);
    report_loop(cursor, ancestors);
    ancestors.push_back(cursor);
    walk(ancestors);
    ancestors.pop_back();
  }
}

int run(int count, char** arguments) {
  if (count < 2 || !load(arguments[1])) return 1;
  if (count == 2) return 0;
  if (count > 3 && std::string_view(arguments[2]) == "--precompile")
    return precompile(arguments[3], arguments + 4, count - 4) ? 0 : 1;
  std::string here(PATH_MAX, '\0');
  if (getcwd(here.data(), here.size()) == nullptr) return 1;
  top = std::string(here.c_str()) + '/';
  if (chdir(arguments[2]) < 0 || !parse(arguments + 3, count - 3)) return 1;
  if (const Edits edits = with_implicit_ints(); !edits.empty() && !parse(arguments + 3, count - 3, edits))
    return 1;
  report_first_error();
  report_files();
  std::vector ancestors{clang.getTranslationUnitCursor(unit)};
  walk(ancestors);
  return std::fflush(stdout) == 0 ? 0 : 1;
}

}  // namespace
}  // namespace inspector

// Taking the tree down again would only cost time.
int main(int count, char** arguments) { _exit(inspector::run(count, arguments)); }
