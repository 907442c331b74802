#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/ai/attack.hpp"
#include "hollowrun/core/geometry.hpp"
#include "hollowrun/physics/tuning.hpp"

namespace hollowrun::ai {

enum class Roaming : std::uint8_t {
  hunts,  // Goes wherever its legs or wings can.
  paces,  // Keeps to its own floor, and notices nothing.
  stays,
};

/// How one kind treats another.
enum class Relation : std::uint8_t { none, fears, eats, follows, tramples, fights };
/// As enemies.toml spells all but the first.
inline constexpr std::array<std::string_view, 6> kRelationNames{"",        "fears",    "eats",
                                                                "follows", "tramples", "fights"};

/// Terrain that can wound a boss.
enum class Weakness : std::uint8_t { wall, pit, trap };

/// One row of assets/enemies.toml. Lengths are in units.
struct Kind {
  std::string name;
  std::string title;  // For players, in English.
  physics::Tuning tuning;
  int touch_half_width = 0;  // The box that hurts, and that is hit.
  int touch_height = 0;
  Roaming roaming = Roaming::hunts;
  Attack attack = kAttacks.front();
  int wind_up_ticks = 0;
  int charge_speed = 0;
  int gallop_speed = 0;      // Of a chase over open ground; 0 if it has none.
  int sight_range = 0;       // In daylight; 0 is blind.
  int dark_sight_range = 0;  // If it is more than anyone sees in pitch dark.
  int hearing_percent = 0;   // Of how far a noise carries.
  bool calls = false;
  bool tracks = false;  // Follows footprints.
  bool stompable = true;
  bool squashable = false;     // A stomp finishes it, instead of stunning it.
  bool light = false;          // A slide trips it.
  bool hands = false;          // It pulls levers and lights lamps.
  bool roams = false;          // Its rounds take in the whole level.
  bool flees = false;          // From whoever it sees. It does no harm, and a touch takes its key.
  bool watchful = false;       // Even when calm, it glances behind.
  bool feels_strokes = false;  // Of whoever swims in its water, and not of whoever drifts.
  bool mimics = false;         // At its post it passes for a bush.
  bool petrifies = false;      // In any light.
  bool bears_lamp = false;
  bool springs_traps = false;  // In a chase it rings bells, pulls levers and locks gates.
  bool sets_snares = false;
  bool takes_bait = false;
  bool shuns_fire = false;
  bool shuns_light = false;
  std::map<std::string, Relation> relations;  // By the other's name.
  int stun_ticks = 0;
  int search_ticks = 0;
  int gems = 0;  // Dropped when it is finished.
  /// A stomp breaks one and the terrain two. It keeps its key until they are all gone.
  int plates = 0;
  /// A boss has one for each stage, and seals the exit until it is beaten.
  std::vector<Weakness> weaknesses;

  /// Its attack is a jump, and not a swoop.
  bool pounces() const { return attack.leaps && !tuning.flies; }
  Relation relation_to(const Kind& other) const {
    const auto found = relations.find(other.name);
    return found == relations.end() ? Relation::none : found->second;
  }
  /// It hunts on foot from a post of its own.
  bool is_of_the_pack() const {
    return roaming == Roaming::hunts && !tuning.flies && !roams && !is_boss() && !is_quarry() &&
           !lies_in_wait();
  }
  /// It keeps to its post until it is roused.
  bool lies_in_wait() const { return mimics || petrifies; }
  bool swims() const { return tuning.haunt == physics::Haunt::water; }
  /// It is for a goal to bring.
  bool is_quarry() const { return flees || plates > 0; }
  /// How many it can take, if it takes any.
  int most_wounds() const { return plates + static_cast<int>(weaknesses.size()); }
  bool is_boss() const { return !weaknesses.empty(); }
};

/// The part of it that hurts, and that is hit.
constexpr Box touch_box(Vec feet, const Kind& kind) {
  return {feet.x - kind.touch_half_width, feet.y - kind.touch_height,
          feet.x + kind.touch_half_width, feet.y};
}

/// The kind as it moves in a level that grants the player these.
Kind keeping_up_with(level::Moves moves, Kind kind);

using Bestiary = std::vector<Kind>;

/// Throws InputError, listing the kinds, if there is no such kind.
const Kind& kind_named(const Bestiary& bestiary, std::string_view name);

}  // namespace hollowrun::ai
