#include "works/rigging.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "hollowrun/sim/queries.hpp"
#include "play/sprays.hpp"
#include "works/links.hpp"
#include "works/work_sight.hpp"

namespace hollowrun::render {
namespace {

constexpr int kLongestHangerTiles = 8;
constexpr int kTallestGibbetTiles = 14;
constexpr float kGibbetRiseTiles = 0.6F;
constexpr float kGibbetArmTiles = 1.3F;
constexpr float kBuriedChainTiles = 0.55F;
constexpr float kPullSeconds = 0.6F;

bool bears_weight(level::Tile tile) { return is_rock(tile) || tile == level::Tile::platform; }

/// Where a contraption is at rest. A lift's own area is its whole track.
TileRect seat_of(const physics::Layout& layout, int index) {
  for (int mover = 0; mover < std::ssize(layout.movers()); ++mover) {
    const level::Mover& lift = layout.movers()[mover];
    if (!lift.name.empty() && layout.lift_of(mover) == index)
      return {lift.at.x, lift.at.y, lift.width_tiles, 1};
  }
  return layout.contraptions()[index].area;
}

}  // namespace

Rigging::Rigging(const physics::Layout& layout) {
  const physics::Terrain terrain{&layout};
  const std::vector<level::Contraption>& all = layout.contraptions();
  for (const level::Contraption& each : all) {
    if (look_of(each.kind).hangs && !bears_weight(terrain.tile(each.at() + TilePos{0, 1})))
      hang(each.at(), terrain);
  }
  for (const auto [control, worked] : links_among(all)) {
    const Point foot = in_tiles(feet_in(all[control].at()));
    const Rect seat = rect_of(seat_of(layout, worked));
    const float x = seat.width > 1 ? std::clamp(foot.x, seat.x, seat.right()) : seat.centre().x;
    join(control, foot, {x, seat.y + look_of(all[worked].kind).link_drop_tiles});
  }
}

/// From a ceiling that is near; or else from a gibbet; or else from whatever is above.
void Rigging::hang(TilePos at, const physics::Terrain& terrain) {
  const Point hook = corner_of(at) + Point{0.5F, 0};
  int ceiling = at.y - 1;
  while (!bears_weight(terrain.tile({at.x, ceiling}))) --ceiling;
  if (ceiling < 0 || at.y - ceiling > kLongestHangerTiles + 1) {
    for (const float side : {-1.0F, 1.0F}) {
      const Point top = hook + Point{kGibbetArmTiles * side, -kGibbetRiseTiles};
      const std::optional<Point> ground = ground_below(top, kTallestGibbetTiles, terrain);
      if (!ground) continue;
      timbers_.push_back({"timber", top - Point{0, 0.3F}, *ground});
      timbers_.push_back({"timber", top + Point{0.35F * side, 0}, {hook.x - 0.3F * side, top.y}});
      chains_.push_back({"idle", hook, {hook.x, top.y}});
      pulleys_.push_back({hook.x, top.y});
      return;
    }
  }
  const bool is_plank = terrain.tile({at.x, ceiling}) == level::Tile::platform;
  const Point top{hook.x, ceiling < 0 ? -2.0F : ceiling + (is_plank ? 0.3F : 0.95F)};
  chains_.push_back({"idle", hook, top});
  pulleys_.push_back(top);
}

/// Up a mast and across to something overhead, and otherwise through the ground.
void Rigging::join(int control, Point foot, Point anchor) {
  const bool is_overhead = anchor.y < foot.y - 1.5F;
  const float lane = is_overhead || anchor.y > foot.y ? anchor.y : foot.y + kBuriedChainTiles;
  if (is_overhead) foot.x += std::copysign(0.36F, anchor.x - foot.x);
  const std::array line{foot, Point{foot.x, lane}, Point{anchor.x, lane}, anchor};
  if (is_overhead) timbers_.push_back({"timber", line[0], line[1]});
  for (std::size_t index = 1; index < line.size(); ++index)
    chains_.push_back({"idle", line[index - 1], line[index]});
  pulleys_.insert(pulleys_.end(), {line[1], line[2]});
  pulls_.push_back({control, line});
}

void Rigging::lay(const Scene& scene, const Stretch& stretch, int variant) {
  const Point first{std::min(stretch.from.x, stretch.to.x), std::min(stretch.from.y, stretch.to.y)};
  const float span = length(stretch.to - stretch.from);
  const bool is_upright = stretch.from.x == stretch.to.x;
  const Point along = is_upright ? Point{0, 1} : Point{1, 0};
  const Point across{along.y, along.x};
  const Point corner = scene.view.to_screen(first - across * 0.5F);
  const Point size = (along * span + across) * scene.view.scale();
  const PixelRect shown = overlap_of(
      {0, 0, scene.view.width, scene.view.height},
      {round_to_int(corner.x), round_to_int(corner.y), round_to_int(size.x), round_to_int(size.y)});
  if (shown.width == 0 || shown.height == 0) return;
  const DrawingLimit limit(scene.canvas, shown);
  const Posture posture{
      .clip = stretch.clip, .variant = variant, .lean_degrees = is_upright ? 0 : 90};
  for (int piece = 0; piece < span; ++piece) {
    const Point at = first + along * (piece + 0.5F);
    if (scene.shows(at)) scene.put("works/rigging", posture, at);
  }
}

void Rigging::draw(const Scene& scene) const {
  const int variant = scene.art.variant_named("works/rigging", scene.level().zone);
  for (const Stretch& timber : timbers_) lay(scene, timber, variant);
  for (const Stretch& chain : chains_) lay(scene, chain, variant);
  for (const Point pulley : pulleys_) {
    if (scene.shows(pulley)) scene.put("works/rigging", {"pulley"}, pulley);
  }
}

void Rigging::draw_pulls(const Scene& scene) const {
  if (pulls_.empty()) return;
  const std::optional<int> at_hand =
      sim::contraption_at_hand(scene.state, scene.world, scene.player);
  for (const auto& [control, line] : pulls_) {
    const sim::Working& working = scene.state.workings[control];
    const bool is_pulled = working.phase != sim::Working::Phase::ready &&
                           scene.seconds_since(working.since_tick) < kPullSeconds;
    if (is_pulled || at_hand == control)
      scene.trail(line, is_pulled ? 0.3F : 0.22F, kSparkGold, is_pulled ? 16 : 3);
  }
}

}  // namespace hollowrun::render
