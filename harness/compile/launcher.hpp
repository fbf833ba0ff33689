// The files of ours that a language has to build before it can start a program, such as Java's launcher.
// They are built once for each toolchain, in a sandbox that holds nothing of a student's.
#pragma once

#include <functional>

#include "compile/build.hpp"
#include "language/language.hpp"

namespace mazegrade {

class Launcher {
 public:
  // `build` carries out a plan.
  Launcher(const Suite& suite, const Containment& containment, std::function<Build(const BuildPlan&)> build);

  // Adds the files that make a build faster, unless that would mean waiting for another thread to make them.
  void add_build_aids(Files& sources) const;

  // Takes those out again, and adds the files that start the program.
  void add_to(Files& built) const;

 private:
  const Files& files() const;

  struct Shared;
  Shared* shared_ = nullptr;  // Null where there is nothing to build.
  std::string key_;
  const LanguageSupport& language_;
  std::function<Build(const BuildPlan&)> build_;
};

}  // namespace mazegrade
