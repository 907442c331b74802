#include <optional>

#include "hollowrun/sense/senses.hpp"
#include "hollowrun/sim/offers.hpp"
#include "hollowrun/sim/queries.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

constexpr float kCueRiseTiles = 1.75F;  // From the middle of a tile: clear of the player's head.
constexpr float kBlastCueTiles = 0.16F;
constexpr Colour kAimColour = rgb(0xffe94a);

std::optional<Point> place_at_hand(const Scene& scene) {
  if (const auto work = sim::contraption_at_hand(scene.state, scene.world, scene.player))
    return middle_of(scene.world.layout().contraptions()[*work].at());
  if (const auto thing = sim::thing_at_hand(scene.state, scene.world, scene.player))
    return middle_of(tile_of_feet(scene.state.things[*thing].at));
  if (const auto index = sim::offer_at_hand(scene.state, scene.world, scene.player)) {
    const level::Item& offer = scene.level().items[*index];
    if (sim::may_buy(scene.player, offer)) return middle_of(offer.at);
  }
  return std::nullopt;
}

/// Round the pod that this would set off, by falling on it or by its ember.
void draw_blast_under(const Scene& scene, TilePos target) {
  for (const level::Contraption& pod : scene.world.layout().contraptions()) {
    const TilePos gap = pod.at() - target;
    if (pod.kind == level::ContraptionKind::pod && gap.x == 0 && gap.y >= 0 &&
        sense::clear_line(centre_of(target), centre_of(pod.at()),
                          sim::terrain_of(scene.state, scene.world))) {
      scene.ring(middle_of(pod.at()), in_tiles({level::kBlastRadius, 0}).x, kBlastCueTiles,
                 kAimColour.faded(0.75F));
    }
  }
}

void draw_reticle(const Scene& scene) {
  const sim::Player& player = scene.player;
  const auto aim = sim::aim_of(scene.state, scene.world, player, player.body.facing);
  if (!aim) return;
  const TilePos at = scene.world.layout().contraptions()[aim->contraption].at();
  draw_blast_under(scene, at);
  const Point target = middle_of(at);
  if (player.held.upright() >= 0)
    return scene.put("effects/reticle", {}, target, kWhite.faded(0.5F), 1.15F);
  scene.put("effects/reticle", scene.looping("effects/reticle", "lock"), target, kAimColour, 1.15F);
}

}  // namespace

void draw_cues(const Scene& scene) {
  if (scene.state.outcome != sim::Outcome::playing || !scene.player.is_up()) return;
  draw_reticle(scene);
  if (const std::optional<Point> place = place_at_hand(scene))
    scene.put("effects/cue", scene.looping("effects/cue", "idle"),
              *place - Point{0, kCueRiseTiles});
}

}  // namespace hollowrun::render
