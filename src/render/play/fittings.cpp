#include "hollowrun/sim/queries.hpp"
#include "play/darkness.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr float kBounceSeconds = 0.45F;
constexpr float kMendSeconds = 0.2F;
constexpr float kWheelQuarterTurnTiles = 0.5F;
constexpr Colour kTrackColour = rgb(0xd9b25c, 150);

void draw_bouncer(const Scene& scene, std::string_view figure, TilePos tile) {
  const float since = scene.recent.since_near(EventKind::bounced, centre_of(tile), tiles(1.1));
  scene.put(figure, since < kBounceSeconds ? scene.art.timed(figure, "bounce", since) : Posture{},
            in_tiles(feet_in(tile)));
}

void draw_bush_in(const Scene& scene, TilePos tile, float opacity) {
  const physics::Body& body = scene.player.body;
  const bool brushed = body.velocity.x != 0 && within(body.feet, feet_in(tile), tiles(0.9));
  Posture posture = brushed ? scene.looping("things/bush", "rustle") : Posture{};
  posture.facing = tile.x % 2 == 0 ? 1 : -1;
  draw_bush(scene, in_tiles(feet_in(tile)), posture, opacity);
}

Posture ledge_posture(const Scene& scene, TilePos tile) {
  using physics::Crumble;
  const auto& crumbles = scene.state.crumbles;
  const auto trodden = std::find_if(crumbles.begin(), crumbles.end(),
                                    [&](const Crumble& crumble) { return crumble.at == tile; });
  if (trodden == crumbles.end() || trodden->mended_at(scene.state.tick)) return {};
  const auto ticks = static_cast<float>(scene.state.tick - trodden->trodden_tick);
  if (!trodden->gone_at(scene.state.tick)) return {"crack", ticks / Crumble::kHoldTicks};
  const float seconds_left = (Crumble::kHoldTicks + Crumble::kGoneTicks - ticks) / kTicksPerSecond;
  return seconds_left < kMendSeconds ? Posture{"mend", 1 - seconds_left / kMendSeconds}
                                     : Posture{"gone"};
}

void draw_ledge(const Scene& scene, TilePos tile) {
  Posture posture = ledge_posture(scene, tile);
  posture.variant = scene.art.variant_named("things/ledge", scene.level().zone);
  scene.put("things/ledge", posture, in_tiles(feet_in(tile)) - Point{0, 1});
}

void draw_fitting(const Scene& scene, TilePos tile) {
  switch (scene.level().tile(tile)) {
    case level::Tile::spring: draw_bouncer(scene, "things/spring", tile); break;
    case level::Tile::mushroom: draw_bouncer(scene, "things/mushroom", tile); break;
    case level::Tile::bush: draw_bush_in(scene, tile, 1); break;
    case level::Tile::crumbling: draw_ledge(scene, tile); break;
    default: break;
  }
}

void draw_mover(const Scene& scene, int index) {
  const level::Mover& mover = scene.level().movers[index];
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const float half = mover.width_tiles / 2.0F;
  const Point start = in_tiles({to_units(mover.at.x), to_units(mover.at.y)}) + Point{half, 0};
  const Point end = start + in_tiles({to_units(mover.travel.x), to_units(mover.travel.y)});
  const Point axle{0, 0.36F};
  const float scale = scene.view.scale();
  const int variant = scene.art.variant_named("things/deck", scene.level().zone);
  const auto put = [&](std::string_view clip, Point at, float phase = 0, int facing = 1) {
    scene.put("things/deck", {clip, phase, facing, variant}, at);
  };
  // A zone with a deck of its own has rails for it.
  if (variant != 0 && mover.travel.y == 0) {
    for_each_tile(track_of(mover), [&](TilePos at) {
      put("track", corner_of(at) + Point{0.5F, 0});
    });
  } else {
    scene.dots(std::array{scene.view.to_screen(start + axle), scene.view.to_screen(end + axle)},
               scale / 3, scale / 9, kTrackColour);
  }

  const Point deck = scene.between_ticks(terrain.deck_of(index),
                                         terrain.deck_of(index) - terrain.deck_of(index, 1));
  const float turns = (deck.x - start.x + deck.y - start.y) / kWheelQuarterTurnTiles;
  put("wheel", deck, turns - std::floor(turns));
  if (!mover.name.empty() && !terrain.has_changed(terrain.layout->lift_of(index)))
    scene.put("works/rigging", {"brake"}, deck + Point{0, 0.1F});
  for (int plank = 0; plank < mover.width_tiles; ++plank) {
    put("idle", deck + Point{plank + 0.5F - half, 0});
  }
  for (const int side : {-1, 1}) put("cap", deck + Point{side * (half - 0.05F), 0}, 0, side);
}

}  // namespace

void draw_bush(const Scene& scene, Point foot, Posture posture, float opacity) {
  posture.variant = scene.art.variant_named("things/bush", scene.level().zone);
  scene.put("things/bush", posture, foot,
            shade_at(scene, foot - Point{0, 0.5F}, kUsableBrightness).faded(opacity));
}

void draw_fittings(const Scene& scene) {
  for_each_tile(tiles_shown(scene.view).grown(1), [&](TilePos tile) { draw_fitting(scene, tile); });
  for (int index = 0; index < std::ssize(scene.level().movers); ++index) {
    if (scene.shows(track_of(scene.level().movers[index]))) draw_mover(scene, index);
  }
}

void draw_cover(const Scene& scene, Point middle) {
  if (!hides_in_bush(scene)) return;
  const TilePos feet = tile_of_feet(scene.player.body.feet);
  for_each_tile({feet.x - 1, feet.y, 3, 1}, [&](TilePos tile) {
    if (scene.level().tile(tile) == level::Tile::bush) draw_bush_in(scene, tile, 0.75F);
  });
  Posture eyes = scene.looping("effects/peep", "idle");
  eyes.facing = scene.player.body.facing < 0 ? -1 : 1;
  scene.put("effects/peep", eyes, middle);
}

}  // namespace hollowrun::render
