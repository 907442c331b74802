#include "hud/maps.hpp"

#include "hollowrun/core/hash.hpp"
#include "hollowrun/render/painter.hpp"
#include "hud/legend.hpp"

namespace hollowrun::render {
namespace {

constexpr TilePos kMinimapTiles{64, 38};
constexpr float kMinimapScale = 0.075F;  // Of a tile's size on screen.
constexpr float kMinimapMarginTiles = 0.45F;
constexpr float kMinimapOpacity = 0.85F;
constexpr float kFadedMinimapOpacity = 0.15F;
constexpr int kMinimapFadeTicks = seconds(0.2);
constexpr int kLargeAutomapKeptTicks = seconds(1);

constexpr std::array kMapLegend{
    LegendEntry{marked_in("legend", "You"), "things/map_player"},
    LegendEntry{marked_in("legend", "Key"), "things/key", {.clip = "still", .variant = 2}},
    LegendEntry{marked_in("legend", "Door"), "things/lock", {"keyhole"}, 0.8F},
    LegendEntry{marked_in("legend", "Gem"), "things/gem"},
    LegendEntry{marked_in("legend", "Lost gems"), "things/purse", {}, 0.9F},
    LegendEntry{marked_in("legend", "Lantern"), "things/map_lantern", {.variant = 1}},
    LegendEntry{marked_in("legend", "Exit"), "things/exit", {}, 0.33F, 1.5F},
};

int minimap_scale(const View& view) {
  return std::max(1, round_to_int(view.scale() * kMinimapScale));
}
int minimap_rim(int scale) { return std::max(2, scale * 4 / 3); }

PixelRect minimap_sheet(const View& view) {
  const int scale = minimap_scale(view);
  const int margin = round_to_int(view.scale() * kMinimapMarginTiles);
  return {view.width - margin - kMinimapTiles.x * scale, margin, kMinimapTiles.x * scale,
          kMinimapTiles.y * scale};
}

/// A rounded rim that covers the corners of a rectangle of this size.
Texture minimap_frame(Canvas& canvas, PixelRect area, int rim) {
  Image image(area.width + 2 * rim, area.height + 2 * rim);
  Image hole = image;
  const Rect outer = rect_of(image.bounds());
  const float thickness = rim;
  Painter painter(image);
  painter.fill(Path().box(outer, thickness * 3), kInk);
  painter.fill(Path().box(outer.grown(-thickness * 0.45F), thickness * 2.55F), rgb(0xf2e2bd));
  painter.fill(Path().box(outer.grown(-thickness), thickness * 2), kInk);
  Painter(hole).fill(Path().box(outer.grown(-thickness * 1.3F), thickness * 1.7F), kWhite);
  std::transform(image.pixels().begin(), image.pixels().end(), hole.pixels().begin(), image.row(0),
                 [](Pixel pixel, Pixel cut) { return scaled(pixel, 256 - (cut >> 24)); });
  return canvas.upload(image, {thickness, thickness});
}

}  // namespace

void Maps::observe(bool is_in_the_way) {
  faded_ticks_ = approach(faded_ticks_, is_in_the_way ? kMinimapFadeTicks : 0, 1);
  if (++large_idle_ticks_ == kLargeAutomapKeptTicks) large_.forget();
}

AutomapProgress Maps::progress_in(const sim::State& state) const {
  return {&explored_, state.keys, state.open_doors, true};
}

Automap& Maps::large_automap() {
  large_idle_ticks_ = 0;
  return large_;
}

Rect Maps::minimap_area(const View& view) {
  const int scale = minimap_scale(view);
  return rect_of(minimap_sheet(view)).grown(static_cast<float>(minimap_rim(scale)));
}

void Maps::draw_minimap(const Scene& scene, Point player) {
  const int scale = minimap_scale(scene.view);
  const PixelRect area = minimap_sheet(scene.view);
  const AutomapWindow window = window_round(player, area, scale);
  const float presence = 1 - static_cast<float>(faded_ticks_) / kMinimapFadeTicks;
  small_.draw(scene, &explored_, window,
              std::lerp(kFadedMinimapOpacity, kMinimapOpacity, presence));
  if (presence > 0.5F) {
    draw_automap_marks(scene, progress_in(scene.state), window, scale * 5);
    scene.art.draw("things/map_player", {}, rect_of(area).centre(), scale * 5);
  }
  const Texture& frame = frames_.get(
      hash_of(0, scale), [&] { return minimap_frame(scene.canvas, area, minimap_rim(scale)); });
  scene.canvas.draw(frame, {rect_of(area).x, rect_of(area).y},
                    {.tint = kWhite.faded(std::lerp(kFadedMinimapOpacity, 1.0F, presence))});
}

void Maps::draw_full_map(const Scene& scene, Point player, PixelRect area, MapLens& lens) {
  const int strip = std::min(round_to_int(scene.hud_px() * 1.1F), area.height / 4);
  const PixelRect sheet{area.x, area.y, area.width, area.height - strip};
  lens.fit(rect_of(explored_.extent().grown(3)), player,
           {rect_of(sheet).width, rect_of(sheet).height}, scene.view.scale());
  const AutomapWindow window = window_round(lens.centre(), sheet, lens.scale());
  large_automap().draw(scene, &explored_, window);
  const float icon_px = std::round(scene.hud_px() * 0.65F);
  draw_gem_marks(scene, explored_, window);
  draw_automap_marks(scene, progress_in(scene.state), window, icon_px);
  {
    const DrawingLimit limit(scene.canvas, sheet);
    scene.glows.draw(window.to_screen(player), icon_px * 1.6F, rgb(0xffe680));
    scene.art.draw("things/map_player", {}, window.to_screen(player), icon_px * 1.2F);
  }
  const PixelRect foot{area.x, sheet.bottom(), area.width, strip};
  scene.canvas.fill(foot, kUnchartedColour);
  draw_legend(scene, kMapLegend, foot);
}

}  // namespace hollowrun::render
