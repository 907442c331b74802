#include <algorithm>
#include <string>

#include "hollowrun/render/widgets.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/text/translate.hpp"
#include "hud/hud.hpp"

namespace hollowrun::render {
namespace {

// In HUD tiles.
constexpr Point kTaskCorner{0.5F, 3.15F};
constexpr float kTaskLetters = 0.42F;
constexpr float kTaskWidth = 9;
constexpr Point kGaugeSize{3.6F, 0.3F};
constexpr float kGaugeRim = 0.06F;

constexpr float kNewsSeconds = 3;
constexpr Colour kNewsColour = rgb(0xffe066);
constexpr Colour kTimeInHand = rgb(0x6fd3ff);
constexpr float kShortOfTimeShare = 0.35F;

Message task_in(const Scene& scene) {
  const level::Level& level = scene.level();
  if (keys_won(scene.state, level) != scene.state.keys)
    return level.goal == level::Goal::rescue ? marked("A mole is netted! Go back for it")
                                             : marked("You dropped it! Go back for it");
  if (const auto outlaw = outlaw_of(scene.state, scene.world);
      outlaw && sim::is_wary(scene.state.enemies[*outlaw]))
    return marked("It is wary now. Lure it to the trap, or stomp it");
  const level::GoalDesign& design = design_of(level.goal);
  return level.is_goal_met(scene.state.keys) ? design.last_task : design.task;
}

/// The time that the tide leaves in hand. Gives its lower edge.
float draw_gauge(const Scene& scene, const sim::Tide& tide, Point corner) {
  const float unit = scene.hud_px();
  const float share = static_cast<float>(tide.slack_ticks) / sim::kTideSlackTicks;
  const PixelRect outer{round_to_int(corner.x), round_to_int(corner.y),
                        round_to_int(kGaugeSize.x * unit), round_to_int(kGaugeSize.y * unit)};
  PixelRect bar = outer.grown(-std::max(1, round_to_int(kGaugeRim * unit)));
  scene.canvas.fill(outer, kInk);
  if (tide.slack_ticks == 0 && scene.wave(2) > 0) {
    scene.canvas.fill(outer, kAlarmColour);
    scene.canvas.fill(bar, kInk);
  }
  bar.width = round_to_int(bar.width * share);
  scene.canvas.fill(bar, share < kShortOfTimeShare ? kAlarmColour : kTimeInHand);
  return static_cast<float>(outer.bottom());
}

}  // namespace

Rect draw_task(const Scene& scene) {
  if (scene.level().goal == level::Goal::keys) return {};
  const float unit = scene.hud_px();
  const bool is_news =
      std::min(scene.recent.since(EventKind::exit_unsealed), kNewsSeconds) < kNewsSeconds ||
      keys_won(scene.state, scene.level()) != scene.state.keys;
  const std::string task = tr(task_in(scene));
  const TextStyle style{round_to_int(unit * kTaskLetters), is_news ? kNewsColour : kCream,
                        Align::left, true, round_to_int(kTaskWidth * unit)};
  const Point corner = kTaskCorner * unit;
  const Point size = scene.text.measure(task, style);
  scene.text.draw(task, corner, style);
  float bottom = corner.y + size.y;
  if (scene.state.tide) bottom = draw_gauge(scene, *scene.state.tide, {corner.x, bottom});
  return {0, 0, corner.x + std::max(size.x, kGaugeSize.x * unit), bottom};
}

}  // namespace hollowrun::render
