#include "hollowrun/audio/listener.hpp"

#include <algorithm>

#include "hollowrun/audio/shot.hpp"
#include "hollowrun/core/hash.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::audio {
namespace {

using Kind = sim::Event::Kind;

/// Gems taken in a row climb a pentatonic scale.
constexpr std::array kGemSemitones{0, 2, 4, 7, 9, 12, 14, 16};
constexpr int kGemRowTicks = seconds(1.2);
constexpr int kCryRestTicks = seconds(2);
constexpr float kSoftestLandingGain = 0.3F;
constexpr float kSneakingGain = 0.4F;
constexpr float kSlowestHeardPace = 0.1F;  // Of the fastest slide.
constexpr float kSlowestPassageGain = 0.25F;
constexpr float kPassageSemitones = 9;    // From a standstill to the fastest slide.
constexpr int kPresenceOffsetTicks = 37;  // So that enemies do not breathe in step.
constexpr int kOpeningCueTick = seconds(0.4);
constexpr int kTideHeardWithin = tiles(30);
constexpr int kWidestAmbiencePercent = 70;

/// A tick that lies ahead belongs to an earlier level.
bool is_recent(int then, int now, int span_ticks) {
  return then <= now && now - then <= span_ticks;
}

Vec ear_of(const sim::State& state, const sim::World& world) {
  return physics::middle_of(state.players.front().body, world.player_tuning());
}

/// Whose variants of an effect to look for, the most particular first.
std::array<std::string_view, 3> owners_of(const sim::Event& event, const sim::State& state,
                                          const sim::World& world) {
  const level::Level& level = world.level();
  if (event.kind == Kind::trap_warned || event.kind == Kind::trap_struck) {
    return {name_of(level.traps[event.amount].kind)};
  }
  if (event.kind == Kind::worked || event.kind == Kind::sprang || event.kind == Kind::shattered ||
      event.kind == Kind::reset) {
    return {name_of(world.layout().contraptions()[event.amount].kind)};
  }
  if (event.kind == Kind::took_thing || event.kind == Kind::threw_thing ||
      event.kind == Kind::thing_landed) {
    return {level::kThingNames[static_cast<int>(level.things[event.amount].kind)]};
  }
  if (event.kind == Kind::took_prize && !level.secrets[event.amount].prize->is_relic())
    return {"charm"};
  const bool is_of_key = event.kind == Kind::took_key || event.kind == Kind::dropped_key;
  if (event.kind == Kind::exit_unsealed || (is_of_key && level.is_objective(event.amount)))
    return {name_of(level.goal)};
  if (event.kind == Kind::lifted_key && event.amount != 0) return {"unnoticed"};
  if (event.kind == Kind::grabbed && event.who != ActorId{} &&
      state.actor(event.who).body.stance == physics::Stance::swinging) {
    return {name_of(level::Tile::rope)};
  }
  if (event.who.is_enemy()) return {world.kind_of(event.who.index).name, "enemy"};
  return {name_of(level.tile(tile_of_feet(event.at))), name_of(level.tile(tile_of(event.at))),
          level.zone};
}

float effort_of(const sim::Event& event, const sim::State& state, const sim::World& world) {
  float gain = 1;
  if (event.kind == Kind::landed || event.kind == Kind::splashed || event.kind == Kind::plunged) {
    const float speed = static_cast<float>(event.amount) / world.player_tuning().fall_speed;
    gain = std::clamp(speed, kSoftestLandingGain, 1.0F);
  }
  const bool is_legwork =
      event.kind == Kind::footstep || event.kind == Kind::jumped || event.kind == Kind::landed;
  const bool sneaks = event.who.is_player() && state.players[event.who.index].sneaking;
  return is_legwork && sneaks ? gain * kSneakingGain : gain;
}

/// The sound that goes on for as long as a body moves so, if any.
std::string_view passage_of(const physics::Body& body) {
  if (body.stance == physics::Stance::swimming) return "swimming";
  if (body.stance == physics::Stance::swinging) return "swinging";
  if (body.manoeuvre == physics::Manoeuvre::gliding) return "gliding";
  if (body.manoeuvre == physics::Manoeuvre::clinging) return "clinging";
  if (!is_low(body) || body.stance != physics::Stance::grounded) return {};
  return body.manoeuvre == physics::Manoeuvre::sliding ? "sliding" : "crawling";
}

/// The sound that an enemy repeats while it does this, if any.
std::string_view presence_of(sim::Action action) {
  if (action == sim::Action::asleep) return "sleeping";
  if (action == sim::Action::feeding) return "feeding";
  return action == sim::Action::moving ? "presence" : "";
}

int period_ticks_of(const Recipe* recipe) {
  return recipe ? static_cast<int>(recipe->repeat_seconds * kTicksPerSecond) : 0;
}

/// Whether a sound that repeats is to be played on this tick.
bool falls_due(const Recipe* recipe, int tick) {
  const int period = period_ticks_of(recipe);
  return period != 0 && tick % period == 0;
}

bool is_finish_by_terrain(const sim::Event& event) {
  return event.kind == Kind::finished && is_by_terrain(static_cast<sim::Downfall>(event.amount));
}

void add_shot(const Recipe* recipe, Vec source, const sim::State& state, const sim::World& world,
              std::vector<Shot>& shots) {
  if (recipe == nullptr) return;
  if (const auto shot = shot_from(*recipe, source, ear_of(state, world), world.level())) {
    shots.push_back(*shot);
  }
}

/// Of one effect on one side, only the loudest is kept: copies in step would only add up to a bang.
void thin_out(std::vector<Shot>& shots) {
  std::stable_sort(shots.begin(), shots.end(),
                   [](const Shot& a, const Shot& b) { return a.gain > b.gain; });
  std::vector<Shot> kept;
  for (const Shot& shot : shots) {
    const auto is_twin = [&](const Shot& other) {
      return other.recipe == shot.recipe && (other.pan < 0) == (shot.pan < 0);
    };
    if (std::none_of(kept.begin(), kept.end(), is_twin)) kept.push_back(shot);
  }
  shots = std::move(kept);
}

}  // namespace

