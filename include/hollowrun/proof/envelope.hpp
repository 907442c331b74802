#pragma once

#include <limits>
#include <utility>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/proof/changes.hpp"

// Two over-estimates of where a player might get to: the air, and within it the envelope.
namespace hollowrun::proof {

inline constexpr int kNoAir = -1;

struct AirSpaces {
  Grid<int> of_tile;  // kNoAir in solid rock and in doors.
  int count = 0;
};

/// Numbers the spaces that are sealed from one another while every door is shut, and every trapdoor
/// open and cracked wall broken.
AirSpaces find_air_spaces(const physics::Layout& layout);

/// Whether the door has a different space on each side.
bool is_airtight(const level::Door& door, const AirSpaces& air);

/// For each tile, the least y that some feet might have in it.
using Heights = Grid<int>;
inline constexpr int kNever = std::numeric_limits<int>::max();

/// Everywhere that a body might be, and a little more.
class Envelope {
 public:
  Envelope(Heights highest_feet, int body_height, level::KeySet carried_keys)
      : highest_feet_(std::move(highest_feet)),
        body_height_(body_height),
        carried_keys_(carried_keys) {}

  const Heights& highest_feet() const { return highest_feet_; }
  bool holds(Vec feet) const {
    return highest_feet_.value_or(tile_of_feet(feet), kNever) <= feet.y;
  }
  /// Whether any part of the body might overlap these tiles.
  bool touches(TileRect area) const;
  /// The keys that might be taken from their carriers, or from where those drop them.
  level::KeySet carried_keys() const { return carried_keys_; }

 private:
  Heights highest_feet_;
  int body_height_;
  level::KeySet carried_keys_;
};

/// Where the player might be on the way to holding these keys and after, whatever is pressed and
/// whatever the enemies do, if no lasting change is made but those `allowed`. Throws InputError if
/// an enemy is not in the bestiary.
Envelope player_envelope(const level::Level& level, const physics::Layout& layout,
                         const physics::Tuning& tuning, const ai::Bestiary& bestiary,
                         level::KeySet keys, const Changes& allowed);

}  // namespace hollowrun::proof
