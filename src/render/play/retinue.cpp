#include "play/retinue.hpp"

#include "hollowrun/sim/queries.hpp"
#include "play/darkness.hpp"
#include "play/objectives.hpp"

namespace hollowrun::render {
namespace {

constexpr int kOutOfStepTicks = 23;
constexpr float kLeastBrightness = 0.7F;

}  // namespace

void Retinue::observe(const Scene& scene) {
  const physics::Tuning& tuning = scene.world.player_tuning();
  for (const sim::Captive& captive : scene.state.captives) {
    Puppet& puppet = puppets_
                         .try_emplace(captive.colour, scene.art, "goals/captive", tuning,
                                      captive.colour * kOutOfStepTicks)
                         .first->second;
    puppet.follow(captive.body, gait_of(captive, tuning, scene.state.outcome),
                  sim::terrain_of(scene.state, scene.world));
  }
}

void Retinue::draw(const Scene& scene) const {
  for (const sim::Captive& captive : scene.state.captives) {
    const auto found = puppets_.find(captive.colour);
    if (found == puppets_.end() || !scene.shows(found->second.soles(1), 2)) continue;
    const Puppet& puppet = found->second;
    Posture posture = puppet.posture(scene.art);
    posture.variant = kerchief_of(scene, captive.colour);
    scene.put(puppet.figure(), posture, puppet.origin(scene.blend),
              shade_at(scene, puppet.middle(scene.blend), kLeastBrightness));
  }
}

}  // namespace hollowrun::render
