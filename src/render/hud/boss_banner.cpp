#include "hollowrun/render/painter.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"
#include "hud/hud.hpp"

namespace hollowrun::render {
namespace {

constexpr int kBossNearRange = tiles(20);
constexpr int kBossFarRange = tiles(40);
constexpr int kBannerSlideTicks = seconds(0.3);
// In HUD tiles.
constexpr Point kPlateSize{4.8F, 3.05F};
constexpr float kPlateGap = 0.35F;
constexpr float kStageGap = 0.85F;

std::string advice_for(ai::Weakness weakness) {
  switch (weakness) {
    case ai::Weakness::wall: return tr("Lure its charge into a wall");
    case ai::Weakness::pit: return tr("Lure its charge into lava or spikes");
    case ai::Weakness::trap: break;
  }
  return tr("Lure it into a trap");
}

Texture boss_plate(Canvas& canvas, float unit) {
  Image image(round_to_int(kPlateSize.x * unit), round_to_int(kPlateSize.y * unit));
  const Rect outer = rect_of(image.bounds());
  Painter painter(image);
  painter.fill(Path().box(outer, 0.3F * unit), kInk);
  painter.fill(Path().box(outer.grown(-0.05F * unit), 0.25F * unit), kAlarmColour);
  painter.fill(Path().box(outer.grown(-0.1F * unit), 0.2F * unit), kPanelColour);
  return canvas.upload(std::move(image));
}

/// `top` is the middle of the plate's upper edge.
void draw_stages(const Scene& scene, const ai::Kind& kind, int wounds, Point top) {
  const float unit = scene.hud_px();
  const int room_px = round_to_int((kPlateSize.x - 0.5F) * unit);
  const level::Outlaw* outlaw = kind.plates > 0 ? scene.level().outlaw : nullptr;
  scene.text.draw(outlaw != nullptr ? tr(outlaw->title) : text::asset_title("hunter", kind.title),
                  top + Point{0, 0.25F} * unit,
                  {round_to_int(unit * 0.52F), rgb(0xffd9c4), Align::centre, false, room_px});
  const int stages = kind.most_wounds();
  const float gap = std::min(kStageGap, (kPlateSize.x - kStageGap) / stages);
  for (int stage = 0; stage < stages; ++stage) {
    const float across = (stage - (stages - 1) / 2.0F) * gap;
    scene.art.draw("things/shield", {.variant = stage < stages - wounds ? 0 : 1},
                   top + Point{across, 1.35F} * unit, 0.9F * unit);
  }
  if (wounds >= stages || (!kind.is_boss() && outlaw == nullptr)) return;
  const std::string advice =
      kind.is_boss() ? advice_for(kind.weaknesses[wounds]) : tr(outlaw->traits);
  const TextStyle style{round_to_int(unit * 0.38F), kCream, Align::centre, false, room_px, 2};
  scene.text.draw(advice, top + Point{0, 2.35F * unit - scene.text.measure(advice, style).y / 2},
                  style);
}

}  // namespace

void BossBanner::observe(const Scene& scene) {
  const Vec feet = scene.player.body.feet;
  const int range = is_wanted_ ? kBossFarRange : kBossNearRange;
  std::optional<int> boss = boss_near(scene.state, scene.world, feet, range);
  const std::optional<int> outlaw = outlaw_of(scene.state, scene.world);
  if (!boss && outlaw && within(scene.state.enemies[*outlaw].body.feet, feet, range)) boss = outlaw;
  is_wanted_ = boss && !scene.options.is_title_shown;
  if (is_wanted_) boss_ = *boss;
  slid_ticks_ = approach(slid_ticks_, is_wanted_ ? kBannerSlideTicks : 0, 1);
}

Rect BossBanner::draw(const Scene& scene, Rect minimap) {
  if (slid_ticks_ == 0) return {};
  const float unit = scene.hud_px();
  const Texture& plate =
      plates_.get(round_to_int(unit), [&] { return boss_plate(scene.canvas, unit); });
  const Point size = corner_of({plate.width, plate.height});
  const float away = 1 - static_cast<float>(slid_ticks_) / kBannerSlideTicks;
  const Point corner =
      mix(Point{minimap.right() - size.x, 0}, corner_of({scene.view.width, 0}), away * away) +
      Point{0, minimap.bottom() + kPlateGap * unit};
  scene.canvas.draw(plate, corner);
  draw_stages(scene, scene.world.kind_of(boss_), scene.state.enemies[boss_].wounds,
              corner + Point{size.x / 2, 0});
  return {corner.x, corner.y, size.x, size.y};
}

}  // namespace hollowrun::render
