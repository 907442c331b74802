#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "hollowrun/core/message.hpp"
#include "hollowrun/input/intent.hpp"
#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::app {

struct Moment {
  const sim::World& world;
  const sim::State& state;
  const sim::Player& player;
  const sim::Events& events;
};

template <sim::Event::Kind Kind>
bool has_just(const Moment& now) {
  return std::ranges::count(now.events, Kind, &sim::Event::kind) > 0;
}

template <sim::Event::Kind Kind>
bool player_has(const Moment& now) {
  return std::ranges::any_of(now.events, [&](const sim::Event& event) {
    return event.kind == Kind && event.who == now.player.id;
  });
}

/// Whether a place is near enough to the player to be on the screen.
bool is_in_plain_view(const Moment& now, Vec at);

/// The point over the head of the first enemy in plain view that `matches` its kind and itself.
template <typename Matches>
std::optional<Vec> enemy_in_view(const Moment& now, Matches matches) {
  constexpr int kOverMarkUnits = tiles(1.6);
  for (int index = 0; index < now.world.enemy_count(); ++index) {
    const sim::Enemy& enemy = now.state.enemies[index];
    const ai::Kind& kind = now.world.kind_of(index);
    if (!enemy.is_finished() && is_in_plain_view(now, enemy.body.feet) && matches(kind, enemy))
      return enemy.body.feet - Vec{0, kind.touch_height + kOverMarkUnits};
  }
  return std::nullopt;
}

/// One thing to teach, in a line of one or two phrases.
struct Lesson {
  struct Phrase {
    input::Actions keys;
    Message words;
  };

  std::string_view topic;  // As level::Prompt names it, and as it is remembered.
  Message title;           // It may have none.
  std::array<Phrase, 2> phrases;
  /// Of a novelty: the point over it, while there is one in view.
  std::optional<Vec> (*subject)(const Moment&) = nullptr;
  /// Whether the player has just done what it teaches. Null if there is nothing to do.
  bool (*is_done)(const Moment&) = nullptr;
  /// Of a lesson with no subject: whether it is worth teaching now. Null if it never is, unless the
  /// level asks for it.
  bool (*is_timely)(const Moment&) = nullptr;
};

// In each, the most pressing come first.

/// What a new player needs.
std::span<const Lesson> basic_lessons();
/// What anyone needs on first meeting a hunter, a contraption or a thing.
std::span<const Lesson> novelties();

/// It is given at the start of every level that has the mood, or the goal.
const Lesson& announcement_of(level::Mood mood);
const Lesson& announcement_of(level::Goal goal);

/// Null if there is none.
const Lesson* lesson_on(std::string_view topic);

}  // namespace hollowrun::app
