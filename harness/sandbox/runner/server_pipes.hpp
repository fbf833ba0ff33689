// The two pipes between a runner and a command that serves cases. Sandbox::serve tells what goes through
// them.
#pragma once

#include <sys/resource.h>

#include <optional>

#include "support/descriptor.hpp"

namespace mazegrade {

// What a server that is rewound learns from wait4.
struct CaseEnd {
  int status = 0;
  rusage usage{};
};

class ServerPipes {
 public:
  ServerPipes();

  // Gives this process the server's ends. It allocates nothing.
  bool hand_over() const;

  void start_case() const;

  // Readable once the server has told a status.
  int statuses() const { return statuses_.reading.get(); }
  std::optional<int> take_status() const;
  std::optional<CaseEnd> take_case_end() const;

 private:
  // The runner keeps both ends, so that it gets neither SIGPIPE nor an end of file.
  struct Pipe {
    Pipe();
    Descriptor reading;
    Descriptor writing;
  };

  Pipe starts_;
  Pipe statuses_;
};

}  // namespace mazegrade
