#include "hollowrun/render/vignette.hpp"

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/render/painter.hpp"
#include "hollowrun/render/texture_cache.hpp"
#include "play/cord.hpp"
#include "play/puppet.hpp"
#include "scenery/hanging_ropes.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kVignetteSky = rgb(0x2b2a5e);
constexpr Colour kVignetteHorizon = rgb(0x7a5a9c);
constexpr Colour kVignetteHills = rgb(0x1d1424, 46);
constexpr Colour kVignetteRock = rgb(0x8a5f48);
constexpr Colour kVignetteStone = rgb(0x734b3b);
constexpr Colour kVignetteTurf = rgb(0x7fd060);
constexpr float kVignetteOutlineTiles = 0.09F;
constexpr Colour kVignetteWater = rgb(0x3f9bff, 80);
constexpr Colour kVignetteTrail = rgb(0x8fe6ff, 150);
constexpr Colour kVignettePress = rgb(0xffcf4a);  // As the keys are lit.
constexpr int kTrailStepTicks = 2;
constexpr float kPressedDotSize = 1.5F;

/// Dusk, over two ranges of hills.
void paint_vignette_sky(Painter& painter, Rect stage) {
  const Image& image = painter.image();
  for (int row = 0; row < image.height(); ++row) {
    const float share = static_cast<float>(row) / static_cast<float>(image.height());
    const float top = share * stage.height;
    painter.fill(Path().box({0, top, stage.width, 1}), mix(kVignetteSky, kVignetteHorizon, share));
  }
  for (const float range : {0.0F, 1.0F}) {
    Path hills;
    for (const float across : {0.05F, 0.4F, 0.8F}) {
      hills.ellipse({(across + 0.17F * range) * stage.width, stage.height},
                    {0.26F * stage.width, (0.62F - 0.2F * range - 0.15F * across) * stage.height});
    }
    painter.fill(hills, kVignetteHills);
  }
}

Image paint_vignette(const level::Level& level, int tile_px) {
  Image image(level.tiles.width() * tile_px, level.tiles.height() * tile_px, kVignetteSky);
  Painter painter(image, static_cast<float>(tile_px));
  paint_vignette_sky(painter, rect_of(level.tiles.bounds()));
  Path outline;
  Path rock;
  Path stones;
  Path turf;
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (!is_solid(level.tiles[at])) return;
    const Rect tile = rect_of({at.x, at.y});
    outline.box(tile.grown(kVignetteOutlineTiles), kVignetteOutlineTiles);
    rock.box(tile);
    if ((at.x + 2 * at.y) % 3 == 0) stones.ellipse(tile.centre() + Point{0, 0.15F}, {0.3F, 0.18F});
    if (level.tile(at - TilePos{0, 1}) != level::Tile::air) return;
    turf.box({tile.x, tile.y, 1, 0.2F});
    for (const float across : {0.25F, 0.75F})
      turf.ellipse({tile.x + across, tile.y + 0.2F}, {0.25F, 0.13F});
  });
  painter.fill(outline, kInk);
  painter.fill(rock, kVignetteRock);
  painter.fill(stones, kVignetteStone);
  painter.fill(turf, kVignetteTurf);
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
