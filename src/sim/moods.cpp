#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

// What a level's moods do to its hunters, its noises and its smoke.
namespace hollowrun::sim {
namespace {

using level::Mood;
using level::MoodScales;

constexpr int kNoiseDrift = tiles(6);
constexpr int kDriftStep = tiles(0.5);
constexpr int kSmokeSpeed = tiles_per_second(2);

/// As far downwind as there is open air. It rides up over a slope.
Vec blown(Vec at, int reach, const physics::Terrain& terrain) {
  for (int left = magnitude(reach); left > 0; left -= kDriftStep) {
    const int step = std::min(left, kDriftStep);
    Vec next = at + Vec{sign(reach) * step, 0};
    if (is_slope(terrain.tile(tile_of(next))) && in_rock(next, terrain)) next.y -= step;
    if (in_rock(next, terrain)) break;
    at = next;
  }
  return at;
}

}  // namespace

ai::Kind under(level::Moods moods, ai::Kind kind, std::span<const ai::Kind* const> company) {
  if (kind.is_boss()) return kind;
  kind.sight_range = scaled(kind.sight_range, &MoodScales::sight_percent, moods);
  kind.search_ticks = scaled(kind.search_ticks, &MoodScales::search_percent, moods);
  kind.stun_ticks = scaled(kind.stun_ticks, &MoodScales::stun_percent, moods);
  if (kind.roaming != ai::Roaming::paces)
    kind.gems = scaled(kind.gems, &MoodScales::gems_percent, moods);
  for (const ai::Kind* other : company) {
    if (moods.has(Mood::feud) && kind.is_of_the_pack() && other->is_of_the_pack() &&
        other->name != kind.name)
      kind.relations[other->name] = ai::Relation::fights;
  }
  return kind;
}

bool dozes(const World& world, int enemy) {
  const level::Level& level = world.level();
  return level.moods.has(Mood::slumber) && world.kind_of(enemy).is_of_the_pack() &&
         !level.enemies[enemy].carries;
}

int carry_tiles_now(const Turn& turn, int carry_tiles) {
  const level::Moods moods = turn.world.level().moods;
  if (!moods.any()) return carry_tiles;
  return is_quaking(moods, turn.state.tick)
             ? 0
             : scaled(carry_tiles, &MoodScales::noise_percent, moods);
}

ai::Noise as_it_carries(const Turn& turn, ai::Noise noise) {
  const int wind = wind_percent(turn.world.level().moods, turn.state.tick);
  return {noise.by, blown(noise.at, kNoiseDrift * wind / 100, turn.terrain()),
          carry_tiles_now(turn, noise.carry_tiles)};
}

void blow_smoke(const Turn& turn, Vec& middle) {
  const int wind = wind_percent(turn.world.level().moods, turn.state.tick);
  middle = blown(middle, kSmokeSpeed * wind / 100, turn.terrain());
}

}  // namespace hollowrun::sim
