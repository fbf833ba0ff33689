#include "support/unicode.hpp"

#include <utf8proc.h>

#include <boost/locale/encoding_utf.hpp>
#include <cstdlib>
#include <map>
#include <memory>
#include <optional>

#include "support/text.hpp"

namespace mazegrade {
namespace {

constexpr int folding = UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_IGNORE;

std::optional<std::string> normalised(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  if (size < 0) return {};
  return std::string(result, result + size);
}

const utf8proc_property_t& property_of(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

// Unicode counts the apostrophes of Hawaiʻi and OʼNeil as letters.
bool is_letter_or_digit(char32_t code) {
  const int category = property_of(code).category;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO && (code < U'ʹ' || code > U'ʿ');
}

// The points of Hebrew and Arabic, and what is set above or below a letter. The other marks, such as the
// vowels of Hindi and Thai, spell the name.
bool is_accent(char32_t code) {
  const int place = property_of(code).combining_class;
  return (place >= 10 && place <= 36) || place >= 200;
}

std::string letters_in(std::string_view name, bool with_accents) {
  using boost::locale::conv::utf_to_utf;
  // Unicode does not take these apart.
  static const std::map<char32_t, std::u32string_view> plain{
      {U'đ', U"d"}, {U'ð', U"d"}, {U'ħ', U"h"},  {U'ı', U"i"},  {U'ł', U"l"},  {U'ŋ', U"n"},
      {U'ø', U"o"}, {U'ŧ', U"t"}, {U'æ', U"ae"}, {U'œ', U"oe"}, {U'þ', U"th"},
  };
  const std::optional<std::string> folded = normalised(name, folding | UTF8PROC_DECOMPOSE);
  if (!folded) return lower_case(name);
  std::u32string letters;
  for (const char32_t code : utf_to_utf<char32_t>(*folded)) {
    if (!is_letter_or_digit(code) || (!with_accents && is_accent(code))) continue;
    if (!with_accents && plain.contains(code)) {
      letters += plain.at(code);
    } else {
      letters += code;
    }
  }
  return utf_to_utf<char>(letters);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  for (utf8proc_int32_t code = 0; !bytes.empty();) {
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
    if (length < 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::string composed(std::string_view text) {
  return normalised(text, UTF8PROC_COMPOSE | UTF8PROC_STABLE).value_or(std::string(text));
}

std::string case_folded(std::string_view text) {
  return normalised(text, folding | UTF8PROC_COMPOSE).value_or(lower_case(text));
}

std::string letters_of(std::string_view name) { return letters_in(name, true); }

std::string plain_letters_of(std::string_view name) { return letters_in(name, false); }

}  // namespace mazegrade
