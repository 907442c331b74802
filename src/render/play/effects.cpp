#include "play/effects.hpp"

#include <numbers>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/reactions.hpp"

namespace hollowrun::render {
namespace {

constexpr float kWidestRippleTiles = 22;
constexpr float kCallRippleTiles = 6;
constexpr int kListenerRange = tiles(20);
constexpr int kLoudNoiseTiles = 12;
constexpr float kRippleDotGapTiles = 0.4F;
constexpr float kPainSeconds = 0.3F;
constexpr int kPainBands = 5;

Colour key_colour_in(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::took_key) return scene.key_colour(event.amount);
  if (event.kind != EventKind::opened_door) return kWhite;
  return scene.key_colour(scene.level().doors.at(event.amount).colour);
}

/// Events are told at a body's feet; this is how far above them, in tiles, they are seen.
float height_of(const Scene& scene, const sim::Event& event) {
  const bool player = event.who == sim::Event::kPlayer;
  const int height =
      player ? physics::kPlayerTuning.height : scene.world.kind_of(event.who).touch_height;
  switch (event.kind) {
    case EventKind::stomped: return in_tiles({0, height}).y;
    case EventKind::hurt:
    case EventKind::died:
    case EventKind::revived:
    case EventKind::won:
    case EventKind::hid:
    case EventKind::stunned:
    case EventKind::crashed:
    case EventKind::wounded:
    case EventKind::finished: return in_tiles({0, height / 2}).y;
    default: return 0;
  }
}

bool has_listener(const Scene& scene, Vec place) {
  for (int index = 0; index < std::ssize(scene.state.enemies); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    if (enemy.action != sim::Action::finished && scene.world.kind_of(index).hearing_percent > 0 &&
        within(enemy.body.feet, place, kListenerRange)) {
      return true;
    }
  }
  return false;
}

/// Where a trap's strike landed between the two ticks, if it did.
std::optional<Vec> impact_of(const level::Trap& trap, int tick_before, int tick) {
  const level::TrapPose before = pose_at(trap, tick_before);
  const level::TrapPose now = pose_at(trap, tick);
  if (before.phase != level::TrapPhase::striking) return std::nullopt;
  if (trap.kind != level::TrapKind::crusher) {
    return now.phase == before.phase ? std::nullopt : std::optional(before.harm.centre());
  }
  const int floor = box_of(lane_of(trap)).bottom;
  if (before.harm.bottom == floor || now.harm.bottom != floor) return std::nullopt;
  return Vec{now.harm.centre().x, floor};
}

}  // namespace

int Effects::observe(const Scene& scene, const sim::Events& events, Rect nearby, Camera& camera) {
  particles_.advance();
  for (Ripple& ripple : ripples_) ++ripple.age_ticks;
  std::erase_if(ripples_, [](const Ripple& one) { return one.age_ticks >= one.life_ticks; });
  watch_traps(scene, nearby);

  int hit_stop_ticks = 0;
  for (const sim::Event& event : events) {
    if (!nearby.contains(in_tiles(event.at))) continue;
    hear(scene, event);
    const bool tiptoes = event.kind == EventKind::footstep && event.who == sim::Event::kPlayer &&
                         scene.state.player.sneaking;
    if (tiptoes) continue;
    const Reaction reaction = reaction_to(event, key_colour_in(scene, event));
    const Point at = in_tiles(event.at) - Point{0, height_of(scene, event)};
    for (const Spray& spray : reaction.sprays) particles_.emit(spray, at);
    camera.jolt(reaction.jolt);
    hit_stop_ticks = std::max(hit_stop_ticks, reaction.hit_stop_ticks);
  }
  return hit_stop_ticks;
}

void Effects::hear(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::called) {
    ripples_.push_back(
        {in_tiles(event.at), kCallRippleTiles, seconds(0.55), scene.mode_colour(ai::Mode::chase)});
  }
  if (event.kind != EventKind::noise) return;
  // Rings round every footstep would only clutter a quiet walk.
  const bool loud = event.amount >= kLoudNoiseTiles;
  if (!loud && !has_listener(scene, event.at)) return;
  const float reach = std::min(kWidestRippleTiles, static_cast<float>(event.amount));
  ripples_.push_back({in_tiles(event.at), reach, seconds(0.3) + round_to_int(reach * 1.6F),
                      kWhite.faded(loud ? 1 : 0.6F)});
}

void Effects::watch_traps(const Scene& scene, Rect nearby) {
  for (const level::Trap& trap : scene.level().traps) {
    if (!nearby.contains(in_tiles(centre_of(trap.at)))) continue;
    if (const auto impact = impact_of(trap, scene.recent.tick_before(), scene.state.tick)) {
      particles_.emit(debris_of(trap.kind), in_tiles(*impact));
    }
  }
}

void Effects::draw_noise(const Scene& scene) const {
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  for (const Ripple& ripple : ripples_) {
    const float left = std::max(0.0F, 1 - (ripple.age_ticks + scene.blend) / ripple.life_ticks);
    const float radius = ripple.reach_tiles * (1 - left * left);
    const Texture& dot = scene.art.texture("effects/dot", {}, scene.view.scale() * 0.7F);
    const Pose fading{.tint = ripple.colour.faded(left * 2)};
    const int dots = round_to_int(ripple.reach_tiles * 4 / kRippleDotGapTiles);
    for (int index = 0; index < dots; ++index) {
      const float angle = 2 * std::numbers::pi_v<float> * index / dots;
      const Point at = ripple.at + Point{std::cos(angle), std::sin(angle)} * radius;
      if (scene.shows(at, 0) && !physics::in_rock(in_units(at), terrain)) {
        scene.canvas.draw(dot, scene.view.to_screen(at), fading);
      }
    }
  }
}

void Effects::draw_pain(const Scene& scene) {
  const float since =
      std::min(scene.recent.since(EventKind::hurt), scene.recent.since(EventKind::fell_in_pit));
  if (!scene.options.flashes || since >= kPainSeconds) return;
  const int band = std::max(1, scene.view.pixels_per_tile / 8);
  for (int ring = 0; ring < kPainBands; ++ring) {
    const Colour colour = rgb(0xff2e3d, 150).faded((1 - since / kPainSeconds) / (1 + ring));
    const PixelRect edge = PixelRect{0, 0, scene.view.width, scene.view.height}.grown(-ring * band);
    const int side = edge.height - 2 * band;
    scene.canvas.fill({edge.x, edge.y, edge.width, band}, colour);
    scene.canvas.fill({edge.x, edge.bottom() - band, edge.width, band}, colour);
    scene.canvas.fill({edge.x, edge.y + band, band, side}, colour);
    scene.canvas.fill({edge.right() - band, edge.y + band, band, side}, colour);
  }
}

}  // namespace hollowrun::render
