// Reads zip, tar, 7z and RAR archives, and writes zips. The only user of libarchive.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "intake/entry.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

struct archive;

namespace mazegrade {

// An archive may be sound, but is packed in a way that we cannot read. That is never the student's fault.
struct Undecodable : HostError {
  using HostError::HostError;
};

// An entry can be read only while it is being visited. Throws DamagedInput or Undecodable, with a cause such
// as "is damaged". The archive's `name` tells a kind that we do not know from a damaged one that we do.
void walk_archive(std::string_view bytes, const Visit& visit, std::string_view name = "");

// The same for a whole class, but a HostError says what to do about one that is undecodable. Each entry can
// be read later, by any thread, at a cost of its own size alone. Reading it then throws only HostError.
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
