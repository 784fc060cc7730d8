// The stacks or prizes of a JSON document, such as a structure or a hand saved by HRC.
#include <algorithm>
#include <cmath>

#include "text/columns.hpp"
#include "text/words.hpp"

namespace icm::text {
namespace {

constexpr Choices whiteSpace = u" \t\n";

/// The first value that is under one of `keys` and opens with one of `openers`, from `at` on.
/// 0 when there is none.
std::size_t findValue(const Source& source, std::size_t at, Choices keys, Choices openers = u"[{") {
  for (; at < source.all().end; ++at) {
    const std::size_t end = source[at] == '"' ? source.match(at + 1, keys) : 0;
    if (end == 0 || source[end] != '"') continue;
    const std::size_t colon = source.skip(end + 1, whiteSpace);
    const std::size_t value = source.skip(colon + 1, whiteSpace);
    if (source[colon] == ':' && isOneOf(source[value], openers)) return value;
  }
  return 0;
}

[[noreturn]] void refuseAt(const Source& source, std::size_t at) {
  const Span rest = source.lineFrom(at);
  source.refuse(Code::unreadable_json, rest.empty() ? source.all() : rest);
}

/// The inside of the string that opens at `at`.
Span stringAt(const Source& source, std::size_t at) {
  std::size_t end = at + 1;
  while (end < source.all().end && source[end] != '"') {
    end += source[end] == '\\' ? 2 : 1;
  }
  return {at + 1, std::min(end, source.all().end)};
}

struct Member {
  /// Empty in a list.
  Span key;
  /// A string without its quotes, or a list or an object with its brackets.
  Span value;
};

/// Walks over the members of a list or an object.
class Members {
 public:
  Members(const Source& source, std::size_t opener)
      : source_(source), closer_(source[opener] == '{' ? '}' : ']'), at_(opener + 1) {}

  bool next(Member& member) {
    at_ = source_.skip(at_, whiteSpace);
    if (source_[at_] == closer_) return false;
    const std::size_t begin = at_;
    if (closer_ == '}') {
      member.key = stringAt(source_, at_);
      at_ = source_.skip(member.key.end + 1, whiteSpace);
      if (source_[begin] != '"' || source_[at_] != ':') refuseAt(source_, begin);
      at_ = source_.skip(at_ + 1, whiteSpace);
    }
    const std::size_t value = at_;
    for (int depth = 0; depth > 0 || !isOneOf(source_[at_], u",]}"); ++at_) {
      if (at_ >= source_.all().end) refuseAt(source_, begin);
      if (source_[at_] == '"') at_ = stringAt(source_, at_).end;
      if (isOneOf(source_[at_], u"[{")) ++depth;
      if (isOneOf(source_[at_], u"]}")) --depth;
    }
    member.value = source_.trim(source_.trim({value, at_}), u"\"");
    if (source_[at_] == ',') {
      ++at_;
    } else if (source_[at_] != closer_) {
      refuseAt(source_, begin);
    }
    return true;
  }

