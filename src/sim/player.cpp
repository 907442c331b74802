#include <algorithm>
#include <bit>

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

using physics::Stance;

constexpr int kFootstepCarryTiles = 6;
constexpr int kSplashCarryTiles = 10;
constexpr int kLandingCarryTiles = 9;
constexpr int kLoudLandingSpeed = tiles_per_second(15);
constexpr int kSpringCarryTiles = 10;
constexpr int kSlideCarryTiles = 8;
constexpr int kPlungeSpeedPerCarryTile = tiles_per_second(1.5);
constexpr int kGaspCarryTiles = 12;
constexpr int kGaspEveryTicks = seconds(1);
constexpr int kBreathRegainedEachTick = 8;
constexpr int kTailingGap = tiles(0.6);  // Within reach of its key.
constexpr int kNoiseHeight = tiles(0.5);
constexpr int kFootprintLifeTicks = seconds(60);

void make_body_noise(const Turn& turn, const Player& player, int carry_tiles) {
  turn.make_noise({player.id, player.body.feet - Vec{0, kNoiseHeight},
                   enjoys(player, level::Charm::soft_boots) ? carry_tiles / 2 : carry_tiles});
}

void leave_footprint(const Turn& turn, const Player& player) {
  State& state = turn.state;
  const physics::Body& body = player.body;
  // A print stays where it is made, and a mover does not.
  if (!turn.world.has_trackers() || enjoys(player, level::Charm::fox_tail) ||
      body.riding != physics::kNoMover || turn.world.level().moods.has(level::Mood::rain))
    return;
  std::erase_if(state.footprints, [&](const Footprint& print) {
    return state.tick - print.tick > kFootprintLifeTicks;
  });
  state.footprints.push_back({player.id, body.feet, body.facing, state.tick});
}

void leave_traces(const Turn& turn, const Player& player, const Stride& stride) {
  const bool wading = wades(turn, player.body);
  const physics::Motion& motion = stride.motion;
  if (stride.treads && !wading) leave_footprint(turn, player);
  if (motion.bounced) make_body_noise(turn, player, kSpringCarryTiles);
  if (motion.slid) make_body_noise(turn, player, kSlideCarryTiles);
  if (const int carry_tiles = motion.plunge_speed / kPlungeSpeedPerCarryTile; carry_tiles > 0)
    turn.make_noise({player.id, player.body.feet - Vec{0, kNoiseHeight}, carry_tiles});
  const bool soft = motion.landing_speed > 0 ? motion.glided_in : is_low(player.body);
  if (player.sneaking || !stride.treads || soft) return;
  const bool loud = motion.landing_speed >= kLoudLandingSpeed;
  const int dry_carry_tiles = loud ? kLandingCarryTiles : kFootstepCarryTiles;
  make_body_noise(turn, player, wading ? kSplashCarryTiles : dry_carry_tiles);
}

/// Says whether the water hides them. Running out of breath does no harm: the proof counts on that.
bool hold_breath(const Turn& turn, Player& player) {
  const physics::Tuning& tuning = turn.world.player_tuning();
  if (!is_submerged(player.body, tuning, turn.terrain())) {
    player.dived_ticks = std::max(0, player.dived_ticks - kBreathRegainedEachTick);
    return false;
  }
  const bool had_breath = player.dived_ticks < kBreathTicks;
  if (had_breath && ++player.dived_ticks < kBreathTicks) return true;
  if (had_breath || turn.state.tick % kGaspEveryTicks == 0) {
    turn.tell(Happened::gasped, player);
    turn.make_noise({player.id, middle_of(player.body, tuning), kGaspCarryTiles});
  }
  return false;
}

void remember_safe_ground(const Turn& turn, Player& player) {
  const nav::Places& places = turn.world.player_router().places();
  const nav::PlaceId here = places.under(player.body, turn.state.open_doors);
  if (here == nav::kNowhere || places[here].footing != nav::Footing::ground) return;
  if (is_low(player.body) || player.body.stance == Stance::swimming) return;
  const physics::Layout& layout = turn.world.layout();
  const TilePos at = places[here].tile();
  // A place in a doorway can be underfoot while the door is still shut.
  if (!layout.square(at).near_harm && !layout.square(at).near_door &&
      !is_slope(layout.square(at).tile) && !layout.square(at).shifts &&
      !layout.square({at.x, at.y + 1}).shifts &&
      layout.square({at.x, at.y + 1}).tile != level::Tile::crumbling) {
    player.safe_ground = places[here].feet;
  }
}

/// A sneak is quicker than a guard's stroll, and must not blunder into its back.
physics::Buttons keep_behind(const Turn& turn, const Player& player, physics::Buttons buttons) {
  const int way = buttons.across();
  if (!buttons.has(physics::Button::sneak) || way == 0 || player.body.stance != Stance::grounded)
    return buttons;
  const Box ahead = turn.box_of(player).moved({way * kTailingGap, 0});
  const bool is_tailing = std::ranges::any_of(turn.state.enemies, [&](const Enemy& enemy) {
    return enemy.is_up() && enemy.brain.mode != ai::Mode::chase && enemy.body.facing == way &&
           (enemy.body.feet.x - player.body.feet.x) * way > 0 && ahead.overlaps(turn.box_of(enemy));
  });
  if (is_tailing) buttons.bits &= ~physics::Buttons::toward(way).bits;
  return buttons;
}

void rattle_door(const Turn& turn, const Player& player) {
  const Box ahead = turn.box_of(player).moved({player.body.facing, 0});
  const level::DoorSet doors =
      nav::doors_touching(ahead, turn.world.layout()) & ~turn.state.open_doors;
  if (doors != 0) turn.tell(Happened::rattled_door, player, std::countr_zero(doors));
}

}  // namespace

void set_down(Player& player, physics::Body body, const World& world,
              const physics::Terrain& terrain) {
  const physics::Tuning& tuning = world.player_tuning();
  if (tuning.moves.slide && overlaps_rock(box_at(body.feet, tuning), terrain))
    body.manoeuvre = physics::Manoeuvre::crawling;
  player.body = body;
  player.was_at = player.safe_ground = body.feet;
}

void move_player(const Turn& turn, Player& player, physics::Buttons buttons) {
  const physics::Tuning& tuning = turn.world.player_tuning();
  const physics::Body& body = player.body;
  count_down(player.unseen_ticks);
  count_down(player.action_ticks);
  if (player.action_ticks == 0) player.action = Action::moving;

  const Stride stride = move_body(turn, player, keep_behind(turn, player, buttons), tuning);
  player.thrown &=
      body.stance == Stance::airborne && !stride.motion.bounced && !stride.motion.jumped;
  const level::Tile tile = turn.terrain().tile(tile_of_feet(body.feet));
  player.sneaking = buttons.has(physics::Button::sneak);
  const bool hides =
      player.sneaking && tile == level::Tile::bush && body.stance == Stance::grounded;
  if (hides && !player.hidden) turn.tell(Happened::hid, player);
  player.hidden = hold_breath(turn, player) || hides;
  leave_traces(turn, player, stride);
  remember_safe_ground(turn, player);
  if (stride.motion.wall_speed > tuning.sneak_speed / 2) rattle_door(turn, player);
  meet_terrain(turn, player, tuning);
}

}  // namespace hollowrun::sim
