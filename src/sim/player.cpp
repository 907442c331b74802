#include <bit>

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

using physics::kPlayerTuning;
using physics::Stance;

constexpr int kFootstepCarryTiles = 6;
constexpr int kSplashCarryTiles = 10;
constexpr int kLandingCarryTiles = 9;
constexpr int kLoudLandingSpeed = tiles_per_second(15);
constexpr int kSpringCarryTiles = 10;
constexpr int kNoiseHeight = tiles(0.5);
constexpr int kFootprintLifeTicks = seconds(60);

void make_body_noise(const Turn& turn, int carry_tiles) {
  const Player& player = turn.state.player;
  turn.make_noise(player.body.feet - Vec{0, kNoiseHeight},
                  player.gear.soft_boots ? carry_tiles / 2 : carry_tiles);
}

void leave_footprint(const Turn& turn) {
  State& state = turn.state;
  if (!turn.world.has_trackers() || state.player.gear.fox_tail) return;
  std::erase_if(state.footprints, [&](const Footprint& print) {
    return state.tick - print.tick > kFootprintLifeTicks;
  });
  state.footprints.push_back({state.player.body.feet, state.player.body.facing, state.tick});
}

void leave_traces(const Turn& turn, const physics::Motion& motion, bool footfall,
                  level::Tile tile) {
  const bool wading = tile == level::Tile::water;
  const bool landed = motion.landing_speed > 0;
  if ((footfall || landed) && !wading) leave_footprint(turn);
  if (motion.bounced) make_body_noise(turn, kSpringCarryTiles);
  if (turn.state.player.sneaking) return;
  if (wading && (footfall || landed)) {
    make_body_noise(turn, kSplashCarryTiles);
  } else if (motion.landing_speed >= kLoudLandingSpeed) {
    make_body_noise(turn, kLandingCarryTiles);
  } else if (footfall || landed) {
    make_body_noise(turn, kFootstepCarryTiles);
  }
}

void remember_safe_ground(const Turn& turn) {
  Player& player = turn.state.player;
  const nav::Places& places = turn.world.player_router().places();
  const nav::PlaceId here = places.under(player.body, turn.state.open_doors);
  if (here == nav::kNowhere || places[here].footing != nav::Footing::ground) return;
  const physics::Layout& layout = turn.world.layout();
  const TilePos at = places[here].tile();
  // A place in a doorway can be underfoot while the door is still shut.
  if (!layout.square(at).near_harm && !layout.square(at).near_door &&
      layout.square({at.x, at.y + 1}).tile != level::Tile::crumbling) {
    player.safe_ground = places[here].feet;
  }
}

}  // namespace

void move_player(const Turn& turn, physics::Buttons buttons) {
  Player& player = turn.state.player;
  physics::Body& body = player.body;
  player.held = buttons;
  if (player.stagger_ticks > 0) buttons = {};
  count_down(player.safe_ticks);
  count_down(player.stagger_ticks);

  const Vec was_at = body.feet;
  const physics::Terrain terrain = turn.terrain();
  const physics::Motion motion = physics::step(body, buttons, kPlayerTuning, terrain);
  const level::Tile tile = terrain.tile(tile_of_feet(body.feet));
  player.sneaking = buttons.has(physics::Button::sneak);
  const bool hides =
      player.sneaking && tile == level::Tile::bush && body.stance == Stance::grounded;
  if (hides && !player.hidden) turn.tell(Happened::hid, body.feet);
  player.hidden = hides;
  leave_traces(turn, motion, tell_motion(turn, Event::kPlayer, body, was_at, motion, player.stride),
               tile);
  remember_safe_ground(turn);

  const Box ahead = turn.player_box().moved({body.facing, 0});
  if (motion.wall_speed > kPlayerTuning.sneak_speed / 2) {
    if (const level::DoorSet doors =
            nav::doors_touching(ahead, turn.world.layout()) & ~turn.state.open_doors) {
      turn.tell(Happened::rattled_door, body.feet, Event::kPlayer, std::countr_zero(doors));
    }
  }
  switch (harm_at(body.feet, kPlayerTuning, terrain)) {
    case physics::Harm::pit: drop_player_in_pit(turn); break;
    case physics::Harm::trap: hurt_player(turn, body.feet + Vec{body.facing, 0}); break;
    case physics::Harm::none: break;
  }
  tread(turn, body, kPlayerTuning);
}

}  // namespace hollowrun::sim
