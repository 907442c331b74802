#include "ambush.hpp"

#include <algorithm>
#include <array>

#include "hollowrun/sense/senses.hpp"

namespace hollowrun::bots {
namespace {

using level::Contraption;
using level::ContraptionKind;
using level::Force;
using physics::Button;

constexpr int kContraptionWithin = tiles(24);
constexpr int kMostMistimingTicks = 6;
constexpr int kLongestDropTiles = 14;
constexpr int kLongestRollTiles = 16;
constexpr int kLongestAim = tiles(13);
constexpr int kAimedFlightTicks = seconds(0.4);
constexpr int kLongestLurkTicks = seconds(5);
constexpr int kLongestCallTicks = seconds(10);
constexpr int kStandWithinTicks = seconds(3);
constexpr int kLongestApproachTicks = seconds(4.5);
constexpr int kEmberTicks = seconds(0.5);

/// How far something falls from this tile.
int drop_tiles(TilePos from, const sim::World& world) {
  int drop = 0;
  while (drop < kLongestDropTiles &&
         !world.player_router().places().has_one_in(from + TilePos{0, drop}) &&
         !is_rock(world.layout().square(from + TilePos{0, drop + 1}).tile))
    ++drop;
  return drop;
}

Peril under_rock(const Contraption& rock, const sim::World& world) {
  const int drop = drop_tiles(rock.at(), world);
  // It falls 4 tiles in 24 ticks.
  return {box_of(TileRect{rock.area.x, rock.area.y, 1, drop + 2}), square_root(144 * drop)};
}

Peril on_top(const Contraption& floor, const sim::World& /*world*/) {
  Box zone = box_of(floor.area).moved({0, -kUnitsPerTile / 2});
  const int margin = std::min(tiles(0.8), (zone.right - zone.left) / 3);
  zone.left += margin;
  zone.right -= margin;
  return {zone};
}

Peril in_gateway(const Contraption& gate, const sim::World& /*world*/) {
  return {box_of(gate.area).moved({0, kUnitsPerTile / 2})};
}

Peril in_its_path(const Contraption& boulder, const sim::World& /*world*/) {
  const TilePos end =
      boulder.at() + TilePos{boulder.facing * kLongestRollTiles, kLongestRollTiles / 2};
  return {box_of(stretched_to(boulder.area, end)), seconds(0.3)};
}

Peril in_blast(const Contraption& pod, const sim::World& /*world*/) {
  return {box_round(centre_of(pod.at()), level::kBlastRadius * 2 / 3)};
}

struct Weapon {
  ContraptionKind kind;
  Peril (*peril)(const Contraption&, const sim::World&);
};
constexpr auto kWeapons = std::to_array<Weapon>({
    {ContraptionKind::rock, under_rock},
    {ContraptionKind::trapdoor, on_top},
    {ContraptionKind::rope_bridge, on_top},
    {ContraptionKind::gate, in_gateway},
    {ContraptionKind::boulder, in_its_path},
    {ContraptionKind::pod, in_blast},
});

const Contraption& contraption(int index, const Occasion& at) {
  return at.role.world.layout().contraptions()[index];
}

/// It need not be ready, since it soon will be.
std::optional<int> contraption_nearby(const Occasion& at, const std::function<bool(int)>& suits) {
  if (at.lacks(Bot::Lack::contraptions)) return std::nullopt;
  return at.any_of(at.state().workings.size(), [&](int index) {
    return within(centre_of(contraption(index, at).at()), at.feet(), kContraptionWithin) &&
           suits(index);
  });
}

/// How to set something off.
struct Trigger {
  Plan approach;
  Act act;
  int delay_ticks = 0;
};

std::optional<Trigger> by_hand(const Contraption& target, const Occasion& at) {
  const nav::PlaceId place = at.role.places().near(feet_in(target.at()));
  if (place == nav::kNowhere ||
      !within(at.role.places()[place].feet, feet_in(target.at()), tiles(2)))
    return std::nullopt;
  if (!at.is_within(kLongestApproachTicks, place)) return std::nullopt;
  return Trigger{{at.go_to(place)}, tap(Button::up)};
}

std::optional<Trigger> by_tread(const Contraption& target, const Occasion& at) {
  const int side = at.random.either_way();
  const nav::PlaceId beside = at.role.places().in_tile(target.at() + TilePos{2 * side, 0});
  const nav::PlaceId plate = at.role.places().in_tile(target.at());
  if (beside == nav::kNowhere || plate == nav::kNowhere) return std::nullopt;
  Trigger trigger{{at.go_to(beside)}, at.go_to(plate), seconds(0.2)};
  trigger.approach.front().gait = Gait::sneak;
  trigger.act.gait = Gait::run;
  return trigger;
}

std::optional<Trigger> by_throw(const Contraption& target, const Occasion& at) {
  const Vec mark = centre_of(target.at());
  const physics::Terrain terrain = terrain_of(at.state(), at.role.world);
  const int ticks = at.random.between(seconds(0.2), kStandWithinTicks);
  const nav::PlaceId stand = at.place_within(ticks, [&](nav::PlaceId place) {
    const Vec hand = at.role.places()[place].feet - Vec{0, kUnitsPerTile};
    return within(hand, mark, kLongestAim) && magnitude(hand.x - mark.x) > kUnitsPerTile &&
           sense::clear_line(hand, mark, terrain);
  });
  if (stand == nav::kNowhere) return std::nullopt;
  return Trigger{{at.go_to(stand)},
                 toss(mark.x < at.role.places()[stand].feet.x ? -1 : 1, -1),
                 kAimedFlightTicks};
}

std::optional<Trigger> by_torch(const Contraption& target, const Occasion& at) {
  const std::vector<sim::LooseThing>& things = at.state().things;
  const std::optional<int> torch = at.any_of(things.size(), [&](int index) {
    return at.role.world.level().things[index].kind == level::ThingKind::torch &&
           things[index].phase <= sim::LooseThing::Phase::held &&
           within(things[index].at, at.feet(), kContraptionWithin);
  });
  std::optional<Trigger> trigger = torch ? by_throw(target, at) : std::nullopt;
  if (!trigger) return trigger;
  if (at.random.percent(50)) trigger->act = toss(trigger->act.buttons.across(), 0);
  if (things[*torch].phase == sim::LooseThing::Phase::lying) {
    trigger->approach.insert(trigger->approach.begin(),
                             {at.go_to(at.role.places().near(things[*torch].at)), tap(Button::up)});
  }
  return trigger;
}

struct Means {
  Force force;
  std::optional<Trigger> (*trigger)(const Contraption&, const Occasion&);
};
constexpr auto kMeans = std::to_array<Means>({{Force::hand, by_hand},
                                              {Force::tread, by_tread},
                                              {Force::missile, by_throw},
                                              {Force::flame, by_torch}});

std::optional<Trigger> trigger_of(const Contraption& target, const Occasion& at) {
  const level::ContraptionDesign& design = design_of(target.kind);
  const std::optional<int> means = at.any_of(kMeans.size(), [&](int index) {
    return design.yields_to(kMeans[index].force) &&
           (kMeans[index].force != Force::missile || at.can_throw());
  });
  std::optional<Trigger> trigger = means ? kMeans[*means].trigger(target, at) : std::nullopt;
  if (trigger) trigger->delay_ticks += design.warning_ticks;
  return trigger;
}

/// Whether working `first` would set off `second`, by a name that they share or by a chain.
bool sets_off(const Contraption& first, const Contraption& second, const sim::World& world) {
  const level::ContraptionDesign& design = design_of(second.kind);
  if (design_of(first.kind).controls)
    return design.yields_to(Force::control) && !first.name.empty() && first.name == second.name;
  if (first.kind == ContraptionKind::lamp) {
    const TilePos gap = second.at() - first.at();
    return design.yields_to(Force::flame) && magnitude(gap.x) <= 1 && gap.y > 0;
  }
  const std::optional<Peril> peril = peril_of(first, world);
  return peril && design.yields_to(Force::impact) &&
         peril->zone.grown(kUnitsPerTile).overlaps(box_of(second.area));
}

struct Ambush {
  Plan approach;
  Plan strike;  // It begins by lurking.
};

std::optional<Ambush> choose_ambush(const Occasion& at) {
  const sim::World& world = at.role.world;
  const std::optional<int> chosen = contraption_nearby(
      at, [&](int index) { return peril_of(contraption(index, at), world).has_value(); });
  if (!chosen) return std::nullopt;
  const Contraption& weapon = contraption(*chosen, at);
  const std::optional<int> first = contraption_nearby(at, [&](int index) {
    return index == *chosen || sets_off(contraption(index, at), weapon, world);
  });
  if (!first) return std::nullopt;
  const std::optional<Trigger> trigger = trigger_of(contraption(*first, at), at);
  const std::optional<Peril> peril = peril_of(weapon, world);
  if (!trigger || !peril) return std::nullopt;
  int lead_ticks = trigger->delay_ticks + peril->delay_ticks +
                   at.random.between(-kMostMistimingTicks, kMostMistimingTicks);
  if (first != chosen) {
    lead_ticks += design_of(weapon.kind).warning_ticks;
    if (!design_of(contraption(*first, at).kind).controls) lead_ticks += kEmberTicks;
  }
  lead_ticks = std::max(0, lead_ticks);
  const Act lurk{.verb = Act::Verb::lurk,
                 .ticks = kLongestLurkTicks,
                 .gait = Gait::sneak,
                 .zone = peril->zone,
                 .lead_ticks = lead_ticks};
  const Act watch{.verb = Act::Verb::stay, .ticks = at.random.between(1, lead_ticks + kEmberTicks)};
  return Ambush{trigger->approach, {lurk, trigger->act, watch}};
}

/// Whistles where a hunter that comes will have to cross the zone, or stop in it.
void add_whistle(Ambush& ambush, const Occasion& at) {
  Act& lurk = ambush.strike.front();
  lurk.ticks = kLongestCallTicks;
  const nav::PlaceId in_zone =
      at.role.places().near({lurk.zone.centre().x, lurk.zone.bottom - kUnitsPerTile});
  if (in_zone == nav::kNowhere || at.random.percent(50)) {
    ambush.approach.push_back(tap(Button::whistle));
  } else {
    ambush.approach.insert(ambush.approach.end() - 1, {at.go_to(in_zone), tap(Button::whistle)});
  }
}

}  // namespace

std::optional<Peril> peril_of(const Contraption& contraption, const sim::World& world) {
  const auto* const weapon = std::ranges::find(kWeapons, contraption.kind, &Weapon::kind);
  if (weapon == kWeapons.end()) return std::nullopt;
  return weapon->peril(contraption, world);
}

Plan work_something(const Occasion& at) {
  const std::optional<int> target = contraption_nearby(at, [](int) { return true; });
  std::optional<Trigger> trigger = target ? trigger_of(contraption(*target, at), at) : std::nullopt;
  if (!trigger) return {};
  trigger->approach.push_back(trigger->act);
  return trigger->approach;
}

Plan lay_ambush(const Occasion& at) {
  std::optional<Ambush> ambush = choose_ambush(at);
  if (!ambush) return {};
  if (at.may_call() && at.random.percent(60)) add_whistle(*ambush, at);
  return then(ambush->approach, ambush->strike);
}

}  // namespace hollowrun::bots
