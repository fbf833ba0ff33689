#include "intake/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <algorithm>
#include <clocale>

#include "intake/file_names.hpp"
#include "intake/limits.hpp"
#include "support/descriptor.hpp"
#include "support/encoding.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazegrade {
namespace {

using Handle = std::unique_ptr<archive, int (*)(archive*)>;
constexpr std::size_t block_size = 8 * KiB;

// libarchive converts names to the thread's locale, and loses those that it cannot spell.
class Utf8Names {
 public:
  Utf8Names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(before_); }

 private:
  locale_t before_;
};

std::string error_of(archive* handle) {
  const char* error = archive_error_string(handle);
  return error == nullptr ? "it ends too soon" : std::string(trim(error));
}

int format_of(archive* reader) { return archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK; }

// libarchive gives one code for damage and for what it lacks, so only its words tell them apart.
[[noreturn]] void give_up(archive* reader) {
  const std::string error = error_of(reader);
  const auto says = [words = lower_case(error)](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(words, phrase); });
  };
  if (says({"crypt", "passphrase"})) throw DamagedInput("is locked with a password");
  if (archive_errno(reader) == ENOMEM || (says({"support", "codec id"}) && !says({"block header size"})))
    throw Undecodable(formatted("is packed in a way that mazegrade cannot read ({})", error));
  // libarchive 3.6 takes the encrypted content of a RAR 5 archive for damage.
  const bool may_be_locked = format_of(reader) == ARCHIVE_FORMAT_RAR_V5;
  throw DamagedInput(
      formatted("is damaged{} ({})", may_be_locked ? " or locked with a password" : "", error));
}

void require_opened(archive* reader, int status, std::string_view name) {
  if (is_split_archive(name)) throw Undecodable("is one part of a split archive, and mazegrade joins none");
  if (status == ARCHIVE_OK) return;
  if (is_archive(name) && !is_readable_archive(name))
    throw Undecodable("is not a zip, tar, 7z or RAR archive, the kinds that mazegrade reads");
  give_up(reader);
}

[[noreturn]] void refuse_download(const fs::path& path, const Undecodable& cause) {
  throw HostError(
      formatted("{}: {}\nhelp: unpack it with another program, such as 7-Zip, and grade the folder",
                path.native(), cause.what()));
}

// A filter that would need an outside program answers with a warning, and is not accepted.
Handle reader_for(std::initializer_list<int (*)(archive*)> abilities) {
  Handle reader(archive_read_new(), archive_read_free);
  for (const auto enable : abilities) {
    if (enable(reader.get()) != ARCHIVE_OK)
      throw HostError("libarchive lacks a part that we need: " + error_of(reader.get()));
  }
  return reader;
}

// A zip is read by its directory, so that one which was cut short is never taken for a whole one.
Handle any_reader() {
  return reader_for({archive_read_support_format_zip_seekable, archive_read_support_format_tar,
                     archive_read_support_format_7zip, archive_read_support_format_rar,
                     archive_read_support_format_rar5, archive_read_support_filter_gzip,
                     archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                     archive_read_support_filter_zstd});
}

std::string read_content(archive* reader, Bytes size) {
  std::string content(size + 1, '\0');
  for (std::size_t filled = 0; filled <= size;) {
    const la_ssize_t count = archive_read_data(reader, content.data() + filled, content.size() - filled);
    if (count < 0) give_up(reader);
    if (count == 0 && filled == size) return std::move(content.erase(size));
    if (count == 0) break;
    filled += count;
  }
  throw DamagedInput("is damaged (a file is not of the size that it claims)");
}

// Windows writes a zip's names in code page 437. Other systems write UTF-8, and often do not say so.
std::string name_in(archive* reader, const char* name) {
  return format_of(reader) != ARCHIVE_FORMAT_ZIP || is_utf8(name) ? name : from_code_page_437(name);
}

Entry entry_from(archive* reader, archive_entry* header) {
  const char* name = archive_entry_pathname(header);
  if (name == nullptr && MB_CUR_MAX == 1)
    throw HostError("an archive has names that need the locale C.UTF-8, which this host lacks");
  Entry entry{
      .name = name == nullptr ? "(an unreadable name)" : replace_all(name_in(reader, name), "\\", "/"),
      .size = static_cast<Bytes>(std::max<la_int64_t>(archive_entry_size(header), 0)),
      .executable = (archive_entry_perm(header) & S_IXUSR) != 0,
      .modified = archive_entry_mtime(header)};
  if (const char* target = archive_entry_symlink(header)) {
    entry.type = Entry::Type::link;
    entry.target = name_in(reader, target);
  } else if (const char* original = archive_entry_hardlink(header)) {
    entry.type = Entry::Type::link;
    entry.target = fs::path(original).lexically_relative(fs::path(entry.name).parent_path());
  } else if (archive_entry_filetype(header) == AE_IFDIR || entry.name.ends_with('/')) {
    entry.type = Entry::Type::folder;
  } else if (archive_entry_filetype(header) != AE_IFREG || name == nullptr) {
    entry.type = Entry::Type::other;
  }
  return entry;
}

void walk(archive* reader, const Visit& visit) {
  archive_entry* header = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader, &header)) != ARCHIVE_EOF;) {
    if (archive_read_has_encrypted_entries(reader) > 0) throw DamagedInput("is locked with a password");
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) give_up(reader);
    Entry entry = entry_from(reader, header);
    entry.read = [reader, size = entry.size] { return read_content(reader, size); };
    visit(std::move(entry));
  }
}

