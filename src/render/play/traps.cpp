#include <array>
#include <optional>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/sprays.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

using level::TrapPhase;

constexpr Colour kLaneWarning = rgb(0xffe94a);
constexpr Colour kFireGlow = rgb(0xff8a2e);
constexpr float kCrusherPeekTiles = 0.42F;
constexpr float kSawSheathedTiles = 0.25F;
constexpr float kSawRadiusTiles = 0.45F;
constexpr float kGasPuffGapTiles = 0.55F;
constexpr float kStoneGapTiles = 0.5F;
constexpr float kRubbleTilesPerSecond = 14;

/// A trap between two ticks, in tiles.
struct TrapSight {
  const level::Trap& trap;
  Rect lane;
  TrapPhase phase;
  float progress;  // Through the phase.
  Rect harm;

  bool warns() const { return phase == TrapPhase::warning; }
  bool strikes() const { return phase == TrapPhase::striking; }
  Point top() const { return {lane.centre().x, lane.y}; }
  Point bottom() const { return {lane.centre().x, lane.bottom()}; }
  Point end(int side) const { return lane.centre() + Point{lane.width / 2 * side, 0}; }
  Posture warning() const { return warns() ? Posture{"warn", progress} : Posture{}; }
};

TrapSight sight_of(const Scene& scene, const level::Trap& trap) {
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const level::TrapPose now = terrain.pose_of(trap, scene.state.tick);
  const level::TrapPose before = terrain.pose_of(trap, scene.recent.tick_before());
  const Box from = before.phase == now.phase ? before.harm : now.harm;
  const auto between = [&](Vec a, Vec b) { return mix(in_tiles(a), in_tiles(b), scene.blend); };
  const Point corner = between({from.left, from.top}, {now.harm.left, now.harm.top});
  const Point size = between({from.right, from.bottom}, {now.harm.right, now.harm.bottom}) - corner;
  return {trap,
          rect_of(lane_of(trap)),
          now.phase,
          (now.ticks_in + scene.blend) / now.ticks_of,
          {corner.x, corner.y, size.x, size.y}};
}

/// Dots run out along the lane while the trap warns.
void draw_lane_warning(const Scene& scene, const TrapSight& sight, Point from, Point to) {
  if (!sight.warns()) return;
  const Point tip = mix(from, to, std::min(1.0F, sight.progress * 2.5F));
  // Bright on dark, so that it shows against any rock, sky or beam.
  for (const auto& [size, colour] : {std::pair{0.3F, kInk}, {0.2F, kLaneWarning}}) {
    scene.dots(std::array{scene.view.to_screen(from), scene.view.to_screen(tip)},
               scene.view.scale() * 0.45F, scene.view.scale() * size, colour, sight.progress * 3);
  }
}

void draw_dart_trap(const Scene& scene, const TrapSight& sight) {
  const int facing = sight.trap.facing;
  const Point wall = sight.end(-facing);
  draw_lane_warning(scene, sight, wall, sight.end(facing));
  if (sight.strikes()) scene.put("traps/dart", {.facing = facing}, sight.harm.centre());
  Posture head = sight.warning();
  head.facing = facing;
  scene.put("traps/dart_head", head, wall);
}

void draw_gas_trap(const Scene& scene, const TrapSight& sight) {
  draw_lane_warning(scene, sight, sight.bottom(), sight.top());
  if (sight.warns()) {
    scene.put("traps/gas", {}, sight.bottom() - Point{0, 0.4F + sight.progress * 0.25F}, kWhite,
              0.4F);
  }
  const int puffs = sight.strikes() ? floor_to_int(sight.harm.height / kGasPuffGapTiles) : 0;
  for (int puff = puffs - 1; puff >= 0; --puff) {
    const float offset = puff * 0.37F;
    const Point at{sight.harm.centre().x + 0.11F * scene.wave(1.7F, offset),
                   sight.harm.y + 0.42F + puff * kGasPuffGapTiles};
    const float size = puff % 2 == 0 ? 1.15F : 0.85F;
    scene.put("traps/gas", scene.looping("traps/gas", "idle", offset), at, kWhite.faded(0.8F),
              size);
  }
  scene.put("traps/vent", sight.warning(), sight.bottom());
}

void draw_icicle_trap(const Scene& scene, const TrapSight& sight) {
  draw_lane_warning(scene, sight, sight.top(), sight.bottom());
  if (sight.strikes()) scene.put("traps/icicle", {"drop"}, {sight.top().x, sight.harm.y});
  const Posture growing{"grow", sight.strikes() ? 0 : sight.progress};
  scene.put("traps/icicle", sight.warns() ? sight.warning() : growing, sight.top());
}

