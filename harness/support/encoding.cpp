#include "support/encoding.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace mazegrade {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// Which byte of each UTF-16 pair is the high one.
std::size_t high_byte(std::string_view bytes) { return bytes.starts_with('\xFF') ? 1 : 0; }

}  // namespace

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string decode_text(std::string bytes) {
  if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
  if (!is_utf16(bytes)) return bytes;
  const std::size_t high = high_byte(bytes);
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>((bytes[at + high] & 0xFF) << 8 | (bytes[at + 1 - high] & 0xFF));
  }
  return utf_to_utf<char>(units);
}

std::string encode_text_like(std::string_view original, std::string_view text) {
  if (!is_utf16(original)) return std::string(original.starts_with(utf8_mark) ? utf8_mark : "").append(text);
  const int first_shift = high_byte(original) == 0 ? 8 : 0;
  std::string bytes(original.substr(0, 2));
  for (const char16_t unit : utf_to_utf<char16_t>(std::string(text))) {
    bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
  }
  return bytes;
}

// iconv loads its tables from shared libraries, which a static program cannot count on.
std::string from_code_page_437(std::string_view bytes) {
  constexpr std::u16string_view upper_half =
      u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
      u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
  std::u16string units;
  for (const unsigned char byte : bytes) units += byte < 0x80 ? char16_t{byte} : upper_half[byte - 0x80];
  return utf_to_utf<char>(units);
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view unlike_latin_1 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::u16string units;
  for (const unsigned char byte : bytes)
    units += byte < 0x80 || byte >= 0xA0 ? char16_t{byte} : unlike_latin_1[byte - 0x80];
  return utf_to_utf<char>(units);
}

}  // namespace mazegrade
