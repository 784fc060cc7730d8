// Hand histories of no-limit hold'em tournaments, in UTF-8. docs/histories.md lists the formats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "icm/cards.hpp"
#include "icm/model.hpp"
#include "icm/problem.hpp"

namespace icm {

enum class Street : std::uint8_t { preflop, flop, turn, river };

enum class ActionKind : std::uint8_t {
  ante,
  bigBlindAnte,
  smallBlind,
  bigBlind,
  fold,
  check,
  call,
  bet,
  raise,
};

struct Action {
  /// An index into the hand's lists.
  std::size_t player = 0;
  Street street = Street::preflop;
  ActionKind kind = ActionKind::fold;
  /// The chips added.
  double amount = 0;
  /// The player's total on this street, antes apart.
  double to = 0;
  bool allIn = false;
};

/// A player who has a seat and chips, but was not dealt in.
struct WaitingPlayer {
  std::string name;
  double stack = 0;
  double bounty = 0;
};

/// Its lists hold the players dealt in, in order of action, ending with the big blind.
struct PlayedHand {
  std::string id;
  /// The format: PokerStars, GGPoker, Winamax, WPN, 888poker or partypoker.
  std::string site;
  /// The tournament's id, which is unique within a site.
  std::string tournament;
  /// The event's name or its buy-in, as far as the format has one.
  std::string title;
  std::string table;
  /// The most players that the table seats; 0 where it is not stated.
  std::size_t tableSize = 0;
  /// "2026-01-22T03:14:09", in whatever zone the file uses; empty where it is not stated.
  std::string time;
  /// Where the hand starts in the text, from 1.
  std::size_t line = 0;

  std::vector<std::string> names;
  /// The numbers printed for the seats.
  std::vector<std::size_t> seats;
  /// From before the antes.
  std::vector<double> stacks;
  /// Empty where the format shows none.
  std::vector<double> bounties;
  std::vector<WaitingPlayer> waiting;

  /// The amounts of the level, however short a stack posted. The small blind is 0 when nobody sat
  /// in it.
  double smallBlind = 0;
  double bigBlind = 0;
  double ante = 0;
  double bigBlindAnte = 0;
  /// Empty when the button is on an empty seat.
  std::optional<std::size_t> button;
  std::optional<std::size_t> hero;
  /// The hero's two cards, or none.
  std::vector<Card> cards;
  /// Each player's two cards, or none where the history does not give them.
  std::vector<std::vector<Card>> shown;
  std::vector<Card> board;
  /// Antes and blinds come first.
  std::vector<Action> actions;

  std::vector<double> stacksAfter;
  std::vector<Knockout> knockouts;
  /// The finishing place of each player who has one printed in this hand.
  std::vector<std::optional<std::size_t>> places;
  /// The part of a head that is paid at once, where a knockout in this hand shows it.
  std::optional<double> bountyShare;
  /// Who won the showdown, in a hand that was typed in with neither its cards nor `stacksAfter`.
  std::vector<std::size_t> winners;
  /// For a review: the inputs that no history gives, such as `skills`. The review itself fills in
  /// the stacks, the payouts and the heads.
  Tournament inputs{};
};

struct TournamentSummary {
  /// As its hands have it, or empty where the summary does not tell.
  std::string site;
  std::string tournament;
  /// From first place down. Empty unless the summary lists every prize.
  std::vector<double> payouts;
  std::optional<std::size_t> entrants;
};

struct SkippedHand {
  /// Where the hand starts in the text, from 1.
  std::size_t line = 0;
  Problem reason;
};

struct ParsedHands {
  /// Oldest first, and each once.
  std::vector<PlayedHand> hands;
  std::vector<SkippedHand> skipped;
  std::vector<TournamentSummary> summaries;
  Notices notices;
};

/// Reads any number of files, joined end to end. Each hand is replayed through `settle`, and one
/// that does not add up, is cut off or is another game is skipped. It throws only for text that is
/// too long, or that has neither a hand nor a summary in a known format.
ParsedHands parseHands(std::string_view text);

}  // namespace icm
