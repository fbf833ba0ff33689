// Reads zip, tar and 7z archives, and writes zips. The only user of libarchive.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "intake/entry.hpp"
#include "support/files.hpp"

struct archive;

namespace mazegrade {

// An entry can be read only while it is being visited. Throws Unfit, with a cause such as "is damaged".
void walk_archive(std::string_view bytes, const Visit& visit);

// The same for a whole class. Each entry can be read later, by any thread, at a cost of its own size alone.
// Reading it then throws HostError if the archive is damaged there.
void index_archive(const fs::path& path, const Visit& visit);

// The same files always give the same bytes. Only what has been compressed is held.
class ZipWriter {
 public:
  ZipWriter();
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;

  void add(const std::string& name, std::string_view content, bool executable = false);
  std::string finish();

 private:
  std::string bytes_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

std::string zip_of(const Files& files);

}  // namespace mazegrade