void draw_fireball_trap(const Scene& scene, const TrapSight& sight) {
  draw_lane_warning(scene, sight, sight.bottom(), sight.top());
  if (sight.phase == TrapPhase::resting) return;
  // It peers out of the lava before it leaps.
  const Point peering =
      sight.bottom() + Point{0.04F * scene.wave(9), 0.55F - sight.progress * 0.5F};
  const Point at = sight.warns() ? peering : Point{sight.top().x, sight.harm.y + 0.35F};
  const bool falls = sight.strikes() && sight.progress > 0.5F;
  scene.glow(at, 1.4F, kFireGlow.faded(0.7F));
  scene.put("traps/fireball", scene.looping("traps/fireball", falls ? "drop" : "idle"), at);
}

void draw_crusher_trap(const Scene& scene, const TrapSight& sight) {
  draw_lane_warning(scene, sight, sight.top(), sight.bottom());
  const float lowered = std::max(kCrusherPeekTiles, sight.strikes() ? sight.harm.height : 0);
  const Point teeth = sight.top() + Point{sight.warns() ? 0.04F * scene.wave(15) : 0, lowered};
  {
    const DrawingLimit lane(scene, lane_of(sight.trap));
    for (int piece = 1; piece < lowered + 0.1F; ++piece) {
      scene.put("traps/crusher", {"shaft"}, teeth - Point{0, piece - 0.1F});
    }
  }
  scene.put("traps/crusher", {sight.phase == TrapPhase::resting ? "idle" : "strike"}, teeth);
}

void draw_rubble_trap(const Scene& scene, const TrapSight& sight) {
  draw_lane_warning(scene, sight, sight.top(), sight.bottom());
  scene.put("traps/rubble", {"heap"}, sight.bottom());
  if (sight.strikes()) {
    const auto fallen =
        static_cast<float>(scene.seconds() * kRubbleTilesPerSecond / kStoneGapTiles);
    const int first = floor_to_int(fallen);
    for (int stone = 0; stone * kStoneGapTiles < sight.lane.height; ++stone) {
      const float y = sight.lane.y + (stone + fallen - first) * kStoneGapTiles;
      if (y < sight.harm.y || y > sight.harm.bottom() - kStoneGapTiles / 2) continue;
      const std::uint64_t luck = hash_of(first - stone, sight.trap.at.x);
      const float aside = static_cast<float>(luck % 5) / 10 - 0.2F;
      scene.put("traps/rubble", {"stone", static_cast<float>(luck / 5 % 4) / 4},
                {sight.top().x + aside, y});
    }
  }
  scene.put("traps/rubble", sight.warning(), sight.top());
}

/// A head in the wall, and one piece for each tile that the water has covered.
void draw_surge_trap(const Scene& scene, const TrapSight& sight) {
  const int facing = sight.trap.facing;
  const Point wall = sight.end(-facing);
  draw_lane_warning(scene, sight, wall, sight.end(facing));
  if (sight.strikes()) {
    const DrawingLimit lane(scene,
                            stretched_to(lane_of(sight.trap), sight.trap.at - TilePos{0, 1}));
    const Point crest{wall.x + sight.harm.width * facing, sight.lane.bottom()};
    for (int piece = floor_to_int(sight.harm.width); piece >= 0; --piece) {
      Posture posture = scene.looping("traps/surge", piece == 0 ? "crest" : "wash");
      posture.facing = facing;
      scene.put("traps/surge", posture, crest - Point{static_cast<float>(piece * facing), 0});
    }
  }
  Posture mouth = sight.warning();
  mouth.facing = facing;
  scene.put("traps/surge", mouth, wall);
}

void draw_saw_trap(const Scene& scene, const TrapSight& sight) {
  const int facing = sight.trap.facing;
  const Point wall = sight.end(-facing);
  draw_lane_warning(scene, sight, wall, sight.end(facing));
  const float floor = sight.lane.bottom();
  Posture blade =
      sight.phase == TrapPhase::resting ? Posture{} : scene.looping("traps/saw", "spin");
  blade.facing = facing;
  {
    // It rests in its housing, where it does no harm.
    const DrawingLimit lane(scene, lane_of(sight.trap));
    const float out = sight.warns() ? std::lerp(-kSawSheathedTiles, kSawRadiusTiles, sight.progress)
                                    : -kSawSheathedTiles;
    scene.put("traps/saw", blade,
              {sight.strikes() ? sight.harm.centre().x : wall.x + out * facing, floor});
  }
  for_each_tile(lane_of(sight.trap),
                [&](TilePos at) { scene.put("traps/saw", {"slot"}, in_tiles(feet_in(at))); });
  scene.put("traps/saw", {"housing", 0, facing}, wall);
}

