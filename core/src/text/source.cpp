#include "text/source.hpp"

#include <utility>

#include "icm/limits.hpp"

namespace icm::text {
namespace {

constexpr std::size_t noticesPerCode = 3;
/// No list has this many letters between two numbers, and reading on would take seconds.
constexpr std::size_t longestProse = 20'000;

/// Folds the characters whose meaning depends on their neighbours.
char32_t foldBetween(char32_t before, char32_t character, char32_t after) {
  if (character == '\r') return after == '\n' ? ' ' : '\n';
  if (character == 0 || character > 0xffff) return replacementCharacter;
  if (isDigit(fold(after))) {
    // A Japanese keyboard types ー for a minus sign and 。 for a decimal point.
    const bool afterKana =
        (before >= u'ぁ' && before <= u'ヿ') || (before >= u'ｦ' && before <= u'ﾟ');
    if ((character == u'ー' || character == u'ｰ') && !afterKana) return '-';
    if (isDigit(before) && character == u'。') return '.';
    const auto narrow = static_cast<char16_t>(character);
    if (isDigit(before) && isOneOf(narrow, u"\u00a0\u2007\u2009\u202f")) return groupSpace;
  }
  return fold(character);
}

/// Reading millions of numbers, only to refuse them, would take seconds.
bool hasCountlessNumbers(std::string_view utf8) {
  constexpr std::size_t most = 20 * limits::players;
  // Every number but the last takes a digit and a separator.
  if (utf8.size() <= 2 * most) return false;
  std::size_t numbers = 0;
  bool wasDigit = false;
  for (const char byte : utf8) {
    const bool digit = byte >= '0' && byte <= '9';
    numbers += digit && !wasDigit ? 1 : 0;
    wasDigit = digit;
  }
  return numbers > most;
}

}  // namespace

bool isOneOf(char16_t character, Choices characters) {
  while (*characters != 0 && *characters != character) {
    ++characters;
  }
  return *characters != 0;
}

Source::Source(std::string_view utf8, std::string_view field) : utf8_(utf8), field_(field) {
  if (utf8.size() > limits::textBytes) fail(Code::text_too_long, field);
  if (hasCountlessNumbers(utf8)) fail(Code::too_many_entries, field);
  characters_ = std::vector<char16_t>(utf8.size());
  offsets_ = std::vector<std::uint32_t>(utf8.size() + 1);
  std::size_t size = 0;
  std::size_t prose = 0;
  for (std::size_t offset = 0; offset < utf8.size();) {
    const char32_t character = decodeNext(utf8, offset);
    if (isInvisible(character)) {
      // Inside a name it stays, as the joiner of an emoji must; before one it goes.
      const bool joins = size > 0 && characters_[size - 1] > 0x7f;
      if (joins || size == 0 || characters_[size - 1] <= ' ') {
        offsets_[size] = static_cast<std::uint32_t>(offset);
      }
      continue;
    }
    std::size_t ahead = offset;
    const char32_t after = ahead < utf8.size() ? decodeNext(utf8, ahead) : 0;
    const auto folded = static_cast<char16_t>(foldBetween((*this)[size - 1], character, after));
    if (isDigit(folded) || (folded > u'ん' && isOneOf(folded, u"百千万"))) prose = 0;
    if (folded >= 'A' && folded != '|' && ++prose > longestProse) fail(Code::not_a_listing, field);
    characters_[size] = folded;
    offsets_[++size] = static_cast<std::uint32_t>(offset);
  }
  all_ = trim({0, size}, u" \t\n\x1a");
  oneLine_ = lineFrom(all_.begin).end == all_.end;
}

char16_t Source::operator[](std::size_t at) const {
  return at < characters_.size() ? characters_[at] : u'\0';
}

Span Source::lineFrom(std::size_t begin) const {
  return {begin, find({begin, all_.end}, u"\n")};
}

Span Source::trim(const Span& whole, Choices characters) const {
  Span span = whole;
  while (!span.empty() && isOneOf((*this)[span.begin], characters)) {
    ++span.begin;
  }
  while (!span.empty() && isOneOf((*this)[span.end - 1], characters)) {
    --span.end;
  }
  return span;
}

std::size_t Source::skip(std::size_t at, Choices characters) const {
  while (isOneOf((*this)[at], characters)) {
    ++at;
  }
  return at;
}

std::size_t Source::skipDigits(std::size_t at) const {
  while (isDigit((*this)[at])) {
    ++at;
  }
  return at;
}

bool Source::hasThousands(std::size_t at) const {
  return (*this)[at] == ',' && skipDigits(at + 1) == at + 4;
}

std::size_t Source::find(const Span& whole, Choices characters) const {
  Span span = whole;
  while (!span.empty() && !isOneOf((*this)[span.begin], characters)) {
    ++span.begin;
  }
  return span.begin;
}

bool Source::endsWord(std::size_t end) const {
  const bool repeatFollows = toLower((*this)[end]) == 'x' && isDigit((*this)[skip(end + 1)]);
  return repeatFollows || !(isAsciiLetter((*this)[end - 1]) && isAsciiLetter((*this)[end]));
}

std::size_t Source::match(std::size_t at, Choices words) const {
  const char32_t first = toLower((*this)[at]);
  // A short cut for digits, which fill most texts. It holds because the words of one list either
  // all open with a digit or none does.
  if (first <= ' ' || isDigit(first) != isDigit(*words)) return 0;
  std::size_t longest = 0;
  for (; *words != 0; ++words) {
    std::size_t end = at;
    if (char32_t{*words} == first) {
      while (*words != '|' && char32_t{*words} == toLower((*this)[end])) {
        ++words;
        ++end;
      }
    }
    if (*words == '|' && end > longest && endsWord(end)) longest = end;
    while (*words != '|') {
      ++words;
    }
  }
  return longest;
}

bool Source::is(const Span& span, Choices words) const {
  return !span.empty() && match(span.begin, words) == span.end;
}

bool Source::contains(const Span& span, Choices words) const {
  for (std::size_t at = span.begin; at < span.end; ++at) {
    const bool midWord = isAsciiLetter((*this)[at]) && isAsciiLetter((*this)[at - 1]);
    if (!midWord && match(at, words) != 0) return true;
  }
  return false;
}

std::string_view Source::typed(const Span& span) const {
  if (span.empty()) return {};
  return {utf8_.data() + offsets_[span.begin], offsets_[span.end] - offsets_[span.begin]};
}

Problem Source::problemAt(Code code, const Span& span, double number) const {
  std::size_t line = 1;
  for (std::size_t at = 0; at < span.begin; ++at) {
    if ((*this)[at] == '\n') ++line;
  }
  const std::string value = excerpt(typed(trim(span)));
  auto details = detailsOf({{"value", value}, {"number", number}, {"line", line}});
  if (oneLine_ || span.empty()) details.pop_back();
  return {code, std::string(field_), std::move(details)};
}

void Source::refuse(Code code, const Span& span, double number) const {
  throw Error(problemAt(code, span, number));
}

void Source::notice(Code code, const Span& span, double number) {
  if (code == Code::line_skipped) ++skippedLines_;
  std::size_t alike = 0;
  for (const Problem& notice : notices_) {
    if (notice.code == code) ++alike;
  }
  if (alike < noticesPerCode) {
    notices_.push_back(problemAt(code, span, number));
  } else {
    ++unlistedNotices_;
  }
}

void Source::forgetNotices() {
  notices_.clear();
  unlistedNotices_ = 0;
}

Notices Source::takeNotices() {
  if (unlistedNotices_ > 0) {
    notify(notices_, Code::more_notices, field_, {{"number", unlistedNotices_}});
  }
  return std::move(notices_);
}

}  // namespace icm::text
