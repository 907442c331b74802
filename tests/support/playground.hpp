#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "hollowrun/formats/assets.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/sim/run.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::support {

inline const ai::Bestiary& bestiary() {
  static const ai::Bestiary kinds = formats::load_bestiary(assets_dir());
  return kinds;
}

/// Buttons by their names in a script, as in `press("right jump")`.
constexpr physics::Buttons press(std::string_view names) {
  physics::Buttons buttons;
  for (std::size_t index = 0; index < physics::kButtonNames.size(); ++index) {
    buttons = buttons.with(static_cast<physics::Button>(index),
                           names.find(physics::kButtonNames[index]) != std::string_view::npos);
  }
  return buttons;
}

/// A sketch of a room `width` by `height`, empty but for a bottom row that starts so.
inline std::string room(std::string floor, int width, int height = 6) {
  floor.resize(width, '.');
  std::string sketch = "X" + std::string(width - 1, '.') + "\n";
  for (int row = 2; row < height; ++row) sketch += std::string(width, '.') + "\n";
  return sketch + floor;
}

/// A sketch's level, with every move granted.
inline level::Level with_moves(std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.moves = level::kAllMoves;
  return level;
}

/// A level in play, with the game's own enemies.
struct Playground {
  explicit Playground(level::Level level, const sim::Gear& gear = {},
                      const ai::Bestiary& kinds = bestiary())
      : world(std::move(level), kinds), run(begin_run(world, gear)) {}
  explicit Playground(std::string_view sketch, const sim::Gear& gear = {})
      : Playground(level::read_sketch(sketch), gear) {}
  Playground(const Playground&) = delete;
  Playground& operator=(const Playground&) = delete;

  void hold(std::string_view buttons, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) play(press(buttons));
  }
  /// One tick, as a script plays it: after any hit-stop, and not at all after a death.
  void play(physics::Buttons buttons) {
    while (run.hit_stop_steps > 0) take_step({});
    if (run.is_playing()) take_step({buttons, {.no_damage = player().gear.invulnerable}});
  }
  void take_step(const sim::Input& input) {
    sim::Events events;
    step(run, world, input, events);
    history.insert(history.end(), events.begin(), events.end());
  }
  /// Says whether it came true in time.
  bool hold_until(std::string_view buttons, int most_ticks, const std::function<bool()>& done) {
    for (int tick = 0; tick < most_ticks && !done(); ++tick) hold(buttons);
    return done();
  }
  bool wait_for(ai::Mode mode, int most_ticks, int index = 0) {
    return hold_until("", most_ticks, [&] { return enemy(index).brain.mode == mode; });
  }
  bool wait_for(sim::Event::Kind kind, int most_ticks, std::string_view buttons = "") {
    const int before = count(kind);
    return hold_until(buttons, most_ticks, [&] { return count(kind) > before; });
  }
  int count(sim::Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(history, kind, &sim::Event::kind));
  }
  /// Of the latest such event.
  sim::Event last(sim::Event::Kind kind) const {
    const auto found = std::ranges::find(history.rbegin(), history.rend(), kind, &sim::Event::kind);
    if (found == history.rend()) throw std::logic_error("no such event has happened");
    return *found;
  }
  sim::Enemy& enemy(int index = 0) { return state.enemies.at(index); }
  sim::Player& player() { return state.players.front(); }
  void put_player(TilePos at) { state.players.front().body.feet = feet_in(at); }

  sim::World world;
  sim::Run run;
  sim::State& state = run.state;
  sim::Events history;
};

}  // namespace hollowrun::support
