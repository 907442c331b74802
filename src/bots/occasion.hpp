#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "foresight.hpp"

namespace hollowrun::bots {

/// A moment at which a bot casts about for an idea, and the pieces that ideas are made of.
struct Occasion {
  const Role& role;
  const Temper& temper;
  const Moment& moment;
  const sim::State& trouble;  // As it will be, if nothing is done.
  Random& random;

  const sim::State& state() const { return moment.state; }
  const sim::Player& player() const { return role.player_in(moment.state); }
  Vec feet() const { return player().body.feet; }
  bool lacks(Bot::Lack lack) const { return role.lack == lack; }
  bool has_pebble() const { return player().pebbles > 0 && !lacks(Bot::Lack::pebbles); }
  /// In a chase, a whistle would only bring more.
  bool may_call() const {
    return !lacks(Bot::Lack::whistle) && std::ranges::none_of(state().enemies, is_chasing);
  }
  /// A thing in the hand is thrown first.
  bool can_throw() const { return has_pebble() || thing_held(state(), player()); }

  /// The index of the likeliest cause of the trouble.
  std::optional<int> culprit() const;
  /// Any of the places within so many ticks that suit, or kNowhere.
  nav::PlaceId place_within(int ticks, const std::function<bool(nav::PlaceId)>& suits) const;
  bool is_within(int ticks, nav::PlaceId place) const {
    return place_within(ticks, [&](nav::PlaceId other) { return other == place; }) != nav::kNowhere;
  }
  /// Any of the first `count` numbers that suit.
  std::optional<int> any_of(std::size_t count, const std::function<bool(int)>& suits) const;

  Act go_to(nav::PlaceId place) const;
  Act wait_a_while() const;
};

/// One tick of these buttons.
inline Act tap(physics::Buttons buttons) { return {.verb = Act::Verb::press, .buttons = buttons}; }
inline Act tap(physics::Button button) { return tap(physics::Buttons{}.with(button)); }
/// `aim` is -1 for up, 0 for level and 1 for down.
inline Act toss(int direction, int aim) {
  return tap(physics::Buttons::toward(direction, aim).with(physics::Button::toss));
}

}  // namespace hollowrun::bots
