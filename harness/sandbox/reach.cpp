#include "sandbox/reach.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "language/language.hpp"
#include "sandbox/command.hpp"
#include "support/environment.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace mazegrade {
namespace {

using Paths = std::vector<fs::path>;

constexpr std::array system_paths{"/usr",
                                  "/bin",
                                  "/sbin",
                                  "/lib",
                                  "/lib32",
                                  "/lib64",
                                  "/nix/store",
                                  "/gnu/store",
                                  "/etc/alternatives",
                                  "/etc/ld.so.cache",
                                  "/etc/os-release",
                                  "/etc/crypto-policies",
                                  "/sys/devices/system/cpu"};
constexpr std::array toolchain_folders{"bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "jmods"};

// Variables by which conda and module systems point at a toolchain.
constexpr std::array tool_variables{"CXX", "CC"};

Paths entries_of(const fs::path& folder) {
  std::error_code unreadable;
  Paths entries(fs::directory_iterator(folder, unreadable), fs::directory_iterator{});
  std::ranges::sort(entries);
  return entries;
}

Paths existing(const Paths& paths) {
  Paths found;
  for (const fs::path& path : paths) {
    std::error_code missing;
    if (fs::path real = fs::canonical(path, missing); !missing) found.push_back(std::move(real));
  }
  return found;
}

void add_canonical(Paths& readable, const fs::path& path, const Paths& secrets) {
  if (std::ranges::any_of(readable, [&](const fs::path& known) { return is_within(path, known); })) return;
  if (std::ranges::none_of(secrets, [&](const fs::path& secret) { return is_within(secret, path); })) {
    std::erase_if(readable, [&](const fs::path& known) { return is_within(known, path); });
    readable.push_back(path);
  } else if (std::ranges::find(secrets, path) == secrets.end()) {
    for (const fs::path& entry : entries_of(path)) add_canonical(readable, entry, secrets);
  }
}

class Survey {
 public:
  // The user's home and the scratch folders are closed too, but for a toolchain that lies below them.
  explicit Survey(const Paths& secrets) : closed_(secrets) {
    for (const fs::path& folder :
         existing({environment_value("HOME"), environment_value("TMPDIR"), "/tmp"})) {
      closed_.push_back(folder);
    }
  }

  void add(const fs::path& path) { add_readable(readable_, path, closed_); }

  void add_each(std::string_view list) {
    for (const std::string_view path : split(list, ':')) add(path);
  }

  // Opens the installation that a program belongs to, such as a conda environment or a JDK.
  void add_tool(std::string_view name) {
    const fs::path found = find_on_path(name, environment_value("PATH"));
    if (found.empty()) return;
    add(found);
    for (const fs::path& program : {found, fs::canonical(found)}) {
      const fs::path prefix = program.parent_path().parent_path();
      if (program.parent_path().filename() != "bin" || prefix == "/usr" || prefix == "/") continue;
      for (const char* folder : toolchain_folders) add(prefix / folder);
      for (const fs::path& entry : entries_of(prefix)) {
        if (contains(entry.filename().native(), "-linux-")) add(entry);
      }
    }
  }

  // The folders of a list such as PATH in which a command would find something.
  std::string open_part_of(std::string_view list) const {
    std::vector<std::string> kept;
    for (const fs::path folder : split(list, ':')) {
      const Paths real = existing({folder});
      const auto opens = [&](const fs::path& open) {
        return is_within(real[0], open) || open.parent_path() == real[0];
      };
      if (folder.is_absolute() && !real.empty() && std::ranges::any_of(readable_, opens))
        kept.push_back(folder);
    }
    return join(kept, ":");
  }

  const Paths& readable() const { return readable_; }

 private:
  Paths closed_;
  Paths readable_;
};

// The lines that an installation's locator prints. It starts at the root, since a version manager would take
// orders from a file in the student's folder.
Paths locate(const Installation& installation) {
  const std::string command = "cd / && " + installation.locator + " 2>/dev/null </dev/null";
  // NOLINTNEXTLINE(cert-env33-c): the command is a constant.
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "re"), pclose);
  if (!pipe) return {};
  const std::string output = read_descriptor(fileno(pipe.get()), installation.name, MiB);
  const auto lines = lines_of(output);
  return {lines.begin(), lines.end()};
}

