#include <algorithm>
#include <array>

#include "halls/drawings.hpp"
#include "halls/hall_yard.hpp"

namespace hollowrun::gen {
namespace {

using enum level::ContraptionKind;
using level::ThingKind;
using level::Tile;

constexpr int kPodPitchTiles = 3;  // Each is in the blast of the last.

void leave_pebbles(HallYard& yard) {
  yard.leave(level::ItemKind::pebbles, yard.on_ground(kPouchAlong));
}

void leave_at_hand(HallYard& yard, ThingKind kind) {
  yard.leave(kind, yard.on_ground(kAtHandAlong));
}

/// For a pebble from the lookout.
void hang_target(HallYard& yard, level::ContraptionKind kind, int along) {
  yard.hang(kind, along, kHangHeight);
  leave_pebbles(yard);
}

/// A cracked wall across the back of the hall, with a heart behind it.
void wall_up_niche(HallYard& yard) {
  constexpr int kNicheColumns = 2;
  const int wall = yard.length() - kNicheColumns - 1;
  if (wall <= yard.back() + 1 || !yard.site.is_roofed() || !yard.order.allows(cracked_wall)) return;
  for (int along = wall; along < yard.length(); ++along) yard.lower_roof(along, kDoorTiles);
  yard.lower_roof(wall - 1, kDoorTiles + 2);
  for (int height = 0; height < kDoorTiles; ++height) yard.put(wall, height, Tile::solid_cracked);
  yard.leave(level::ItemKind::heart, yard.on_ground(yard.length() - 1));
  yard.keep_floor(wall, yard.length());
  yard.key = yard.on_ground(wall - 2);
}

/// The guard pauses under a rock.
void build_rockfall(HallYard& yard) { hang_target(yard, rock, yard.near); }

/// The guard pauses on a trapdoor, whose lever is by the lookout.
void build_trapdoor(HallYard& yard) {
  yard.cover_pit(trapdoor, yard.near - 1, yard.near + yard.random.between(2, 3));
  yard.stand(lever, kAtHandAlong);
}

/// The guard walks out on a bridge, whose post is just over the crest.
void build_crossing(HallYard& yard) {
  const int from = yard.approach.foot + 1;
  const int to = std::min(from + yard.random.between(5, 7), yard.far - 1);
  yard.near = from + 3;
  yard.cover_pit(rope_bridge, from, to);
  yard.stand(post, from - 1);
  yard.stand(post, to);
  leave_pebbles(yard);
}

void build_boulder_run(HallYard& yard) {
  yard.stand(boulder, yard.approach.summit);
  yard.near += yard.random.between(0, 2);
  leave_pebbles(yard);
}

/// The lamp's ember falls on a pod, beside where the guard pauses.
void build_ember(HallYard& yard) {
  hang_target(yard, lamp, yard.near);
  yard.stand(pod, yard.near);
  ++yard.near;
}

/// One lamp lights the way in. Put it out, and the guard is all but blind. Whoever comes to light
/// it again stands by a rock, except where the lamp is first met.
void build_blackout(HallYard& yard) {
  yard.darken(yard.approach.summit + 1);
  const TilePos on_chain{yard.near - 1, kHangHeight - 1};
  yard.add(lamp, yard.area_between(on_chain, on_chain));
  yard.keep_air(on_chain.x, on_chain.x + 1);
  leave_pebbles(yard);
  if (yard.site.is_first) return;
  yard.hang(rock, yard.near, kHangHeight, true);
  yard.stand(lever, kAtHandAlong);
}

/// In the dark, a row of pods leads from under the lamp to a cracked wall.
void build_fuse(HallYard& yard) {
  yard.darken(yard.approach.summit + 1);
  hang_target(yard, lamp, yard.near - 1);
  leave_at_hand(yard, ThingKind::torch);
  wall_up_niche(yard);
  for (int along = yard.near - 1; along <= yard.back(); along += kPodPitchTiles)
    yard.stand(pod, along);
}

/// The guard keeps off the trapdoor until the bell over it rings.
void build_dinner_bell(HallYard& yard) {
  hang_target(yard, bell, yard.near);
  yard.cover_pit(trapdoor, yard.near - 2, yard.near + 3);
  yard.stand(lever, kAtHandAlong);
  yard.near += 3;
}

/// The same, under a rock that the lever lets go.
void build_belfry(HallYard& yard) {
  yard.hang(rock, yard.near, kHangHeight, true);
  hang_target(yard, bell, yard.near - 2);
  yard.stand(lever, kAtHandAlong);
}

/// The guard pauses in a gateway. Once the gate is down, the only way is over the top.
void build_gatehouse(HallYard& yard) {
  constexpr int kTop = kDoorTiles + 2;
  const int at = ++yard.near;
  for (int along = at - 1; along <= at + 1; ++along)
    yard.pile_rock(along, kDoorTiles + int{along != at}, kTop);
  for (const int along : {at - 4, at - 3, at + 3, at + 4}) yard.put(along, 2, Tile::platform);
  yard.add(gate, yard.area_between({at, 0}, {at, kDoorTiles - 1}), true);
  for (const int along : {kAtHandAlong, at - 3, at + 3}) yard.stand(lever, along);
  yard.keep_floor(at - 1, at + 2);
  yard.keep_air(at - 4, at + 7);
}

/// Whoever runs over the plate is gone when the rock lands, and whoever is at their heels is not.
void build_deadfall(HallYard& yard) {
  yard.hang(rock, yard.near, kHangHeight, true);
  yard.stand(plate, yard.near++);
  leave_pebbles(yard);
}

/// Bait keeps the guard on the bridge, and a snare may hold it there.
void build_larder(HallYard& yard) {
  build_crossing(yard);
  leave_at_hand(yard, ThingKind::bait);
  yard.leave(ThingKind::snare, yard.on_ground(yard.approach.summit));
}

/// A sentry faces the way in, with a bell to ring. Smoke gets past it.
void build_watchpost(HallYard& yard) {
  hang_target(yard, rock, yard.near);
  yard.hang(bell, yard.near + 4, kHangHeight + 1);
  leave_at_hand(yard, ThingKind::puffball);
}

/// The bell brings the guard, whose charge breaks the wall, which frees the boulder that is
/// shut in under the crest. So does the lever.
void build_stampede(HallYard& yard) {
  const int wall = yard.approach.foot + 2;
  for (int along = yard.approach.foot; along <= wall; ++along)
    yard.pile_rock(along, 2, yard.approach.crest);
  yard.stand(boulder, wall - 1, true);
  yard.stand(lever, kAtHandAlong);
  for (const int height : {0, 1}) yard.put(wall, height, Tile::solid_cracked);
  yard.keep_floor(wall - 2, wall + 1);
  hang_target(yard, bell, wall + 1);
  yard.near = wall + 4;
}

/// The rock falls on a pod, and that sets off the next. A pot stuns whatever is left.
void build_powder_keg(HallYard& yard) {
  hang_target(yard, rock, yard.near - 1);
  yard.stand(pod, yard.near - 1);
  yard.stand(pod, yard.near - 1 + kPodPitchTiles);
  yard.near += 1 + kPodPitchTiles;
  leave_at_hand(yard, ThingKind::pot);
}

/// The boulder goes through the guard and the wall behind it.
void build_skittles(HallYard& yard) {
  build_boulder_run(yard);
  wall_up_niche(yard);
  leave_at_hand(yard, yard.random.percent(50) ? ThingKind::pot : ThingKind::snare);
}

/// A trapdoor at the foot of a chimney, and smoke for whoever would rather climb down.
void build_oubliette(HallYard& yard) {
  build_trapdoor(yard);
  yard.leave(ThingKind::puffball, yard.on_ground(yard.approach.foot - 4));
}

/// A switch on the crag puts out a walkway over the guard's head, all the way to the key.
void build_catwalk(HallYard& yard) {
  build_trapdoor(yard);
  yard.circuit = "catwalk";
  const int from = yard.approach.foot;
  yard.add(drawbridge, yard.area_between({from, 2}, {yard.back() - 1, 2}), true);
  yard.stand(toggle, yard.approach.summit);
  yard.keep_air(from, yard.back());
}

bool patrols(const ai::Kind& guard) { return guard.roaming == ai::Roaming::hunts; }
bool watches(const ai::Kind& guard) { return guard.roaming == ai::Roaming::stays; }
bool is_greedy(const ai::Kind& guard) { return patrols(guard) && guard.takes_bait; }
bool crawls_for_bait(const ai::Kind& guard) {
  return guard.takes_bait && keeping_up_with(level::kAllMoves, guard).tuning.moves.slide;
}
bool charges(const ai::Kind& guard) { return patrols(guard) && guard.attack.rams; }

// From a terrace's lookout, whatever hangs is off the top of the screen.
constexpr std::array kAnyOpenWay{&kOverMound, &kOverScarp,    &kDownHollow,
                                 &kDownSlope, &kDownShoulder, &kDownCrag};
constexpr std::array kAnyWayToPit{&kUpTerrace, &kOverScarp,    &kDownHollow,
                                  &kDownSlope, &kDownShoulder, &kDownCrag};
constexpr std::array kWaysToBridge{&kOverMound, &kOverScarp, &kUpTerrace, &kDownHollow};
constexpr std::array kHillsides{&kDownHollow, &kDownSlope, &kOverMound};
constexpr std::array kShortWays{&kOverMound, &kOverScarp, &kDownShoulder, &kDownCrag};
constexpr std::array kCrags{&kOverScarp, &kDownShoulder, &kDownCrag};
constexpr std::array kScarpOnly{&kOverScarp};
constexpr std::array kChimneyOnly{&kDownChimney};

constexpr bool kRoofed = true;
constexpr bool kAnywhere = false;
using enum Intricacy;

constexpr EncounterDesign drawn(std::string_view name, level::ContraptionKind weapon,
                                level::ContraptionKind newest, Intricacy intricacy, int weight,
                                const HallDrawing& drawing,
                                bool (*suits)(const ai::Kind&) = patrols) {
  return {name, weapon, newest, intricacy, weight, 0, kRoofed, {}, suits, nullptr, &drawing};
}

constexpr auto kEncounterDesigns = std::to_array<EncounterDesign>({
    {"rockfall", rock, rock, simple, 2, 18, kRoofed, kAnyOpenWay, patrols, build_rockfall},
    {"trapdoor", trapdoor, trapdoor, simple, 2, 20, kAnywhere, kAnyWayToPit, patrols,
     build_trapdoor},
    {"crossing", rope_bridge, rope_bridge, simple, 3, 22, kAnywhere, kWaysToBridge, patrols,
     build_crossing},
    {"boulder_run", boulder, boulder, simple, 3, 18, kAnywhere, kHillsides, patrols,
     build_boulder_run},
    {"ember", pod, pod, simple, 2, 20, kRoofed, kAnyOpenWay, patrols, build_ember},
    {"blackout", rock, lamp, twist, 5, 20, kRoofed, kAnyOpenWay, patrols, build_blackout},
    {"deadfall", rock, trapdoor, twist, 3, 20, kRoofed, kHillsides, patrols, build_deadfall},
    {"watchpost", rock, bell, twist, 16, 20, kRoofed, kAnyOpenWay, watches, build_watchpost},
    {"oubliette", trapdoor, trapdoor, twist, 4, 22, kRoofed, kChimneyOnly, patrols,
     build_oubliette},
    {"dinner_bell", trapdoor, bell, twist, 4, 25, kRoofed, kShortWays, patrols, build_dinner_bell},
    {"gatehouse", gate, gate, twist, 6, 25, kAnywhere, kShortWays, patrols, build_gatehouse},
    {"larder", rope_bridge, rope_bridge, twist, 8, 22, kAnywhere, kWaysToBridge, is_greedy,
     build_larder},
    {"skittles", boulder, cracked_wall, twist, 8, 28, kRoofed, kHillsides, patrols, build_skittles},
    {"powder_keg", pod, pod, twist, 5, 25, kRoofed, kShortWays, patrols, build_powder_keg},
    {"catwalk", trapdoor, drawbridge, twist, 3, 22, kAnywhere, kCrags, patrols, build_catwalk},
    {"belfry", rock, bell, chain, 4, 22, kRoofed, kShortWays, patrols, build_belfry},
    {"fuse", pod, cracked_wall, chain, 7, 28, kRoofed, kAnyOpenWay, patrols, build_fuse},
    {"stampede", boulder, cracked_wall, chain, 24, 25, kRoofed, kScarpOnly, charges,
     build_stampede},
    drawn("undercroft", rock, trapdoor, simple, 2, kUndercroft),
    drawn("well", rock, rock, simple, 2, kWell),
    drawn("quarry", boulder, boulder, simple, 2, kQuarry),
    drawn("gauntlet", trapdoor, trapdoor, twist, 5, kGauntlet),
    drawn("moat", gate, gate, twist, 4, kMoat),
    drawn("loft", trapdoor, trapdoor, twist, 5, kLoft),
    drawn("tower", rope_bridge, rope_bridge, twist, 5, kTower),
    drawn("warren", pod, pod, twist, 5, kWarren, crawls_for_bait),
});

}  // namespace

std::span<const EncounterDesign> encounter_designs() { return kEncounterDesigns; }

}  // namespace hollowrun::gen