/// Its `tip` is at the end of what strikes, with a `shaft` for each tile back to its bed.
void draw_plunger(const Scene& scene, const TrapSight& sight, std::string_view figure,
                  float resting_tiles) {
  const bool hangs = design_of(sight.trap.kind).bed == level::TrapBed::ceiling;
  const Point bed = hangs ? sight.top() : sight.bottom();
  const float way = hangs ? 1 : -1;
  draw_lane_warning(scene, sight, bed, hangs ? sight.bottom() : sight.top());
  const float end = hangs ? sight.harm.bottom() - bed.y : bed.y - sight.harm.y;
  const float out = std::max(resting_tiles, sight.strikes() ? end : 0);
  const Point tip = bed + Point{sight.warns() ? 0.04F * scene.wave(15) : 0, out * way};
  if (out > 0) {
    TileRect room = lane_of(sight.trap);
    room = {room.x - 1, room.y - int{!hangs}, room.width + 2, room.height + int{!hangs}};
    const DrawingLimit limit(scene, room);
    for (int piece = 1; piece < out + 0.1F; ++piece)
      scene.put(figure, scene.looping(figure, "shaft"), tip - Point{0, piece * way});
    scene.put(figure,
              sight.phase == TrapPhase::resting ? Posture{"tip"} : scene.looping(figure, "tip"),
              tip);
  }
  scene.put(figure, sight.warning(), bed);
}

void draw_blowhole_trap(const Scene& scene, const TrapSight& sight) {
  draw_plunger(scene, sight, "traps/blowhole", 0);
}

void draw_drill_trap(const Scene& scene, const TrapSight& sight) {
  draw_plunger(scene, sight, "traps/drill", 0.7F);
}

void draw_spears_trap(const Scene& scene, const TrapSight& sight) {
  draw_plunger(scene, sight, "traps/spears", sight.warns() ? 0.3F : 0.14F);
}

void draw_censer_trap(const Scene& scene, const TrapSight& sight) {
  if (sight.strikes()) scene.glow(sight.harm.centre(), 1.5F, kFireGlow.faded(0.7F));
  draw_plunger(scene, sight, "traps/censer", 1);
}

struct TrapLook {
  void (*draw)(const Scene& scene, const TrapSight& sight);
  Spray debris;
  bool pounds = false;  // Its strike lands when it meets the floor, and not when it ends.
};

/// In the order of level::TrapKind.
constexpr std::array<TrapLook, level::kTrapKinds> kTrapLooks{{
    {draw_dart_trap, chips(2, kRubble, 0.7F)},
    {draw_gas_trap, {&kPuff, 5, rgb(0xc98cff, 190), {0.03F, 0.13F}, {}, 1.6F}},
    {draw_icicle_trap, chips(6, kSplash, 0.7F)},
    {draw_fireball_trap, drops(6, rgb(0xffa62e))},
    {draw_crusher_trap, dust(6, 0.13F), true},
    {draw_rubble_trap, dust(8, 0.12F, 1.5F), true},
    {draw_surge_trap, drops(4, kSplash)},
    {draw_blowhole_trap, drops(8, kSplash)},
    {draw_saw_trap, sparks(4, kFlame)},
    {draw_drill_trap, chips(7, kRubble, 0.8F), true},
    {draw_spears_trap, dust(3, 0.06F)},
    {draw_censer_trap, sparks(4, kFlame)},
}};

const TrapLook& look_of(const level::Trap& trap) {
  return kTrapLooks.at(static_cast<std::size_t>(trap.kind));
}

/// Where a trap's strike landed between the two ticks, if it did.
std::optional<Vec> impact_of(const level::Trap& trap, int tick_before,
                             const physics::Terrain& terrain) {
  const level::TrapPose before = terrain.pose_of(trap, tick_before);
  const level::TrapPose now = terrain.pose_of(trap, terrain.tick);
  if (before.phase != TrapPhase::striking) return std::nullopt;
  if (!look_of(trap).pounds) {
    return now.phase == before.phase ? std::nullopt : std::optional(before.harm.centre());
  }
  const int floor = box_of(lane_of(trap)).bottom;
  if (before.harm.bottom == floor || now.harm.bottom != floor) return std::nullopt;
  return Vec{now.harm.centre().x, floor};
}

}  // namespace

void draw_traps(const Scene& scene) {
  for (const level::Trap& trap : scene.level().traps) {
    if (scene.shows(lane_of(trap))) look_of(trap).draw(scene, sight_of(scene, trap));
  }
}

void throw_debris(const Scene& scene, const level::Trap& trap, Particles& particles) {
  if (const auto impact =
          impact_of(trap, scene.recent.tick_before(), sim::terrain_of(scene.state, scene.world))) {
    particles.emit(look_of(trap).debris, in_tiles(*impact));
  }
}

}  // namespace hollowrun::render
