#include "works/works.hpp"

#include <algorithm>
#include <vector>

#include "play/sprays.hpp"
#include "works/work_sight.hpp"

namespace hollowrun::render {
namespace {

constexpr int kWorkReachTiles = 3;  // Beyond its area, that anything but a rock's mark is drawn.
constexpr int kRollingDustTicks = 3;
constexpr float kRollingJolt = 0.35F;

bool shows_work(const Scene& scene, const level::Contraption& contraption,
                const sim::Working& working) {
  TileRect reach = contraption.area.grown(kWorkReachTiles);
  // Leaves hang below it, and a rock marks the ground.
  reach.height += std::max(contraption.area.width / 2, kViewHeightTiles);
  return scene.shows(reach) || (working.phase == sim::Working::Phase::moving &&
                                scene.shows(in_tiles(working.feet), kWorkReachTiles));
}

}  // namespace

void draw_works(const Scene& scene) {
  const std::vector<level::Contraption>& all = scene.world.layout().contraptions();
  for (int index = 0; index < std::ssize(all); ++index) {
    const WorkLook& look = look_of(all[index].kind);
    if (look.draw != nullptr && shows_work(scene, all[index], scene.state.workings[index]))
      look.draw(WorkSight(scene, index));
  }
}

void throw_debris_of_works(const Scene& scene, const sim::Events& events, Rect nearby,
                           Particles& particles, Camera& camera) {
  for (const sim::Event& event : events) {
    if (event.kind != EventKind::sprang) continue;
    const level::Contraption& contraption = scene.world.layout().contraptions().at(event.amount);
    const Reaction& reaction = look_of(contraption.kind).sprang;
    for_each_tile(contraption.area, [&](TilePos tile) {
      if (!nearby.contains(middle_of(tile))) return;
      for (const Spray& spray : reaction.sprays)
        particles.emit(spray, middle_of(tile) + reaction.offset);
      camera.jolt(reaction.jolt);
    });
  }
  for (const int index : scene.state.busy) {
    const sim::Working& working = scene.state.workings[index];
    const bool rolls = working.phase == sim::Working::Phase::moving && working.velocity.x != 0;
    if (!rolls || scene.recent.clock() % kRollingDustTicks != 0 ||
        !nearby.contains(in_tiles(working.feet)))
      continue;
    particles.emit(dust(1, 0.03F, 1.6F), in_tiles(working.feet));
    camera.jolt(kRollingJolt);
  }
}

}  // namespace hollowrun::render
