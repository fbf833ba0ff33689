#include "gradebook/feedback_zip.hpp"

namespace mazegrade {

void add_feedback(ZipWriter& zip, const Student& student, const std::string& text, const std::string& html) {
  const std::string& name = student.feedback_name;
  if (name.ends_with(".zip")) {
    zip.add(name, zip_of({{"feedback.html", {html}}, {"feedback.txt", {text}}}));
  } else if (!name.empty()) {
    zip.add(name, name.ends_with(".html") ? html : text);
  }
}

}  // namespace mazegrade
