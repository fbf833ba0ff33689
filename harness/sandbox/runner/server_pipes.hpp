// The two pipes between a runner and a command that serves cases. Box::serve tells what goes through them.
#pragma once

#include <optional>

#include "support/descriptor.hpp"

namespace mazegrade {

class ServerPipes {
 public:
  ServerPipes();

  // Gives this process the server's ends. It allocates nothing.
  bool hand_over() const;

  void start_case() const;

  // Readable once the server has told a status.
  int statuses() const { return statuses_.reading.get(); }
  std::optional<int> take_status() const;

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
