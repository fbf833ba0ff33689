// Takes who a student is out of text, as far as a program can tell.
#pragma once

#include <set>

#include "intake/download.hpp"

namespace mazegrade {

class NameHider {
 public:
  NameHider() = default;  // Hides nothing.
  explicit NameHider(const std::vector<Student>& students);

  bool is_on() const { return is_on_; }

  // Hides their names, ids and team, and anyone's e-mail address. Lines stay lines.
  std::string in_text(std::string_view text) const;

  // The same, and also what follows a label such as "Author:", since a class may know nobody's name.
  std::string in_prose(std::string_view text) const;

  // In a name in code, a short word in lower case is more likely the code's own: "max", "mark".
  std::string in_code(std::string_view name) const { return without_words(name, true); }

 private:
  void learn(std::string_view text);
  bool is_known(std::string_view word, bool is_code) const;
  std::size_t full_name_at(std::string_view text) const;
  std::string without_words(std::string_view text, bool is_code) const;

  bool is_on_ = false;
  std::set<std::string> words_;     // In plain letters.
  std::set<std::string> unspaced_;  // In scripts whose words are not set apart.
};

}  // namespace mazegrade
