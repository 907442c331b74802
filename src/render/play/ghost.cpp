#include "play/ghost.hpp"

#include <utility>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/puppet.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kGhostLight = rgb(0x8fe6ff);
constexpr float kGhostOpacity = 0.62F;
// It fades as it nears the player, who must always be the clearer of the two.
constexpr float kOverlappingOpacity = 0.3F;
constexpr float kFadeWithinTiles = 2.5F;

}  // namespace

Ghost::Ghost(const Scene& scene, const replay::Track& track, int lead_ticks)
    : track_(track),
      lead_ticks_(lead_ticks),
      puppet_(scene.art, "player", scene.world.player_tuning()),
      variant_(scene.art.variant_named("player", "ghost")) {
  observe(scene);
}

void Ghost::observe(const Scene& scene) {
  // A beaten ghost runs on to its own finish.
  overtime_ticks_ += int{scene.state.outcome == sim::Outcome::won};
  const int tick = std::max(0, scene.state.tick + lead_ticks_) + std::max(0, overtime_ticks_ - 1);
  replay::pose_player(runner_, track_, tick);
  // While play stands still, so does it.
  if (std::exchange(tick_, tick) == tick) runner_.body.velocity = {};
  const physics::Tuning& tuning = scene.world.player_tuning();
  sim::Outcome outcome = runner_.is_finished() ? sim::Outcome::dead : sim::Outcome::playing;
  const bool is_at_exit = box_at(runner_.body.feet, tuning).overlaps(box_of(scene.level().exit));
  if (tick >= std::ssize(track_) && is_at_exit) outcome = sim::Outcome::won;
  const physics::Terrain terrain = terrain_of(scene.state, scene.world);
  puppet_.follow(
      runner_.body,
      gait_of(runner_, tuning, outcome, {.submerged = is_submerged(runner_.body, tuning, terrain)}),
      terrain);
}

void Ghost::draw(const Scene& scene) const {
  const Point soles = puppet_.soles(scene.blend);
  if (!scene.shows(soles, 2)) return;
  const float apart =
      std::min(1.0F, length(soles - in_tiles(scene.player.body.feet)) / kFadeWithinTiles);
  const float opacity = std::lerp(kOverlappingOpacity, kGhostOpacity, apart);
  Posture posture = puppet_.posture(scene.art);
  posture.variant = variant_;
  scene.glow(puppet_.middle(scene.blend), 1.4F, kGhostLight.faded(opacity * 0.6F));
  scene.put(puppet_.figure(), posture, puppet_.origin(scene.blend), kWhite.faded(opacity));
}

void Ghost::draw_pointer(const Scene& scene, std::span<const Rect> hud) const {
  if (!scene.shows(puppet_.middle(scene.blend), 0.3F))
    draw_pointer_to(scene, puppet_, variant_, kGhostLight, hud);
}

}  // namespace hollowrun::render
