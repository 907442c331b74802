#include "hollowrun/render/vignette.hpp"

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/render/painter.hpp"
#include "hollowrun/render/texture_cache.hpp"
#include "play/cord.hpp"
#include "play/puppet.hpp"
#include "scenery/hanging_ropes.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kVignetteAir = rgb(0x2a2040);
constexpr Colour kVignetteRock = rgb(0x5d4c86);
constexpr Colour kVignetteFloor = rgb(0xb9acd6);
constexpr Colour kVignetteWater = rgb(0x3f9bff, 80);
constexpr Colour kVignetteTrail = rgb(0x8fe6ff, 150);
constexpr Colour kVignettePress = rgb(0xffcf4a);  // As the keys are lit.
constexpr int kTrailStepTicks = 2;
constexpr float kPressedDotSize = 1.5F;

Image paint_vignette(const level::Level& level, int tile_px) {
  Image image(level.tiles.width() * tile_px, level.tiles.height() * tile_px, kVignetteAir);
  Painter painter(image, static_cast<float>(tile_px));
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (!is_solid(level.tiles[at])) return;
    Rect tile = rect_of({at.x, at.y});
    painter.fill(Path().box(tile), kVignetteRock);
    tile.height = 0.2F;
    if (level.tile(at - TilePos{0, 1}) == level::Tile::air)
      painter.fill(Path().box(tile), kVignetteFloor);
  });
  return image;
}

}  // namespace

struct Vignette::Parts {
  /// A point on the ghost's way, marked if jump or down was held there.
  struct TrailDot {
    Point at;
    bool pressed = false;
  };

  void draw_water(const View& view) const {
    for_each_tile(level.tiles.bounds(), [&](TilePos at) {
      if (level.tiles[at] != level::Tile::deep_water) return;
      PixelRect tile = pixels_of(view, {at.x, at.y});
      backdrops.canvas().fill(tile, kVignetteWater);
      tile.height = std::max(1, tile.height / 9);
      if (level.tile(at - TilePos{0, 1}) == level::Tile::air)
        backdrops.canvas().fill(tile, kVignetteTrail);
    });
  }

  Art& art;
  level::Level level;
  TextureCache backdrops;
  Puppet puppet{art, "player", physics::player_tuning(level)};
  std::vector<Cord> cords;
  std::vector<TrailDot> trail;
  int ticks = 0;
};

Vignette::Vignette(Canvas& canvas, Art& art, const level::Level& level)
    : parts_(std::make_unique<Parts>(Parts{art, level, TextureCache(canvas)})) {
  for (const TileRect column : ropes_in(level)) parts_->cords.emplace_back(column);
}

Vignette::~Vignette() = default;

void Vignette::observe(const physics::Body& body, physics::Buttons held,
                       const physics::Terrain& terrain) {
  Parts& parts = *parts_;
  const physics::Tuning tuning = physics::player_tuning(parts.level);
  sim::Player player;
  player.body = body;
  const Plight plight{.submerged = is_submerged(body, tuning, terrain)};
  parts.puppet.follow(body, gait_of(player, tuning, sim::Outcome::playing, plight), terrain);
  const bool swings = body.stance == physics::Stance::swinging;
  for (Cord& cord : parts.cords)
    cord.swing(swings ? std::optional(in_tiles(hands_of(body, tuning))) : std::nullopt);
  if (tile_of_feet(body.feet) == parts.level.start) parts.trail.clear();
  if (++parts.ticks % kTrailStepTicks == 0)
    parts.trail.push_back(
        {in_tiles(middle_of(body, tuning)), held.has(physics::Button::jump) || held.upright() > 0});
}

void Vignette::draw(TilePos corner_px, int tile_px, float blend) {
  Parts& parts = *parts_;
  Canvas& canvas = parts.backdrops.canvas();
  const View view{canvas.width(), canvas.height(), tile_px, -corner_px.x, -corner_px.y};
  const DrawingLimit limit(canvas, pixels_of(view, parts.level.tiles.bounds()));
  const auto paint = [&] { return canvas.upload(paint_vignette(parts.level, tile_px)); };
  canvas.draw(parts.backdrops.get(tile_px, paint), corner_of(corner_px), Blend::copy);
  for (const auto& [at, pressed] : parts.trail) {
    parts.art.draw("effects/dot", {}, view.to_screen(at),
                   view.scale() * (pressed ? kPressedDotSize : 1),
                   pressed ? kVignettePress : kVignetteTrail);
  }
  for (Cord& cord : parts.cords) cord.draw(canvas, view, blend);
  Posture posture = parts.puppet.posture(parts.art);
  posture.variant = parts.art.variant_named("player", "ghost");
  parts.art.draw("player", posture, view.to_screen(parts.puppet.origin(blend)), view.scale());
  parts.draw_water(view);
}

}  // namespace hollowrun::render
