// The one place where the bytes of a file that a person saved become text.
#pragma once

#include <string>
#include <string_view>

namespace mazegrade {

// By its byte-order mark.
bool is_utf16(std::string_view bytes);

// UTF-8 with no byte-order mark, from UTF-8 or from UTF-16 that has one.
std::string decode_text(std::string bytes);

// The reverse, for a file that must go back as it came: `text` in the encoding of the bytes `original`.
std::string encode_text_like(std::string_view original, std::string_view text);

// UTF-8 from the character set of MS-DOS, which is that of names in a zip unless it says otherwise.
std::string from_code_page_437(std::string_view bytes);

// UTF-8 from the character set that editors on Windows long saved in.
std::string from_windows_1252(std::string_view bytes);

}  // namespace mazegrade
