#include "hollowrun/render/scenery.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "basics/mood_looks.hpp"
#include "scenery/backdrop/backdrop.hpp"
#include "scenery/chunks/sheet.hpp"

#include "scenery/motion/moment.hpp"
#include "scenery/terrain/dressing.hpp"
#include "scenery/veils.hpp"

namespace hollowrun::render {
namespace scenery {
namespace {

/// However high or deep the camera goes, the backdrop moves as if it went this far at most.
constexpr float kVerticalParallaxTiles = 4.5F;
constexpr float kCavernParallax = 0.55F;
/// Through a gap in the terrain this gloomy, the caverns show instead of the sky.
constexpr float kCavernGloom = 0.68F;

/// The screen on a backdrop sheet that has moved by `shift` tiles.
PixelRect window_on_backdrop(const View& view, Point shift) {
  return {round_to_int(shift.x * view.scale()) - view.width / 2,
          round_to_int(shift.y * view.scale()) - view.height / 2, view.width, view.height};
}

Point shift_of(const Layer& layer, const View& view, float horizon, double seconds) {
  const Point centre = view.visible().centre();
  const float climb =
      kVerticalParallaxTiles * std::tanh((centre.y - horizon) / (3 * kVerticalParallaxTiles));
  return {centre.x * layer.parallax - static_cast<float>(seconds * layer.drift_per_second),
          climb * layer.parallax};
}

/// Paints so, and then tints all that it painted by each of the level's washes.
template <typename Paint>
auto washed(const Scene& scene, Colour MoodLook::*wash, Paint paint) {
  return [washes = washes_of(scene.level, wash), paint](Painter& painter) {
    paint(painter);
    for (const Colour colour : washes) {
      const Pixel tint = pixel_of(colour);
      Image& image = painter.image();
      for (int y = 0; tint != 0 && y < image.height(); ++y) {
        for (Pixel& pixel : std::span(image.row(y), static_cast<std::size_t>(image.width()))) {
          const Pixel alpha = pixel >> 24;
          const Pixel mixed = scaled(pixel, 255 - (tint >> 24)) + scaled(tint, alpha);
          pixel = alpha << 24 | (mixed & 0xffffff);
        }
      }
    }
  };
}

}  // namespace

/// Whatever is made of textures, and so depends on the device and the scale.
struct Painted {
  Painted(Canvas& canvas, const Scene& scene, const Dressing& dressing, int scale)
      : epoch(canvas.epoch()),
        pixels_per_tile(scale),
        terrain(canvas, scale,
                washed(scene, &MoodLook::land_wash,
                       [&](Painter& painter) { paint_terrain(painter, scene, dressing); })),
        sky(canvas, scale,
            washed(scene, &MoodLook::sky_wash,
                   [&](Painter& painter) { paint_sky(painter, scene.look.sky, scene.stamps); })),
        specks(canvas) {
    for (const Cave& cave : scene.look.caves) {
      caverns.emplace_back(canvas, scale,
                           washed(scene, &MoodLook::land_wash, [&scene, &cave](Painter& painter) {
                             paint_caverns(painter, cave, scene.luck, scene.stamps);
                           }));
    }
    for (const Layer& layer : scene.look.layers) {
      const Luck luck = scene.luck / layers.size();
      layers.emplace_back(
          canvas, scale,
          washed(scene, &MoodLook::sky_wash, [&scene, &layer, luck](Painter& painter) {
            paint_layer(painter, layer, luck, scene.stamps);
          }));
    }
  }

  int epoch;
  int pixels_per_tile;
  Sheet terrain;
  Sheet sky;
  std::vector<Sheet> caverns;  // One for each kind of cave.
  std::vector<Sheet> layers;
  TextureCache specks;
  std::optional<FadingRock> fading_rock;
};

}  // namespace scenery

struct Scenery::Parts {
  Parts(Canvas& target, const level::Level& level, const std::string& assets_dir)
      : canvas(target),
        look(scenery::load_look(assets_dir, level.zone)),
        veils(level),
        land(veils.seeming()),
        stamps(look),
        scene{veils.seeming(), land, look, stamps, scenery::Luck(hash_text(level.seed))},
        dressing(scenery::dress(scene)) {}

  scenery::Painted& painted_for(const View& view) {
    if (!painted || painted->epoch != canvas.epoch() ||
        painted->pixels_per_tile != view.pixels_per_tile) {
      painted.emplace(canvas, scene, dressing, view.pixels_per_tile);
    }
    return *painted;
  }

  void prepare_drawings(const View& view) {
    constexpr int kFramesBetween = 12;
    constexpr float kLeadTiles = 12;
    if (frames++ % kFramesBetween != 0) return;
    std::vector<scenery::Stamp> wanted = scenery::stamps_in_backdrop(look);
    const Rect near = view.visible().grown(kLeadTiles);
    for (const int kind : scene.caves.kinds_in(near)) {
      const std::vector<scenery::Stamp> own = scenery::stamps_in_cave(look.caves[kind]);
      wanted.insert(wanted.end(), own.begin(), own.end());
    }
    const auto props = dressing.props.touching(near);
    wanted.insert(wanted.end(), props.begin(), props.end());
    stamps.prepare(wanted, view.scale());
  }

