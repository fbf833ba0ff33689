#pragma once

#include <sys/types.h>

#include "support/descriptor.hpp"

namespace mazegrade {

// A user id that no account has, reserved against every other sandbox on the host while this object lives.
class SpareUser {
 public:
  SpareUser();

  uid_t id() const { return id_; }

 private:
  uid_t id_ = 0;
  Descriptor reservation_;
};

}  // namespace mazegrade
