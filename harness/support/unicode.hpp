// Names in any script, made comparable. The only user of utf8proc. Bytes that are not UTF-8 stay as they are.
#pragma once

#include <string>
#include <string_view>

namespace mazegrade {

bool is_utf8(std::string_view bytes);

// In normal form C: most systems write "ñ" as one character, and a Mac writes it as two.
std::string composed(std::string_view text);

// Without letter case, and with one spelling for characters that differ only in width or shape.
std::string case_folded(std::string_view text);

// The letters and digits of a name, without their case. An LMS drops the rest from the names of files.
std::string letters_of(std::string_view name);

// The same without accents, which the names of folders often lack.
std::string plain_letters_of(std::string_view name);

}  // namespace mazegrade
