#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "mind.hpp"

// A low gap has no places, so the graph only crosses it. This goes in after someone who stays
// there.
namespace hollowrun::ai {
namespace {

constexpr int kLongestCrawlTicks = seconds(5);
constexpr int kCrawledUpWithin = tiles(0.5);

bool gets_there(physics::Body body, physics::Buttons buttons, const Mind& mind) {
  physics::Terrain terrain = mind.bearings.terrain;
  for (int tick = 0; tick < kLongestCrawlTicks; ++tick) {
    if (within(body.feet, mind.brain.lead.feet, kCrawledUpWithin)) return true;
    ++terrain.tick;
    const physics::Motion motion = step(body, buttons, mind.kind.tuning, terrain);
    if (body.stance != physics::Stance::grounded || motion.wall_speed > 0 ||
        harm_to(body, mind.kind.tuning, terrain) != physics::Harm::none)
      return false;
  }
  return false;
}

}  // namespace

bool is_quarry_in_low_gap(const Mind& mind) {
  const Lead& lead = mind.brain.lead;
  return mind.kind.tuning.moves.slide && lead.source == Lead::Source::sight &&
         overlaps_rock(box_at(lead.feet, mind.habitat.player_graph.tuning()),
                       mind.bearings.terrain);
}

std::optional<physics::Buttons> crawl_after(const Mind& mind) {
  const Lead& lead = mind.brain.lead;
  if (!mind.kind.pounces() || mind.body.stance != physics::Stance::grounded ||
      !is_quarry_in_low_gap(mind))
    return std::nullopt;
  const physics::Buttons buttons =
      physics::Buttons::toward(sign(lead.feet.x - mind.body.feet.x), 1);
  if (!gets_there(mind.body, buttons, mind)) return std::nullopt;
  mind.brain.follower = {};
  mind.brain.has_plan = false;
  return buttons;
}

}  // namespace hollowrun::ai
