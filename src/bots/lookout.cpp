#include "lookout.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "hollowrun/ai/brain.hpp"

namespace hollowrun::bots {
namespace {

constexpr Vec kHalfScreen{tiles(16), tiles(9)};
constexpr int kMemoryTicks = seconds(25);
constexpr int kAsExpectedWithin = tiles(0.1);
constexpr int kSupposedWalkTiles = 6;
constexpr int kSupposedPauseTicks = seconds(0.4);

sim::Enemy unknown_enemy(ActorId id) { return {{.id = id, .action = sim::Action::finished}}; }

ai::Brain first_impression(const sim::Enemy& real, const Role& role) {
  const level::Spawn& spawn = role.world.level().enemies[real.id.index];
  const bool knows_beat = role.temper.knows_level && spawn.patrol_tiles != 0;
  ai::Brain brain =
      ai::make_brain("imagined", real.id.index, knows_beat ? feet_in(spawn.at) : real.body.feet,
                     knows_beat ? spawn.facing : real.body.facing);
  if (knows_beat) brain.patrol_tiles = spawn.patrol_tiles;
  return brain;
}

/// Whoever stands will stand a little longer, and whoever walks will walk on.
void expect_more_of_the_same(sim::Enemy& enemy, const Role& role) {
  ai::Brain& brain = enemy.brain;
  const physics::Body& body = enemy.body;
  const Vec ahead = body.feet + Vec{sign(body.velocity.x) * to_units(kSupposedWalkTiles), 0};
  const bool stands = body.velocity == Vec{};
  brain.linger_ticks = stands ? kSupposedPauseTicks : 0;
  brain.has_plan = false;
  if (brain.mode == ai::Mode::investigate) brain.lead.feet = ahead;
  if (brain.mode != ai::Mode::patrol) return;
  if (brain.patrol_tiles != 0) {
    brain.outbound = (body.facing * brain.patrol_tiles > 0) != stands;
  } else if (!stands) {
    brain.follower.head_for(role.world.habitat_of(enemy.id.index).router.places().near(ahead));
    brain.has_plan = true;
  }
}

/// Of the real brain it reads only the marks over the head: mode, suspicion and lessons.
void correct(sim::Enemy& enemy, const sim::Enemy& real, const sim::State& state, const Role& role) {
  const bool is_new = enemy.is_finished();
  const bool surprises = is_new || enemy.brain.mode != real.brain.mode ||
                         enemy.body.facing != real.body.facing ||
                         !within(enemy.body.feet, real.body.feet, kAsExpectedWithin);
  const sim::Player& player = role.player_in(state);
  ai::Brain& brain = enemy.brain;
  if (is_new) brain = first_impression(real, role);
  if (real.action != enemy.action) enemy.aim = brain.mark = player.body.feet;
  static_cast<sim::Actor&>(enemy) = real;
  enemy.wounds = real.wounds;
  enemy.gallop_ticks = real.gallop_ticks;
  enemy.rested_tick = real.rested_tick;
  brain.known_open_doors = state.open_doors;
  brain.suspicion = real.brain.suspicion;
  brain.lessons = real.brain.lessons;
  if (role.world.kind_of(real.id.index).flees) {
    // That it flees, or pants, is plain to see.
    brain.errand = real.brain.errand;
    if (is_winded(brain) != is_winded(real.brain)) brain.flight_ticks = real.brain.flight_ticks;
  }
  if (std::exchange(brain.mode, real.brain.mode) != real.brain.mode) {
    const bool chases = brain.mode == ai::Mode::chase;
    brain.lead = {.feet = chases ? player.body.feet : real.body.feet,
                  .heading = real.body.facing,
                  .tick = state.tick,
                  .source = chases ? ai::Lead::Source::sight : ai::Lead::Source::hunch};
    brain.belief = {};
    brain.sought_spot = -1;
    brain.has_plan = false;
    brain.linger_ticks = 0;
  }
  if (surprises && brain.mode != ai::Mode::chase) expect_more_of_the_same(enemy, role);
}

bool shows(const Box& screen, Vec at) { return screen.overlaps(box_round(at, 1)); }

/// Those off the screen stand as it expects them to.
void suppose_contraptions(sim::State& glance, const sim::State& expected, const Box& screen,
                          const physics::Layout& layout) {
  const auto is_hidden = [&](int index) {
    return !screen.overlaps(box_of(layout.contraptions()[index].area));
  };
  for (int index = 0; index < std::ssize(glance.workings); ++index) {
    if (is_hidden(index)) glance.workings[index] = expected.workings[index];
  }
  std::erase_if(glance.busy, is_hidden);
  std::ranges::copy_if(expected.busy, std::back_inserter(glance.busy), is_hidden);
  const auto is_hidden_change = [&](physics::Change change) {
    return is_hidden(change.contraption);
  };
  std::erase_if(glance.changes, is_hidden_change);
  std::ranges::copy_if(expected.changes, std::back_inserter(glance.changes), is_hidden_change);
}

/// A key that it cannot see is on the carrier that it remembers, or else in its place. The
/// map shows an objective that is lost.
void hide_what_is_loose(sim::State& glance, const Box& screen, const level::Level& level) {
  const auto is_hidden = [&](const auto& thing) { return !shows(screen, thing.at); };
  glance.calls.clear();
  std::erase_if(glance.noises, is_hidden);
  std::erase_if(glance.mishaps, is_hidden);
  std::erase_if(glance.stones, is_hidden);
  std::erase_if(glance.snares, is_hidden);
  std::erase_if(glance.loose_gems, is_hidden);
  std::erase_if(glance.stray_keys, [&](const sim::StrayKey& key) {
    if (key.phase != sim::StrayKey::Phase::carried) return is_hidden(key) && !is_lost(key, level);
    return glance.actor(key.carrier).is_finished();
  });
  for (sim::StrayKey& key : glance.stray_keys) {
    if (is_hidden(key) && key.carrier.is_enemy())
      key.at = glance.actor(key.carrier).body.feet - Vec{0, kUnitsPerTile / 2};
  }
}

}  // namespace

Box screen_round(Vec feet) {
  const Vec corner = feet - kHalfScreen;
  return {corner.x, corner.y, feet.x + kHalfScreen.x, feet.y + kHalfScreen.y};
}

/// Plays on with the buttons that it pressed, and keeps to what it felt.
void Lookout::relive(sim::State& state, int until_tick) {
  while (state.tick < until_tick) {
    const Feeling& felt = feelings_[state.tick + 1 - glances_.front().tick];
    const std::vector<sim::StrayKey> strays = state.stray_keys;
    state.outcome = sim::Outcome::playing;
    role_->imagine(state, felt.player.held);
    state.outcome = sim::Outcome::playing;
    if (state.keys != felt.keys) state.stray_keys = strays;
    std::erase_if(state.stray_keys, [&](const sim::StrayKey& key) {
      return (felt.keys & level::key_bit(key.colour)) != 0;
    });
    state.players[role_->seat] = felt.player;
    state.keys = felt.keys;
    state.open_doors = felt.open_doors;
    state.crumbles = felt.crumbles;
  }
}

void Lookout::look_at_enemies(std::vector<sim::Enemy>& enemies, const sim::State& real,
                              const Box& screen) {
  seen_ticks_.resize(enemies.size());
  for (sim::Enemy& enemy : enemies) {
    const int index = enemy.id.index;
    const sim::Enemy& actual = real.enemies[index];
    if (shows(screen, actual.body.feet) && !actual.is_finished()) {
      correct(enemy, actual, real, *role_);
      seen_ticks_[index] = real.tick;
    } else if (!enemy.is_finished()) {
      const bool is_missing = shows(screen.grown(-kUnitsPerTile), enemy.body.feet);
      const bool fades = real.tick - seen_ticks_[index] > kMemoryTicks;
      // A boss's bar shows for as long as it stands.
      const bool is_boss = role_->world.kind_of(index).is_boss();
      if (is_boss ? actual.is_finished() : is_missing || fades) enemy = unknown_enemy(enemy.id);
    }
  }
}

sim::State Lookout::glance_at(const sim::State& real) {
  sim::State expected = glances_.empty() ? real : glances_.back();
  if (glances_.empty()) {
    for (sim::Enemy& enemy : expected.enemies) enemy = unknown_enemy(enemy.id);
  } else {
    relive(expected, real.tick);
  }
  const Box screen = screen_round(role_->player_in(real).body.feet);
  look_at_enemies(expected.enemies, real, screen);
  sim::State glance = real;
  glance.enemies = std::move(expected.enemies);
  suppose_contraptions(glance, expected, screen, role_->world.layout());
  hide_what_is_loose(glance, screen, role_->world.level());
  return glance;
}

const sim::State& Lookout::watch(const sim::State& real) {
  const bool has_jumped = real.tick != present_.tick + 1;
  if (std::exchange(deaths_, real.tally.deaths) != real.tally.deaths || has_jumped) {
    glances_.clear();
    feelings_.clear();
  }
  feelings_.push_back({role_->player_in(real), real.keys, real.open_doors, real.crumbles});
  if (glances_.empty() || real.tick - glances_.back().tick == kGlanceTicks) {
    glances_.push_back(glance_at(real));
    if (real.tick - glances_.front().tick > kReactionTicks) {
      glances_.pop_front();
      feelings_.erase(feelings_.begin(), feelings_.begin() + kGlanceTicks);
    }
    present_ = glances_.front();
  }
  relive(present_, real.tick);
  return present_;
}

}  // namespace hollowrun::bots
