#include <algorithm>
#include <array>
#include <bit>

#include "evidence.hpp"
#include "hollowrun/nav/audition.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {
namespace {

constexpr int kHopOverExitTiles = 3;
constexpr int kLongestSwerve = tiles(9);  // Of a move, outside the box round its two ends.

std::vector<AreaId> checkpoint_areas(const Quest& quest) {
  std::vector<AreaId> areas;
  const nav::PlaceId start = quest.footing_from(quest.level().start, {.layout = &quest.layout()});
  if (start != nav::kNowhere) areas.push_back(quest.area_of(start));
  for (const TilePos lantern : quest.level().lanterns) {
    const nav::PlaceId place = checkpoint_footing(lantern, 0, quest);
    if (place != nav::kNowhere) areas.push_back(quest.area_of(place));
  }
  return areas;
}

bool passes_near(const nav::Edge& edge, const Box& box, const nav::Places& places) {
  const Vec from = places[edge.from].feet;
  const Vec to = places[edge.to].feet;
  const Box ends{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                 std::max(from.y, to.y)};
  return ends.grown(kLongestSwerve).overlaps(box);
}

/// The graph has no use for a jump along one floor, so these are tried here.
std::optional<nav::Edge> hop_over_exit(nav::PlaceId from, nav::PlaceId to, const Quest& quest) {
  const nav::Places& places = quest.graph().places();
  const int aim_x = places[to].feet.x;
  const std::int8_t direction = aim_x < places[from].feet.x ? -1 : 1;
  const nav::Attempt attempt{.from = from,
                             .move = {.launch = nav::Move::Launch::jump,
                                      .direction = direction,
                                      .jump_ticks = nav::Move::kFullJumpTicks,
                                      .aim_x = aim_x}};
  return nav::Audition(attempt, places, quest.graph().tuning(), quest.layout()).edge();
}

}  // namespace

Roaming roam(const Quest& quest, nav::PlaceId start, level::KeySet first_keys) {
  const std::vector<AreaId> checkpoints = checkpoint_areas(quest);
  Roaming roaming{AreaSet(quest.areas().size()), std::vector<level::KeySet>(quest.areas().size())};
  std::array<AreaSet, kKeySets> holding;  // Empty if those keys are never held.
  holding.at(first_keys).resize(quest.areas().size());
  holding.at(first_keys)[quest.area_of(start)] = 1;
  // Taking a key only ever leads to a higher number, so one pass in order is enough.
  for (int held = 0; held < kKeySets; ++held) {
    AreaSet& areas = holding.at(held);
    if (areas.empty()) continue;
    const auto keys = static_cast<level::KeySet>(held);
    const nav::Permit permit{doors_opened_by(quest.level(), keys)};
    spread(areas, quest.areas().crossings(), permit);
    for (std::size_t area = 0; area < areas.size(); ++area) {
      if (areas[area] == 0) continue;
      roaming.areas[area] = 1;
      roaming.keys_in[area] = keys;
    }
    roaming.keys |= keys;
    for (const Errand& errand : quest.errands()) {
      const bool wanted = (errand.key & keys) == 0;
      if (!wanted || areas[quest.area_of(errand.edge.from)] == 0 || !permit.allows(errand.edge)) {
        continue;
      }
      roaming.reaches_exit |= errand.key == 0 && quest.level().is_goal_met(keys);
      if (errand.key == 0) continue;
      AreaSet& richer = holding.at(keys | errand.key);
      richer.resize(quest.areas().size());
      richer[quest.area_of(errand.edge.to)] = 1;
      // Dying carries the new key back to a checkpoint.
      for (const AreaId checkpoint : checkpoints) richer[checkpoint] |= areas[checkpoint];
    }
  }
  return roaming;
}

std::vector<physics::Body> play_out(const nav::Edge& leap, const Quest& quest) {
  nav::Stage stage{quest.graph().places(),
                   quest.graph().tuning(),
                   {.layout = &quest.layout(),
                    .tick = std::countr_zero(leap.window) * nav::kSlotTicks,
                    .open_doors = leap.needs_shut == 0 ? level::kEveryDoor : 0}};
  physics::Body body = body_at(leap.from, stage);
  std::vector<physics::Body> bodies(rehearse(body, leap.move, stage).ticks);
  nav::Pilot pilot(leap.move);
  for (physics::Body& after : bodies) {
    const physics::Buttons buttons = pilot.steer(body, stage.tuning, stage.terrain);
    ++stage.terrain.tick;
    step(body, buttons, stage.tuning, stage.terrain);
    after = body;
  }
  return bodies;
}

bool meets_exit(const nav::Edge& edge, const Quest& quest, const Box& prize) {
  const nav::Places& places = quest.graph().places();
  const physics::Tuning& tuning = quest.graph().tuning();
  const Box exit = box_of(quest.level().exit);
  if (edge.is_plain()) return box_at(places[edge.to].feet, tuning).overlaps(exit);
  if (!passes_near(edge, exit, places)) return false;
  for (const physics::Body& body : play_out(edge, quest)) {
    const Box box = body_box(body, tuning);
    if (box.overlaps(prize)) return false;
    if (box.overlaps(exit)) return true;
  }
  return false;
}

std::vector<std::uint8_t> places_before_exit(const Quest& quest, nav::PlaceId start,
                                             const Roaming& roaming) {
  const nav::MoveGraph& graph = quest.graph();
  const level::DoorSet doors = doors_opened_by(quest.level(), roaming.keys);
  std::vector<std::uint8_t> reached(graph.places().size());
  std::vector<nav::PlaceId> pending;
  const auto take = [&](const nav::Edge& edge) {
    const bool open = (edge.needs_open & ~doors) == 0 && roaming.areas[quest.area_of(edge.to)] != 0;
    if (reached[edge.to] != 0 || !open || meets_exit(edge, quest)) return;
    reached[edge.to] = 1;
    pending.push_back(edge.to);
  };
  const TileRect by_exit = quest.level().exit.grown(kHopOverExitTiles);
  std::vector<nav::PlaceId> beside_exit;
  const auto hop = [&](nav::PlaceId from) {
    for_each_tile(by_exit, [&](TilePos at) {
      const nav::PlaceId to = graph.places().in_tile(at);
      if (to == nav::kNowhere || reached[to] != 0 || meets_exit({.to = to}, quest)) return;
      if (const std::optional<nav::Edge> edge = hop_over_exit(from, to, quest)) take(*edge);
    });
  };

  take({.from = start, .to = start});
  // Hops cost far more than the graph's own edges, so they wait until those have run out.
  while (!pending.empty() || !beside_exit.empty()) {
    const bool hops = pending.empty();
    std::vector<nav::PlaceId>& queue = hops ? beside_exit : pending;
    const nav::PlaceId place = queue.back();
    queue.pop_back();
    if (hops) {
      hop(place);
      continue;
    }
    if (by_exit.contains(graph.places()[place].tile())) beside_exit.push_back(place);
    graph.for_each_edge_from(place, [&](nav::EdgeId, const nav::Edge& edge) { take(edge); });
  }
  return reached;
}

}  // namespace hollowrun::proof