// Returns `path`, with the real program's folder ahead of that of a version manager's scripts.
std::string add_installation(const Installation& installation, std::string path, Survey& survey) {
  for (const fs::path& entry : entries_of("/etc")) {
    if (entry.filename().native().starts_with(installation.settings)) survey.add(entry);
  }
  if (installation.locator.empty()) {
    for (const std::string& tool : installation.tools) survey.add_tool(tool);
    return path;
  }
  const Paths located = locate(installation);
  if (located.empty()) return path;
  survey.add_tool(located.front().native());
  for (const fs::path& other : located) survey.add(other);
  const fs::path named = find_on_path(installation.tools.front(), path).parent_path();
  std::vector<std::string> folders;
  for (const std::string_view folder : split(path, ':')) {
    if (fs::path(folder) / "" == named / "") folders.push_back(located.front().parent_path());
    folders.emplace_back(folder);
  }
  return join(folders, ":");
}

}  // namespace

void add_readable(Paths& readable, const fs::path& path, const Paths& secrets) {
  std::error_code missing;
  if (!path.is_absolute() || !fs::exists(path, missing)) return;
  fs::path walked;
  for (const fs::path& part : path) {
    if (part == "..") add_canonical(readable, walked, secrets);  // The way leads through it.
    const fs::path next = walked / part;
    if (fs::is_symlink(next)) {
      add_canonical(readable, next, {});
      // Only the links of an inner folder's target are wanted, so the target counts as a secret.
      add_readable(readable, walked / fs::read_symlink(next), {fs::canonical(next)});
    }
    walked = fs::canonical(next);
  }
  add_canonical(readable, walked, secrets);
}

Containment survey_host(const ContainmentOptions& options) {
  // LeakSanitizer traces its own process, which no sandbox allows. A makefile's `clear` needs a TERM.
  Containment containment{.secrets = existing(options.secrets),
                          .environment = {"LANG=C.UTF-8", "LSAN_OPTIONS=detect_leaks=0", "TERM=xterm"}};
  Survey survey(containment.secrets);
  for (const char* path : system_paths) survey.add(path);
  std::string path(environment_value("PATH"));
  for (const Language language : all_languages) {
    // Any makefile may call any of them, but one that takes time to locate is there only when asked for.
    const Installation& installation = support_for(language).installation;
    if (installation.locator.empty() || language == options.language)
      path = add_installation(installation, path, survey);
  }
  for (const std::string& command : options.commands) {
    const auto words = split(trim(command), ' ');
    for (const std::string_view& word : words) {
      const bool is_unusual = &word == words.data() && find_on_path(word, "/usr/bin:/bin").empty() &&
                              !is_among(word, support_for(options.language).installation.tools);
      if (is_unusual || word.starts_with('/')) survey.add_tool(word);
    }
  }
  const auto pass_on = [&](const char* name, std::string_view value) {
    if (!value.empty()) containment.environment.push_back(std::string(name).append("=").append(value));
  };
  for (const char* name : tool_variables) {
    survey.add_tool(split(environment_value(name), ' ').front());
    pass_on(name, environment_value(name));
  }
  survey.add_each(environment_value("MAZEGRADE_READABLE"));
  for (const Language language : all_languages) {
    for (const std::string& name : support_for(language).installation.folder_variables) {
      survey.add_each(environment_value(name.c_str()));
      pass_on(name.c_str(), survey.open_part_of(environment_value(name.c_str())));
    }
  }
  pass_on("PATH", options.no_sandbox ? path : survey.open_part_of(path));
  containment.readable = survey.readable();
  return containment;
}

}  // namespace mazegrade
