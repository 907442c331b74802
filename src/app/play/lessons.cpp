#include "play/lessons.hpp"

#include <algorithm>

namespace hollowrun::app {
namespace {

using input::Action;

constexpr int kEnemyInViewUnits = tiles(9);
constexpr int kMapLessonTick = seconds(25);

template <sim::Event::Kind Kind>
bool has_just(const Moment& now) {
  return std::ranges::count(now.events, Kind, &sim::Event::kind) > 0;
}

bool is_always(const Moment& /*now*/) { return true; }
bool has_wandered(const Moment& now) { return now.state.tick > kMapLessonTick; }

bool stands_on_platform(const Moment& now) {
  const physics::Body& body = now.player.body;
  return body.stance == physics::Stance::grounded &&
         now.world.level().tile(tile_of(body.feet)) == level::Tile::platform;
}

bool stands_in_bush(const Moment& now) {
  return now.world.level().tile(tile_of_feet(now.player.body.feet)) == level::Tile::bush;
}

template <typename Matches>
bool sees_enemy(const Moment& now, Matches matches) {
  for (int index = 0; index < now.world.enemy_count(); ++index) {
    const sim::Enemy& enemy = now.state.enemies[index];
    if (enemy.action != sim::Action::finished && matches(now.world.kind_of(index)) &&
        within(enemy.body.feet, now.player.body.feet, kEnemyInViewUnits)) {
      return true;
    }
  }
  return false;
}

bool sees_stompable(const Moment& now) {
  return sees_enemy(now, [](const ai::Kind& kind) { return kind.stompable; });
}

bool sees_listener(const Moment& now) {
  return sees_enemy(now, [](const ai::Kind& kind) { return kind.hearing_percent > 0; });
}

bool sees_watcher(const Moment& now) {
  return sees_enemy(now, [](const ai::Kind& kind) { return kind.sight_range > 0; });
}

template <bool ai::Attack::*Does>
bool sees_one_that(const Moment& now) {
  return sees_enemy(now, [](const ai::Kind& kind) { return kind.attack.*Does; });
}

bool sees_blind_listener(const Moment& now) {
  return sees_enemy(
      now, [](const ai::Kind& kind) { return kind.sight_range == 0 && kind.hearing_percent > 0; });
}

bool sees_tracker(const Moment& now) {
  return sees_enemy(now, [](const ai::Kind& kind) { return kind.tracks; });
}

using Happening = sim::Event::Kind;
constexpr auto kLessons = std::to_array<Lesson>({
    {"run",
     {{{{Action::left, Action::right}, marked("Run")}, {{Action::jump}, marked("Jump")}}},
     is_always},
    {"goal", {{{{}, marked("Find the keys, open the doors, reach the exit")}}}, is_always},
    {"door",
     {{{{}, marked("Find the key of the same colour and shape")},
       {{Action::hint}, marked("Show the way")}}},
     has_just<Happening::rattled_door>},
    {"key",
     {{{{}, marked("A key opens the door of its colour and shape")}}},
     has_just<Happening::took_key>},
    {"alarm",
     {{{{}, marked("It calls the others if it sees you: pass behind it")}}},
     sees_one_that<&ai::Attack::calls>,
     true},
    {"blind",
     {{{{}, marked("It is blind, with sharp ears")}, {{Action::sneak}, marked("Sneak")}}},
     sees_blind_listener,
     true},
    {"tracks",
     {{{{}, marked("It follows footprints: lose it in water, or with a long jump")}}},
     sees_tracker,
     true},
    {"sling",
     {{{{}, marked("It lobs stones from afar: take cover, or close in")}}},
     sees_one_that<&ai::Attack::lobs>,
     true},
    {"charge",
     {{{{}, marked("It cannot be stomped, nor stop: lure it into a wall or a pit")}}},
     sees_one_that<&ai::Attack::rams>,
     true},
    {"stomp", {{{{Action::jump}, marked("Land on its head to stun it")}}}, sees_stompable},
    {"sight", {{{{}, marked("A hunter sees all that its violet beam covers")}}}, sees_watcher},
    {"throw",
     {{{{Action::toss}, marked("Throw a pebble to stun or distract")},
       {{Action::up, Action::down}, marked("Aim")}}},
     sees_listener},
    {"sneak",
     {{{{Action::sneak}, marked("Hold to sneak in silence, and to hide in a bush")},
       {{}, marked("Violet ground is watched")}}},
     stands_in_bush},
    {"lure",
     {{{{Action::whistle}, marked("Whistle to lure a hunter, then slip round it")}}},
     sees_listener},
    {"jump", {{{{Action::jump}, marked("Hold to jump higher")}}}, has_just<Happening::jumped>},
    {"lantern",
     {{{{}, marked("Out of hearts, you wake at the last lantern that you lit")}}},
     has_just<Happening::lit_lantern>},
    {"drop",
     {{{{Action::down, Action::jump}, marked("Drop through a platform")}}},
     stands_on_platform},
    {"map",
     {{{{Action::map}, marked("Map")}, {{Action::hint}, marked("A firefly shows the way")}}},
     has_wandered},
});

}  // namespace

std::span<const Lesson> lessons() { return kLessons; }

}  // namespace hollowrun::app