  Canvas& canvas;
  unsigned frames = 0;
  scenery::Look look;
  scenery::Veils veils;
  scenery::Landscape land;
  scenery::Stamps stamps;
  scenery::Scene scene;
  scenery::Dressing dressing;
  std::optional<scenery::Painted> painted;
  float sea_rise_tiles = 0;
};

Scenery::Scenery(Canvas& canvas, const level::Level& level, const std::string& assets_dir)
    : parts_(std::make_unique<Parts>(canvas, level, assets_dir)) {}

Scenery::~Scenery() = default;

void Scenery::raise_sea(float tiles) { parts_->sea_rise_tiles = tiles; }

void Scenery::show_secret(int index, bool is_found) {
  Parts& parts = *parts_;
  if (parts.veils.is_lifted(index) == is_found) return;
  const std::vector<level::Secret>& secrets = parts.scene.level.secrets;
  if (parts.painted) {
    parts.painted->terrain.forget_all();
    parts.painted->fading_rock.reset();
  }
  if (parts.painted && is_found) {
    parts.painted->fading_rock.emplace(parts.canvas, parts.painted->terrain, secrets[index].area,
                                       parts.painted->pixels_per_tile);
  }
  parts.veils.set(index, is_found);
  parts.land = scenery::Landscape(parts.veils.seeming());
  if (is_found) return scenery::furnish(parts.scene, secrets[index], parts.dressing);
  parts.dressing = scenery::dress(parts.scene);
  for (int other = 0; other < std::ssize(secrets); ++other) {
    if (parts.veils.is_lifted(other)) scenery::furnish(parts.scene, secrets[other], parts.dressing);
  }
}

void Scenery::draw_behind(const View& view, double seconds, std::span<const Light> lights) {
  scenery::Painted& painted = parts_->painted_for(view);
  parts_->prepare_drawings(view);
  // Planned from the front, so that nothing hidden is painted or drawn; then drawn from the back.
  scenery::Cover cover(view.width, view.height, scenery::block_pixels_at(view.pixels_per_tile),
                       {-view.left, -view.top});
  painted.terrain.plan({view.left, view.top, view.width, view.height}, cover);
  const auto place_of = [&](TilePos pixel) {
    return corner_of(pixel + TilePos{view.left, view.top}) * (1 / view.scale());
  };
  scenery::Cover underground = cover.split_off([&](TilePos pixel) {
    return parts_->land.gloom_in(tile_at(place_of(pixel))) > scenery::kCavernGloom;
  });
  const scenery::CaveMap& caves = parts_->scene.caves;
  const std::vector<int> kinds = caves.kinds_in(view.visible().grown(1), 0.5F);
  const PixelRect window =
      scenery::window_on_backdrop(view, view.visible().centre() * scenery::kCavernParallax);
  for (int kind = 0; kind < std::ssize(painted.caverns); ++kind) {
    if (!std::ranges::binary_search(kinds, kind)) {
      painted.caverns[kind].forget_all();
    } else if (kind == kinds.back()) {
      painted.caverns[kind].plan(window, underground);
    } else {
      scenery::Cover own = underground.split_off(
          [&](TilePos pixel) { return caves.kind_at(place_of(pixel)) == kind; });
      painted.caverns[kind].plan(window, own);
    }
  }
  for (std::size_t index = painted.layers.size(); index-- > 0;) {
    const Point shift =
        scenery::shift_of(parts_->look.layers[index], view, parts_->land.horizon(), seconds);
    painted.layers[index].plan(scenery::window_on_backdrop(view, shift), cover);
  }
  painted.sky.plan(scenery::window_on_backdrop(view, {}), cover);

  std::vector<Blit> blits;
  painted.sky.add_blits(blits);
  for (const scenery::Sheet& layer : painted.layers) layer.add_blits(blits);
  for (const scenery::Sheet& caverns : painted.caverns) caverns.add_blits(blits);
  painted.terrain.add_blits(blits);
  parts_->canvas.draw(blits);
  painted.terrain.paint_ahead();
  if (painted.fading_rock && !painted.fading_rock->draw(parts_->canvas, view, seconds))
    painted.fading_rock.reset();

  const scenery::Moment now{parts_->scene, painted.specks, view, seconds, parts_->sea_rise_tiles};
  for (const Light& light : lights) scenery::draw_light(now, light);
  scenery::draw_waterfalls(now);
  scenery::draw_currents_behind(now);
}

void Scenery::draw_in_front(const View& view, double seconds) {
  const scenery::Moment now{parts_->scene, parts_->painted_for(view).specks, view, seconds,
                            parts_->sea_rise_tiles};
  scenery::draw_currents_in_front(now);
  scenery::draw_weather(now);
}

}  // namespace hollowrun::render
