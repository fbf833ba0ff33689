#include "intake/archive.hpp"

#include <boost/crc.hpp>

#include "intake/download.hpp"
#include "kit/catch.hpp"
#include "kit/workspace.hpp"

namespace mazegrade::testing {
namespace {

// Long enough for an archiver to compress it.
Files project() {
  return {{"makefile", {"Maze: maze.o\n"}},
          {"maze.cpp", {replace_all(std::string(99, 'x'), "x", "int x;\n")}}};
}

// Debian 12 has 7-Zip as 7zz, and later systems as 7z.
void seven_zip(const Workspace& here, const std::string& arguments) {
  REQUIRE(here.run("$(command -v 7zz || command -v 7z) a " + arguments).status == 0);
}

std::string little_endian(std::size_t number, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(number >> 8 * byte);
  return text;
}

std::size_t crc_of(const std::string& bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

// No free program writes RAR, so these store the files uncompressed, as RAR 4 and RAR 5 lay them out.
std::string rar4_of(const Files& files, std::size_t file_flags = 0) {
  const auto block = [](char type, std::size_t flags, const std::string& fields) {
    const std::string header = type + little_endian(flags, 2) + little_endian(7 + fields.size(), 2) + fields;
    return little_endian(crc_of(header), 2) + header;
  };
  std::string rar = std::string("Rar!\x1a\x07\0", 7) + block('s', 0, std::string(6, '\0'));
  for (const auto& [name, file] : files) {
    const std::string size = little_endian(file.content.size(), 4);
    rar += block('t', 0x8000 | file_flags,
                 join({size, size, "\3", little_endian(crc_of(file.content), 4), little_endian(0x50210000, 4),
                       "\x14\x30", little_endian(name.size(), 2), little_endian(0100644, 4), name},
                      ""));
    rar += file.content;
  }
  return rar + block('{', 0, "");
}

std::string rar5_of(const Files& files) {
  const auto number = [](std::size_t value) {
    std::string text;
    for (; value >= 0x80; value >>= 7) text += static_cast<char>(value | 0x80);
    return text + static_cast<char>(value);
  };
  const auto block = [&](const std::string& fields) {
    const std::string header = number(fields.size()) + fields;
    return little_endian(crc_of(header), 4) + header;
  };
  std::string rar = std::string("Rar!\x1a\x07\1\0", 8) + block({"\1\0\0", 3});
  for (const auto& [name, file] : files) {
    const std::string size = number(file.content.size());
    rar += block(join({"\2\2", size, "\4", size, number(0100644), little_endian(crc_of(file.content), 4),
                       number(0), "\1", number(name.size()), name},
                      ""));
    rar += file.content;
  }
  return rar + block({"\5\0\0", 3});
}

Submission taken_in(const Files& files) {
  const Workspace here;
  write_files(here.path(), files);
  return take_in(here.path());
}

std::string omission_in(const Submission& submission) {
  return submission.omissions.at(0).name + ' ' + submission.omissions.at(0).cause;
}

}  // namespace

TEST_CASE("a sound archive is read, or else it is the grader's error") {
  const Workspace here;
  write_files(here.path() / "hw", project());
  int count = 0;
  for (const char* options :
       {"-tzip -mm=Deflate64", "-tzip -mm=BZip2", "-tzip -mm=LZMA", "-tzip -mm=PPMd", "-mf=ARM64", "-mf=BCJ2",
        "-mf=Delta:4", "-m0=Deflate64", "-m0=PPMd", "-m0=PPMd -mf=ARM", "-m0=Delta:2 -m1=BCJ -m2=LZMA"}) {
    INFO(options);
    const std::string name = std::to_string(++count) + (contains(options, "zip") ? ".zip" : ".7z");
    seven_zip(here, name + " hw " + options);
    const std::string bytes = read_file(here.path() / name);
    for (const Files& files : {Files{{name, {bytes}}}, Files{{"outer.zip", {zip_of({{name, {bytes}}})}}}}) {
      const Submission submission = taken_in(files);
      if (submission.files.contains("hw/maze.cpp") &&
          submission.files.at("hw/maze.cpp") == project().at("maze.cpp"))
        continue;
      CHECK_SAYS(omission_in(submission), name + " is packed in a way that mazegrade cannot read");
    }
  }
}

TEST_CASE("RAR is read, and what we cannot read is named") {
  CHECK(taken_in({{"hw.rar", {rar4_of(project())}}}).files == project());
  CHECK(taken_in({{"hw.rar", {rar5_of(project())}}}).files == project());
  constexpr std::size_t solid = 0x10;
  CHECK_SAYS(omission_in(taken_in({{"hw.rar", {rar4_of(project(), solid)}}})), "solid");
  CHECK_SAYS(omission_in(taken_in({{"hw.dmg", {"koly"}}})), "hw.dmg is not a zip, tar, 7z or RAR archive");
  CHECK_SAYS(omission_in(taken_in({{"hw.z01", {"PK"}}, {"hw.zip", {"PK"}}})), "split archive");
}

TEST_CASE("a damaged or locked archive is the student's") {
  const Workspace here;
  write_files(here.path() / "hw", project());
  seven_zip(here, "locked.7z hw -pword");
  seven_zip(here, "hidden.7z hw -pword -mhe");
  seven_zip(here, "locked.zip hw -pword -mem=AES256 -mm=Deflate64");
  seven_zip(here, "whole.7z hw");
  constexpr std::size_t encrypted = 0x04;
  here.write("locked.rar", rar4_of(project(), encrypted));
  here.write("cut.7z", read_file(here.path() / "whole.7z").substr(0, 100));
  here.write("cut4.rar", rar4_of(project()).substr(0, 400));
  here.write("cut5.rar", rar5_of(project()).substr(0, 400));
  here.write("text.tar.gz", "not found");
  for (const auto& [name, cause] : std::map<std::string, std::string>{{"locked.7z", "password"},
                                                                      {"hidden.7z", "password"},
                                                                      {"locked.zip", "password"},
                                                                      {"locked.rar", "password"},
                                                                      {"cut.7z", "damaged"},
                                                                      {"cut4.rar", "damaged"},
                                                                      {"cut5.rar", "damaged"},
                                                                      {"text.tar.gz", "damaged"}}) {
    INFO(name);
    const Submission submission = take_in(here.path() / name);
    CHECK_SAYS(submission.refusal, cause);
    CHECK(submission.omissions.empty());
  }
}

TEST_CASE("a download that we cannot read says to unpack it") {
  const Workspace here;
  write_files(here.path() / "jo", project());
  seven_zip(here, "class.7z jo -m0=Deflate64");
  seven_zip(here, "class.zip jo -mm=Deflate64");
  for (const char* name : {"class.7z", "class.zip"}) {
    std::string error;
    try {
      open_download(here.path() / name).students.at(0).load();
    } catch (const HostError& thrown) {
      error = thrown.what();
    }
    CHECK_SAYS(error, "help: unpack it with another program, such as 7-Zip, and grade the folder");
  }
}

}  // namespace mazegrade::testing
