// Shows on standard error how far grading has come: a bar on a terminal, and plain lines in a log.
#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

namespace mazegrade {

class Progress {
 public:
  explicit Progress(std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // One more is done. Any thread may call it.
  void step(std::string_view news);

 private:
  void draw_bar() const;

  std::size_t total_;
  std::size_t done_ = 0;
  bool shows_bar_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace mazegrade