const Score& Listener::score_for(const sim::State& state, const sim::World& world) const {
  const level::Level& level = world.level();
  const std::optional<int> outlaw = sim::outlaw_of(state, world);
  const bool fights_outlaw = outlaw && (state.enemies[*outlaw].wounds > 0 ||
                                        state.enemies[*outlaw].brain.mode == ai::Mode::chase ||
                                        state.enemies[*outlaw].brain.mode == ai::Mode::search);
  if (sim::boss_stands(state, world) || fights_outlaw) return library_.theme(Theme::warden);
  const bool is_way_back = level.goal == level::Goal::heist || level.goal == level::Goal::escape;
  return is_way_back && sim::is_at_climax(state, level) ? library_.theme(Theme::flight)
                                                        : library_.zone_theme(level.zone);
}

std::vector<Shot> Listener::hear(const sim::State& state, const sim::World& world,
                                 const sim::Events& events) {
  std::vector<Shot> shots;
  for (const sim::Event& event : events) {
    if (event.kind == Kind::footstep && event.who.is_player() &&
        is_low(state.actor(event.who).body))
      continue;
    const Recipe& recipe = recipe_for(event, state, world);
    std::optional<Shot> shot = shot_from(recipe, event.at, ear_of(state, world), world.level());
    if (!shot || recipe.tones.empty() || repeats_a_cry(event, state.tick)) continue;
    shot->gain *= effort_of(event, state, world);
    if (event.kind == Kind::took_gem) shot->semitones = next_gem_semitones(state.tick);
    shots.push_back(*shot);
    if (is_finish_by_terrain(event))
      add_shot(library_.variant("terrain", "finished"), event.at, state, world, shots);
  }
  // The tick stands still once play is over.
  if (state.outcome == sim::Outcome::playing) {
    add_presences(state, world, shots);
    add_passage(state, world, shots);
    add_rolling(state, world, shots);
    add_tells(state, world, shots);
    add_ambience(state, world, shots);
    add_goal(state, world, shots);
  }
  thin_out(shots);
  return shots;
}

/// A hunter that keeps glimpsing the player would otherwise chatter.
bool Listener::repeats_a_cry(const sim::Event& event, int tick) {
  if (event.kind != Kind::grew_suspicious && event.kind != Kind::spotted_player &&
      event.kind != Kind::lost_player && event.kind != Kind::took_fright)
    return false;
  std::erase_if(recent_cries_,
                [&](const Cry& cry) { return !is_recent(cry.tick, tick, kCryRestTicks); });
  const auto is_same = [&](const Cry& cry) {
    return cry.kind == event.kind && cry.who == event.who;
  };
  if (std::any_of(recent_cries_.begin(), recent_cries_.end(), is_same)) return true;
  recent_cries_.push_back({event.kind, event.who, tick});
  return false;
}

const Recipe& Listener::recipe_for(const sim::Event& event, const sim::State& state,
                                   const sim::World& world) const {
  for (const std::string_view owner : owners_of(event, state, world)) {
    if (const Recipe* recipe = library_.variant(owner, name_of(event.kind))) return *recipe;
  }
  return library_.effect(event.kind);
}

/// Breath and wingbeats, which give away an enemy that takes no steps.
void Listener::add_presences(const sim::State& state, const sim::World& world,
                             std::vector<Shot>& shots) const {
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const sim::Enemy& enemy = state.enemies[index];
    const std::string_view name = presence_of(enemy.action);
    if (name.empty()) continue;
    const Recipe* recipe = library_.variant(world.kind_of(index).name, name);
    if (recipe == nullptr) recipe = library_.variant("enemy", name);
    if (falls_due(recipe, state.tick + index * kPresenceOffsetTicks))
      add_shot(recipe, enemy.body.feet, state, world, shots);
  }
}