Descriptor open_to_read(const fs::path& path) {
  return Descriptor(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), "read " + path.native()));
}

// libarchive cannot jump to a file of a zip, but it can begin at that file's header. The header ends where
// the content starts, and is a signature, 22 bytes, the lengths of a name and an extra field, and those two.
off_t zip_header_before(int zip, off_t content) {
  constexpr std::size_t fixed_part = 30;
  for (const off_t reach : {512, 128 * 1024 + 30}) {
    std::string bytes(std::min(reach, content), '\0');
    const off_t start = content - std::ssize(bytes);
    checked(pread(zip, bytes.data(), bytes.size(), start), "read the download");
    const auto length_at = [&](std::size_t at) { return (bytes[at] & 0xFF) + (bytes[at + 1] & 0xFF) * 256; };
    for (std::size_t at = bytes.size(); at-- > 0;) {
      if (at + fixed_part > bytes.size() || bytes.compare(at, 4, "PK\3\4") != 0) continue;
      if (at + fixed_part + length_at(at + 26) + length_at(at + 28) == bytes.size())
        return start + static_cast<off_t>(at);
    }
  }
  throw DamagedInput("is damaged (a file has no header)");
}

std::string read_from_zip(const fs::path& path, off_t content, Bytes size) try {
  const Utf8Names names;
  const Descriptor zip = open_to_read(path);
  lseek(zip.get(), zip_header_before(zip.get(), content), SEEK_SET);
  const Handle reader = reader_for({archive_read_support_format_zip_streamable});
  archive_entry* header = nullptr;
  if (archive_read_open_fd(reader.get(), zip.get(), block_size) != ARCHIVE_OK ||
      archive_read_next_header(reader.get(), &header) < ARCHIVE_WARN)
    give_up(reader.get());
  return read_content(reader.get(), size);
} catch (const Undecodable& cause) {
  refuse_download(path, cause);
} catch (const DamagedInput& unfit) {
  throw HostError(formatted("{}: {}\nhelp: download it again", path.native(), unfit.what()));
}

void require_written(archive* writer, bool written) {
  if (!written) throw HostError("cannot write a zip: " + error_of(writer));
}

}  // namespace

void walk_archive(std::string_view bytes, const Visit& visit, std::string_view name) {
  const Utf8Names names;
  const Handle reader = any_reader();
  require_opened(reader.get(), archive_read_open_memory(reader.get(), bytes.data(), bytes.size()), name);
  walk(reader.get(), visit);
}

void index_archive(const fs::path& path, const Visit& visit) try {
  const Utf8Names names;
  const Descriptor file = open_to_read(path);
  const Handle reader = any_reader();
  require_opened(reader.get(), archive_read_open_fd(reader.get(), file.get(), block_size), path.native());
  const auto shared_path = std::make_shared<const fs::path>(path);
  Bytes held = 0;
  walk(reader.get(), [&](Entry entry) {
    if (format_of(reader.get()) == ARCHIVE_FORMAT_ZIP) {
      entry.read = [shared_path, content = archive_filter_bytes(reader.get(), 0), size = entry.size] {
        return read_from_zip(*shared_path, content, size);
      };
    } else if ((held += entry.size) <= intake_limit::download_in_memory) {
      entry.read = [content = std::make_shared<const std::string>(entry.read())] { return *content; };
    } else {
      throw DamagedInput(formatted("holds more than {}, the limit for a class that is not a zip or a folder",
                                   size_text(intake_limit::download_in_memory)));
    }
    visit(std::move(entry));
  });
} catch (const Undecodable& cause) {
  refuse_download(path, cause);
}

ZipWriter::ZipWriter() : writer_(archive_write_new(), archive_write_free) {
  const Utf8Names names;
  const auto append = [](archive*, void* bytes, const void* block, std::size_t size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_format_zip(writer_.get());
  archive_write_set_bytes_in_last_block(writer_.get(), 1);
  require_written(writer_.get(), archive_write_open(writer_.get(), &bytes_, nullptr, append, nullptr) == 0);
}

void ZipWriter::add(const std::string& name, std::string_view content, bool executable) {
  constexpr std::time_t start_of_2020 = 1'577'880'000;
  const Utf8Names names;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                        archive_entry_free);
  archive_entry_set_pathname(header.get(), name.c_str());
  archive_entry_set_mode(header.get(), AE_IFREG | (executable ? 0755 : 0644));
  archive_entry_set_size(header.get(), std::ssize(content));
  archive_entry_set_mtime(header.get(), start_of_2020, 0);
  require_written(writer_.get(), archive_write_header(writer_.get(), header.get()) >= ARCHIVE_WARN &&
                                     archive_write_data(writer_.get(), content.data(), content.size()) >= 0);
}

std::string ZipWriter::finish() {
  require_written(writer_.get(), archive_write_close(writer_.get()) == ARCHIVE_OK);
  return std::move(bytes_);
}

std::string zip_of(const Files& files) {
  ZipWriter zip;
  for (const auto& [name, file] : files) zip.add(name, file.content, file.executable);
  return zip.finish();
}

}  // namespace mazegrade

// libarchive's zip writer brings along a table of all its writers. Defining the one that needs libxml2 keeps
// that library out of a static link.
extern "C" int archive_write_set_format_xar(archive*) { return ARCHIVE_FATAL; }
