#pragma once

namespace hollowrun::sim {

/// What the player brings into a level. None of it changes movement, so none affects a proof.
struct Gear {
  int heart_capacity = 4;
  int pouch_capacity = 3;
  int decoys = 0;              // Set down with down and whistle; it rattles for a while.
  int feathers = 0;            // Each undoes one fatal hit.
  bool soft_boots = false;     // Running and landing carry half as far.
  bool bright_lamp = false;    // Only lights more of the screen.
  bool dusk_cloak = false;     // Seen from three quarters as far.
  bool heavy_pebbles = false;  // Stun for half as long again.
  bool gem_magnet = false;
  bool fox_tail = false;      // Leaves no footprints.
  bool invulnerable = false;  // The "no damage" assist.

  friend bool operator==(const Gear&, const Gear&) = default;
};

}  // namespace hollowrun::sim
