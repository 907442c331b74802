#include <optional>

#include "hollowrun/sim/queries.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

constexpr float kCueRiseTiles = 1.75F;  // From the middle of a tile: clear of the player's head.

std::optional<Point> place_at_hand(const Scene& scene) {
  if (const auto work = sim::contraption_at_hand(scene.state, scene.world, scene.player))
    return middle_of(scene.world.layout().contraptions()[*work].at());
  if (const auto thing = sim::thing_at_hand(scene.state, scene.world, scene.player))
    return middle_of(tile_of_feet(scene.state.things[*thing].at));
  return std::nullopt;
}

void draw_reticle(const Scene& scene) {
  const sim::Player& player = scene.player;
  const auto aim = sim::aim_of(scene.state, scene.world, player, player.body.facing);
  if (!aim) return;
  const Point target = middle_of(scene.world.layout().contraptions()[aim->contraption].at());
  if (player.held.upright() >= 0)
    return scene.put("effects/reticle", {}, target, kWhite.faded(0.5F), 1.15F);
  scene.put("effects/reticle", scene.looping("effects/reticle", "lock"), target, rgb(0xffe94a),
            1.15F);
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
