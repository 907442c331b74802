#include <utility>

#include "hollowrun/ai/poise.hpp"
#include "mind.hpp"

namespace hollowrun::ai {
namespace {

constexpr int kChaseOnTicks = seconds(1.3);  // After the last sighting, noise or call.
constexpr int kLookRoundTicks = seconds(0.25);
constexpr int kElbowRoom = tiles(0.7);

constexpr int kTooNearToFlank = tiles(5);
constexpr int kLongestFlankTicks = seconds(9);
constexpr int kPursuersLaneRadius = tiles(3.5);

constexpr int kNearestSling = tiles(5);
constexpr int kFarthestSling = tiles(11);
constexpr int kSlingPostTicks = seconds(3);
constexpr int kMostLobsTried = 10;

bool suits_a_slinger(Vec feet, Vec quarry) {
  return !within(feet, quarry, kNearestSling) && within(feet, quarry, kFarthestSling);
}

/// The nearest place that is out of reach and has a line of fire.
nav::PlaceId sling_post(const Mind& mind, nav::PlaceId here) {
  const Vec quarry = mind.brain.lead.feet;
  const physics::Terrain& terrain = mind.bearings.terrain;
  int lobs_tried = 0;
  bool found = false;
  const nav::PlaceId last = mind.dijkstra_from(here).run(
      costs_under(mind.bearings.permit()), [&](nav::PlaceId place, int ticks) {
        const Vec feet = mind.places()[place].feet;
        if (suits_a_slinger(feet, quarry) && mind.places()[place].footing == nav::Footing::ground) {
          ++lobs_tried;
          found = aim_lob(feet, quarry, mind.habitat, terrain) &&
                  sense::clear_line(feet - Vec{0, kUnitsPerTile}, quarry - Vec{0, kUnitsPerTile},
                                    terrain);
        }
        return found || ticks > kSlingPostTicks || lobs_tried == kMostLobsTried;
      });
  return found ? last : nav::kNowhere;
}

void steer_chase(const Mind& mind) {
  Brain& brain = mind.brain;
  const nav::PlaceId here = mind.here();
  const bool slings = mind.kind.attack.lobs && here != nav::kNowhere;
  const nav::PlaceId post = slings ? sling_post(mind, here) : brain.flank;
  if (post == nav::kNowhere) {
    mind.head_for(brain.lead.feet);
  } else {
    brain.follower.head_for(post);
    brain.has_plan = true;
  }
}

/// It backs out of its quarry, so that the next wind-up can be seen and answered.
physics::Buttons keep_at_arms_length(const Mind& mind, int toward) {
  const nav::PlaceId here = mind.bearings.stage().place_under(mind.body);
  const bool crowds =
      within(mind.body.feet, mind.brain.lead.feet, mind.kind.touch_half_width + kElbowRoom);
  if (!crowds || here == nav::kNowhere || mind.kind.tuning.flies ||
      mind.kind.roaming != Roaming::hunts)
    return mind.face(toward);
  const nav::Floor& floor = mind.places().floor_of(here);
  const int away = toward != 0 ? -toward : -mind.body.facing;
  const nav::PlaceId behind = std::clamp(here + 2 * away, floor.first, floor.last);
  if (behind == here) return mind.face(toward);
  mind.brain.follower.head_for(behind);
  return mind.stroll();
}

bool flank_is_over(const Mind& mind) {
  const Brain& brain = mind.brain;
  return mind.tick >= brain.flank_until_tick ||
         within(mind.body.feet, mind.places()[brain.flank].feet, 2 * kUnitsPerTile) ||
         (mind.percepts.sighting && within(mind.body.feet, brain.lead.feet, kTooNearToFlank));
}

void consider_flanking(const Mind& mind, Vec pursuer) {
  Brain& brain = mind.brain;
  const Vec quarry = brain.lead.feet;
  const int gap = distance(mind.body.feet, quarry);
  const int pursuers_gap = distance(pursuer, quarry);
  if (mind.tick < brain.flank_until_tick || gap <= std::max(pursuers_gap, kTooNearToFlank) ||
      pursuers_gap == 0)
    return;
  const nav::PlaceId here = mind.here();
  const nav::PlaceId goal = mind.places().near(quarry);
  if (here == nav::kNowhere || goal == nav::kNowhere) return;
  // Bar the last stretch by which the pursuer closes in, and see what way is left.
  const Vec toward_pursuer = pursuer - quarry;
  const int lane_offset = kPursuersLaneRadius + kUnitsPerTile;
  const Vec lane = quarry + Vec{toward_pursuer.x * lane_offset / pursuers_gap,
                                toward_pursuer.y * lane_offset / pursuers_gap};
  const nav::MoveGraph& graph = mind.habitat.router.graph();
  const auto cost = [&](const nav::Edge& edge) {
    return within(mind.places()[edge.to].feet, lane, kPursuersLaneRadius)
               ? nav::Dijkstra::kBarred
               : cost_under(mind.bearings.permit(), edge);
  };
  nav::Dijkstra dijkstra = mind.dijkstra_from(here);
  const auto done = [&](nav::PlaceId place, int ticks) {
    return place == goal || ticks > kLongestFlankTicks;
  };
  if (dijkstra.run(cost, done) != goal) {
    brain.flank_until_tick = mind.tick + kLongestFlankTicks / 3;
    return;
  }
  // From halfway round, the plain way to the player is the rest of the loop.
  for (const nav::EdgeId id : dijkstra.route_to(goal)) {
    brain.flank = graph.edge(id).to;
    if (dijkstra.ticks_to(brain.flank) * 2 > dijkstra.ticks_to(goal)) break;
  }
  brain.flank_until_tick = mind.tick + dijkstra.ticks_to(goal);
}

}  // namespace

physics::Buttons chase(const Mind& mind) {
  Brain& brain = mind.brain;
  const int toward = sign(brain.lead.feet.x - mind.body.feet.x);
  if (mind.percepts.landed_blow) brain.linger_ticks = kGloatTicks;
  // On a rope or a vine, waiting would never bring an attack.
  const bool soon_poised =
      is_poised(mind.body, mind.kind) || mind.body.stance == physics::Stance::airborne;
  const bool bides = !mind.percepts.can_attack && soon_poised && !mind.kind.tuning.flies &&
                     has_quarry_at_bay(mind);
  if (brain.linger_ticks > 0 || bides) {
    brain.linger_ticks = std::max(0, brain.linger_ticks - 1);
    brain.has_plan = false;
    return keep_at_arms_length(mind, toward);
  }
  if (mind.lead_age() <= kChaseOnTicks) {
    if (const std::optional<physics::Buttons> crawl = crawl_after(mind)) return *crawl;
  }
  if (brain.flank != nav::kNowhere && flank_is_over(mind)) brain.flank = nav::kNowhere;
  if (brain.pursuer && mind.on_beat(kPlanBeats))
    consider_flanking(mind, *std::exchange(brain.pursuer, std::nullopt));
  if (mind.on_beat()) steer_chase(mind);
  const physics::Buttons buttons = mind.travel();
  const bool there = brain.has_plan && brain.follower.arrived();
  const bool keeps_distance = mind.kind.attack.lobs || mind.kind.roaming == Roaming::stays;
  const int patience = there && !keeps_distance ? kLookRoundTicks : kChaseOnTicks;
  if (mind.lead_age() > patience && brain.flank == nav::kNowhere) mind.enter(Mode::search);
  const bool turns = there && buttons == physics::Buttons{} && toward == -mind.body.facing;
  return turns ? physics::Buttons::toward(toward) : buttons;
}

}  // namespace hollowrun::ai
