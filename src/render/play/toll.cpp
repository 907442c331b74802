#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr float kTollSeconds = 2.4F;
constexpr int kTollRings = 3;
constexpr float kTollRingGapSeconds = 0.45F;
constexpr float kTollTilesPerSecond = 15;
constexpr Colour kTollDusk = rgb(0x1c0830, 130);
constexpr Colour kTollRing = rgb(0xffb62e);

}  // namespace

void draw_toll(const Scene& scene) {
  const auto toll = scene.recent.latest(EventKind::tolled);
  if (!toll || toll->seconds >= kTollSeconds) return;
  const float share = toll->seconds / kTollSeconds;
  // It comes and goes slowly, so it is no flash.
  scene.canvas.fill({0, 0, scene.view.width, scene.view.height},
                    kTollDusk.faded(4 * share * (1 - share)));
  const Point source = in_tiles(toll->event.at);
  for (int ring = 0; ring < kTollRings; ++ring) {
    const float age = toll->seconds - ring * kTollRingGapSeconds;
    if (age > 0)
      scene.ring(source, age * kTollTilesPerSecond, 0.26F, kTollRing.faded(2 - 2 * share));
  }
  scene.put("effects/omen", {"open", share}, source - Point{0, 3.5F}, kWhite.faded(0.9F));
}

}  // namespace hollowrun::render