 private:
  const Source& source_;
  char16_t closer_;
  std::size_t at_;
};

/// Empty unless the whole value is an amount.
Amount amountOf(const Source& source, const Span& value) {
  Amount amount = scanAmount(source, value.begin, {.commasEnd = value.end});
  if (source[value.end] != '"') amount.doubtfulMark = 0;
  return amount.span.end == value.end ? amount : Amount{};
}

void readPlace(const Source& source, const Span& text, Entry& entry) {
  entry.place = placeIn(source, text);
  if (!entry.place) refuseAt(source, text.begin);
}

/// The object of one player or place, whose keys are read as a table's headings are.
void readRecord(const Reading& reading, std::size_t opener, Entry& entry) {
  const Source& source = reading.source;
  int best = 0;
  Member field;
  for (Members fields(source, opener); fields.next(field);) {
    const Role role = roleOf(source, field.key);
    const int fit = fitness(reading, role, field.key);
    if (fit > 0 && fit == best) source.refuse(Code::several_amounts, field.key);
    if (fit > best) {
      best = fit;
      entry.amount = amountOf(source, field.value);
      if (entry.amount.unit == Unit::none) entry.amount.unit = unitOf(role);
    } else if (!reading.ofStacks()) {
      if (role == Role::place) readPlace(source, field.value, entry);
      if (role == Role::lastPlace) entry.place.last = placeIn(source, field.value).last;
      if (entry.place.last < entry.place.first) refuseAt(source, field.key.begin);
    } else if (role == Role::bounty) {
      entry.bounty = amountOf(source, field.value);
    } else if (role == Role::name && source[field.value.end] == '"' &&
               (entry.label.empty() || source.is(field.key, u"name|"))) {
      entry.label = field.value;
    }
  }
}

void readMembers(Reading& reading, std::size_t opener) {
  const Source& source = reading.source;
  Member member;
  for (Members members(source, opener); members.next(member);) {
    Entry entry;
    if (reading.ofStacks()) {
      entry.label = member.key;
    } else if (!member.key.empty()) {
      readPlace(source, member.key, entry);
    }
    if (source[member.value.begin] == '{') {
      readRecord(reading, member.value.begin, entry);
    } else {
      entry.amount = amountOf(source, member.value);
    }
    if (!entry.amount) refuseAt(source, member.key.empty() ? member.value.begin : member.key.begin);
    reading.add(entry);
  }
}

/// What an HRC hand has besides the table's stacks: their bounties, and the other tables.
void readRestOfField(Reading& reading) {
  const Source& source = reading.source;
  const std::size_t seats = reading.entries.size();
  if (const std::size_t list = findValue(source, 0, u"bounties|", u"[")) {
    Members bounties(source, list);
    Member bounty;
    for (Entry& entry : reading.entries) {
      if (bounties.next(bounty)) entry.bounty = amountOf(source, bounty.value);
    }
  }
  const std::size_t others = findValue(source, 0, u"otherstacks|");
  if (others == 0) return;
  readMembers(reading, others);
  // HRC saves the table's stacks in hundredths of a chip, and the others in whole chips.
  const Amount chips =
      scanAmount(source, findValue(source, 0, u"chips|", u"123456789"), {.commasEnd = 0});
  double table = 0;
  double unexplained = chips.value;
  for (std::size_t index = 0; index < reading.entries.size(); ++index) {
    const double stack = reading.entries[index].amount.value;
    if (index < seats) {
      table += stack;
    } else {
      unexplained -= stack;
    }
  }
  if (!chips || std::abs(unexplained - table) <= std::abs(unexplained - table / 100)) return;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    reading.entries[seat].amount.value /= 100;
  }
}

/// HRC's bountyType is NONE, KO or PKO, and its progressiveFactor is the part paid at once.
void readBountyShare(Reading& reading, std::size_t prizes) {
  const Source& source = reading.source;
  // The keys of a later structure do not count, so the search keeps to the object of the prizes.
  std::size_t opener = prizes;
  bool inString = false;
  for (int depth = 1; depth > 0 && opener > 0;) {
    --opener;
    if (source[opener] == '"' && source[opener - 1] != '\\') inString = !inString;
    if (!inString && isOneOf(source[opener], u"{}")) depth += source[opener] == '}' ? 1 : -1;
  }
  Span type;
  Amount factor;
  Member field;
  for (Members fields(source, opener); fields.next(field);) {
    if (source.is(field.key, u"bountytype|")) type = field.value;
    if (source.is(field.key, u"progressivefactor|")) factor = amountOf(source, field.value);
  }
  if (source.is(type, u"ko|")) {
    reading.bountyShare = 1;
  } else if (source.is(type, u"pko|")) {
    reading.bountyShare = factor ? factor.value : 0.5;
    if (factor.value < 0 || factor.value > 1) refuseAt(source, factor.span.begin);
  } else if (!type.empty() && !source.is(type, u"none|null|")) {
    reading.source.notice(Code::text_left_out, type);
  }
}

}  // namespace

bool readJson(Reading& reading) {
  Source& source = reading.source;
  const std::size_t begin = source.all().begin;
  const std::size_t brace = source.skip(begin, u"[ \t\n");
  if (source[brace] != '{' || !isOneOf(source[source.skip(brace + 1, whiteSpace)], u"\"}"))
    return false;
  Choices keys = reading.ofStacks() ? u"stacks|" : u"prizes|payouts|";
  std::size_t list = findValue(source, begin, keys);
  if (list == 0) {
    keys = u"players|seats|table|entries|results|standings|data|";
    list = findValue(source, begin, keys);
  }
  // With no such key, the document must be the list itself.
  const std::size_t opener = list != 0 ? list : begin;
  readMembers(reading, opener);
  reading.keysOpenTiers = source[opener] == '{';
  if (list == 0) return true;
  if (const std::size_t other = findValue(source, list, keys)) {
    source.notice(Code::only_first_read, source.lineFrom(other));
  }
  if (reading.ofStacks()) {
    readRestOfField(reading);
  } else {
    readBountyShare(reading, list);
  }
  return true;
}

}  // namespace icm::text
