#pragma once

#include <cstdint>
#include <limits>
#include <tuple>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::nav {

/// A pattern of buttons that steers at a spot, as a player does. It starts from rest; a move that
/// needs speed includes its own run-up.
struct Move {
  enum class Launch : std::uint8_t {
    none,    // Along one floor, or through the air for a flier.
    stride,  // Runs on: off an edge, through a door, or across a trap's lane.
    jump,
    run_up,  // Jumps on passing `via_x`.
    drop,    // Through a platform, or off a vine.
    climb,   // Up or down a vine, to or from the ground.
    swim,    // To `aim_x` and `turn_y`.
  };
  /// When it stops steering at `via_x` and steers at `aim_x`.
  enum class Turn : std::uint8_t {
    at_once,
    above,   // Its feet have risen to `turn_y`, or it has stopped rising.
    below,   // Its feet have fallen to `turn_y`.
    lifted,  // As `above`, once a spring or an updraught has thrown it.
    back,    // A stride turns round at `via_x`, as in a low gap that leads nowhere.
  };
  static constexpr std::uint8_t kFullJumpTicks = 60;

  Launch launch = Launch::none;
  Turn turn = Turn::at_once;
  std::int8_t direction = 0;  // The way it runs while on the ground; for a climb, -1 is up.
  std::uint8_t jump_ticks = 0;
  bool grabs_vine = false;
  bool sinks = false;             // Through updraughts.
  bool slides = false;            // For as long as it is on the ground.
  bool kicks = false;             // From wall to wall, until it turns.
  bool glides = false;            // Toward a landing at `turn_y`.
  std::uint8_t dawdle_ticks = 0;  // How late each press in the air or on a rope is.
  int via_x = 0;
  int turn_y = 0;
  int aim_x = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

/// What a move was seen to take, besides running, jumping and climbing.
struct Uses {
  bool slide = false;  // Or a crawl.
  bool kick = false;
  bool glide = false;
  bool swing = false;
  bool swim = false;
  bool dive = false;

  friend bool operator==(Uses, Uses) = default;
};

/// Turns one move into buttons, tick by tick.
class Pilot {
 public:
  explicit Pilot(const Move& move) : move_(move), turned_(move.turn == Move::Turn::at_once) {}

  physics::Buttons steer(const physics::Body& body, const physics::Tuning& tuning,
                         const physics::Terrain& terrain);

  /// Whether the body has been in the air, so that any footing now is a landing.
  bool has_flown() const { return flown_; }
  int ticks() const { return ticks_; }
  /// Since it began, or last gained a higher kick or another rope.
  int ticks_since_progress() const { return ticks_ - progress_tick_; }
  /// Whether it will steer just as it does now, for as long as it falls through the same stuff.
  bool is_settled() const {
    return (turned_ || move_.turn == Move::Turn::lifted) && jump_ticks_left_ == 0 && !move_.glides;
  }
  void skip(int ticks) { ticks_ += ticks; }
  /// All of its state, for a hash.
  auto fields() const {
    return std::tie(move_, ticks_, jump_ticks_left_, last_ground_x_, hopped_out_, turned_, flown_,
                    lifted_, due_ticks_, progress_tick_, highest_kick_y_, last_anchor_x_);
  }

 private:
  physics::Buttons take_off(const physics::Body& body, const physics::Tuning& tuning,
                            const physics::Terrain& terrain);
  physics::Buttons steer_in_air(const physics::Body& body, const physics::Tuning& tuning,
                                const physics::Terrain& terrain);
  physics::Buttons run_on(const physics::Body& body, const physics::Terrain& terrain);
  physics::Buttons climb_chimney(const physics::Body& body, const physics::Tuning& tuning);
  physics::Buttons swing(const physics::Body& body);
  bool holds_scarf(const physics::Body& body, const physics::Tuning& tuning);
  bool presses(bool due, const physics::Body& body);
  bool should_turn(const physics::Body& body, const physics::Terrain& terrain);

  Move move_;
  int ticks_ = 0;
  int jump_ticks_left_ = 0;
  int last_ground_x_ = -1;
  int due_ticks_ = 0;
  int progress_tick_ = 0;
  int highest_kick_y_ = std::numeric_limits<int>::max();
  int last_anchor_x_ = 0;
  bool hopped_out_ = false;
  bool turned_ = false;
  bool flown_ = false;
  bool lifted_ = false;
};

/// The direction to hold, to close `gap` from `speed` and stop there.
constexpr int steering(int gap, int speed, int braking) {
  constexpr int kCloseEnough = tiles(0.03);
  const int toward = sign(gap);
  const int closing = speed * toward;
  if (magnitude(gap) <= kCloseEnough) return 0;
  if (closing <= 0) return toward;
  const int stopping_distance_twice = closing * (closing + braking);
  if (stopping_distance_twice < std::int64_t{2} * braking * magnitude(gap)) return toward;
  const bool overshoots = closing * closing > 3 * braking * magnitude(gap) && closing > 2 * braking;
  return overshoots ? -toward : 0;
}

physics::Buttons swim_to(Vec feet, const physics::Body& body, const physics::Tuning& tuning,
                         const physics::Terrain& terrain);

/// Buttons that bring a body to rest at `feet`, along its floor or vine, or through water.
physics::Buttons walk_to(Vec feet, const physics::Body& body, const physics::Tuning& tuning,
                         const physics::Terrain& terrain);

}  // namespace hollowrun::nav
