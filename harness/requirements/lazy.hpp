#pragma once

#include <functional>
#include <mutex>
#include <optional>

namespace mazegrade {

// A value that is made on first use, from whichever thread.
template <class Value>
class Lazy {
 public:
  explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}

  const Value& get() const {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_ = make_();
    return *value_;
  }

 private:
  std::function<Value()> make_;
  mutable std::mutex mutex_;
  mutable std::optional<Value> value_;
};

}  // namespace mazegrade