void Listener::add_rolling(const sim::State& state, const sim::World& world,
                           std::vector<Shot>& shots) const {
  for (const int index : state.busy) {
    const sim::Working& working = state.workings[index];
    if (working.phase != sim::Working::Phase::moving) continue;
    const Recipe* recipe =
        library_.variant(name_of(world.layout().contraptions()[index].kind), "rolling");
    if (falls_due(recipe, state.tick)) add_shot(recipe, working.feet, state, world, shots);
  }
}

/// A secret is heard from its way in, until it is found.
void Listener::add_tells(const sim::State& state, const sim::World& world,
                         std::vector<Shot>& shots) const {
  const level::Level& level = world.level();
  for (std::size_t index = 0; index < state.secrets.size(); ++index) {
    const level::Secret& secret = level.secrets[index];
    const Recipe* recipe = library_.variant(name_of(secret.kind), "tell");
    if (state.secrets[index] != sim::Discovery::hidden || !falls_due(recipe, state.tick)) continue;
    if (secret.kind == level::SecretKind::glide) {
      add_shot(recipe, centre_of(secret.take_off), state, world, shots);
      continue;
    }
    for (const level::Mouth& mouth : mouths_of(secret.area, level.tiles))
      add_shot(recipe, box_of(mouth.tiles).centre(), state, world, shots);
  }
}

/// The cue that opens a level, and the churn of the tide.
void Listener::add_goal(const sim::State& state, const sim::World& world,
                        std::vector<Shot>& shots) const {
  const Recipe* cue = library_.variant(name_of(world.level().goal), "begins");
  if (cue != nullptr && state.tick == kOpeningCueTick && !world.level().keys.empty())
    shots.push_back({.recipe = cue});
  const Recipe* churn = state.tide ? library_.variant("tide", "rolling") : nullptr;
  if (!falls_due(churn, state.tick)) return;
  const Vec ear = ear_of(state, world);
  const float nearness = 1 - static_cast<float>(state.tide->surface_y - ear.y) / kTideHeardWithin;
  if (nearness > 0) shots.push_back({.recipe = churn, .gain = std::min(nearness, 1.0F)});
}

/// Each sound of a mood or a cave comes once in its period, at any moment and from any side.
void Listener::add_ambience(const sim::State& state, const sim::World& world,
                            std::vector<Shot>& shots) const {
  const level::Level& level = world.level();
  int index = 0;
  const auto add = [&](std::span<const Recipe* const> recipes) {
    for (const Recipe* recipe : recipes) {
      const int period = std::max(period_ticks_of(recipe), 1);
      Random random(hash_of(index++, state.tick / period));
      if (random.below(period) != state.tick % period) continue;
      const int pan_percent = random.between(-kWidestAmbiencePercent, kWidestAmbiencePercent);
      shots.push_back({.recipe = recipe, .pan = static_cast<float>(pan_percent) / 100});
    }
  };
  level.moods.for_each([&](level::Mood mood) { add(library_.ambience(mood)); });
  const TilePos ear = tile_of_feet(ear_of(state, world));
  if (level.underground.value_or(ear, 0) != 0)
    add(library_.ambience(level.zone, cave_kind_at(level.decor, ear)));
  const Recipe* quake = library_.variant(name_of(level::Mood::tremors), "quake");
  if (quake != nullptr && is_quaking(level.moods, state.tick) &&
      !is_quaking(level.moods, state.tick - 1))
    shots.push_back({.recipe = quake});
}

/// The hiss of a slide, the wind in the scarf and their like, which grow with speed.
void Listener::add_passage(const sim::State& state, const sim::World& world,
                           std::vector<Shot>& shots) const {
  const physics::Body& body = state.players.front().body;
  const std::string_view name = passage_of(body);
  const Recipe* recipe = name.empty() ? nullptr : library_.variant("player", name);
  const float pace = static_cast<float>(distance(body.velocity, {})) / physics::kFastestSlide;
  if (!falls_due(recipe, state.tick) || pace < kSlowestHeardPace) return;
  if (auto shot = shot_from(*recipe, body.feet, ear_of(state, world), world.level())) {
    shot->gain *= std::min(1.0F, kSlowestPassageGain + pace);
    shot->semitones = static_cast<int>((pace - 0.5F) * kPassageSemitones);
    shots.push_back(*shot);
  }
}

int Listener::next_gem_semitones(int tick) {
  if (!is_recent(last_gem_tick_, tick, kGemRowTicks)) gems_in_a_row_ = 0;
  last_gem_tick_ = tick;
  return kGemSemitones[gems_in_a_row_++ % kGemSemitones.size()];
}

}  // namespace hollowrun::audio
