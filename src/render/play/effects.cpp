#include "play/effects.hpp"

#include "play/reactions.hpp"
#include "play/things.hpp"
#include "play/wakes.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

constexpr float kPainSeconds = 0.3F;
constexpr int kPainBands = 5;

Colour key_colour_in(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::took_key || event.kind == EventKind::dropped_key ||
      event.kind == EventKind::key_returned) {
    return scene.key_colour(event.amount);
  }
  if (event.kind != EventKind::opened_door) return kWhite;
  return scene.key_colour(scene.level().doors.at(event.amount).colour);
}

Reaction reaction_in(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::thing_landed)
    return landing_of(scene.level().things.at(event.amount).kind);
  return reaction_to(event, key_colour_in(scene, event),
                     scene.world.layout().square(tile_of_feet(event.at)).wet);
}

/// Events are told at a body's feet; this is how far above them, in tiles, they are seen.
float height_of(const Scene& scene, const sim::Event& event) {
  const int height = event.who.is_enemy() ? scene.world.kind_of(event.who.index).touch_height
                                          : scene.world.player_tuning().height;
  switch (event.kind) {
    case EventKind::stomped: return in_tiles({0, height}).y;
    case EventKind::plunged: return in_tiles(event.at).y - tile_of_feet(event.at).y - 0.15F;
    case EventKind::hurt:
    case EventKind::died:
    case EventKind::revived:
    case EventKind::won:
    case EventKind::hid:
    case EventKind::stunned:
    case EventKind::crashed:
    case EventKind::wounded:
    case EventKind::burrowed:
    case EventKind::finished: return in_tiles({0, height / 2}).y;
    default: return 0;
  }
}

/// A sneaking step, or a jump from a rope.
bool raises_no_dust(const sim::State& state, const sim::Event& event) {
  if (event.kind == EventKind::jumped) return state.actor(event.who).body.rope.rest_ticks > 0;
  return event.kind == EventKind::footstep && event.who.is_player() &&
         state.players[event.who.index].sneaking;
}

}  // namespace

void Effects::observe(const Scene& scene, const sim::Events& events, Rect nearby, Camera& camera) {
  particles_.advance(scene.world.layout());
  throw_debris_of_works(scene, events, nearby, particles_, camera);
  watch_traps(scene, nearby);
  leave_wakes(scene, nearby, particles_);

  for (const sim::Event& event : events) {
    if (!nearby.contains(in_tiles(event.at))) continue;
    if (raises_no_dust(scene.state, event)) continue;
    const Reaction reaction = reaction_in(scene, event);
    const float facing = event.who == ActorId{} ? 1 : scene.state.actor(event.who).body.facing;
    const Point at = in_tiles(event.at) +
                     Point{reaction.offset.x * facing, reaction.offset.y - height_of(scene, event)};
    for (Spray spray : reaction.sprays) {
      spray.drift.x *= facing;
      particles_.emit(spray, at);
    }
    camera.jolt(reaction.jolt);
  }
}

void Effects::watch_traps(const Scene& scene, Rect nearby) {
  for (const level::Trap& trap : scene.level().traps) {
    if (!nearby.contains(in_tiles(centre_of(trap.at)))) continue;
    throw_debris(scene, trap, particles_);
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
