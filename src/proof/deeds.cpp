#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/sim/play.hpp"
#include "hollowrun/sim/queries.hpp"

// Which lasting changes a player can make is found by trying, in the real simulation. So every
// chain counts, such as a pebble at a lamp whose ember bursts a pod beside a cracked wall.
namespace hollowrun::proof {
namespace {

using level::Force;
using physics::Button;
using physics::Buttons;

constexpr int kHandTiles = 1;
constexpr int kThrowTiles = 13;
constexpr int kLongestChainTicks = seconds(15);

/// A way to bring a force to bear.
struct Means {
  Force force = Force::hand;
  bool throws = false;
  std::optional<int> thing;  // That is thrown, if no pebble is.
};

class Tinkerer {
 public:
  Tinkerer(const sim::World& world, const Quest& quest)
      : world_(world), quest_(quest), places_(quest.graph().places()), fresh_(begin(world)) {}

  /// Adds a deed for each area that it can be done from.
  void try_on(int contraption, const Means& means, std::vector<Deed>& deeds) const {
    const level::Contraption& target = world_.layout().contraptions()[contraption];
    const level::ContraptionDesign& design = design_of(target.kind);
    if (!design.yields_to(means.force)) return;
    std::set<AreaId> served;
    for (const nav::PlaceId place : ground_round(target, means.throws ? kThrowTiles : kHandTiles)) {
      if (served.contains(quest_.area_of(place))) continue;
      const std::optional<Changes> made = attempt(contraption, means, place);
      if (!made) continue;
      if (made->empty()) return;
      served.insert(quest_.area_of(place));
      deeds.push_back({.errand = {.edge = {.from = place, .to = place},
                                  .prize = box_of(target.area),
                                  .works = true},
                       .makes = *made,
                       .throws = means.throws,
                       .thing_from = means.thing ? places_.near(fresh_.things[*means.thing].at)
                                                 : nav::kNowhere});
    }
  }

 private:
  /// Nearest first.
  std::vector<nav::PlaceId> ground_round(const level::Contraption& target, int reach_tiles) const {
    TileRect area = TileRect{target.area.x, target.area.y}.grown(reach_tiles);
    ++area.height;  // Hands are above feet.
    std::vector<nav::PlaceId> found;
    for_each_tile(area, [&](TilePos at) {
      const nav::PlaceId place = places_.in_tile(at);
      if (place != nav::kNowhere && places_[place].footing == nav::Footing::ground)
        found.push_back(place);
    });
    std::ranges::stable_sort(found, {}, [&](nav::PlaceId place) {
      return squared_length(places_[place].feet - feet_in(target.at()));
    });
    return found;
  }

  /// What has changed once all is still. Nothing unless it was worked, and they still stand there
  /// unhurt.
  std::optional<Changes> attempt(int contraption, const Means& means, nav::PlaceId place) const {
    sim::State state = fresh_;
    sim::Player& player = state.players.front();
    player.body = nav::body_at(place, {places_, world_.player_tuning(), terrain_of(state, world_)});
    const int way = state.workings[contraption].feet.x < player.body.feet.x ? -1 : 1;
    player.body.facing = static_cast<std::int8_t>(way);
    if (means.thing) state.things[*means.thing] = {sim::LooseThing::Phase::held, 0, player.id};
    if (means.throws && !is_aimed_at(contraption, state)) return std::nullopt;

    Buttons buttons = means.force == Force::tread ? Buttons::toward(way) : Buttons::toward(0, -1);
    buttons = buttons.with(Button::toss, means.throws);
    bool worked = false;
    for (sim::Events events; state.tick < 2 || !is_still(state);) {
      step(state, world_, std::exchange(buttons, {}), events);
      worked |= state.workings[contraption].phase != sim::Working::Phase::ready;
      if (state.outcome != sim::Outcome::playing || state.tally.damage > 0) return std::nullopt;
      if (state.tick == kLongestChainTicks) break;
    }
    if (!worked || places_.under(player.body, state.open_doors) != place) return std::nullopt;
    return lasting(state.changes, world_.layout());
  }

  bool is_aimed_at(int contraption, const sim::State& state) const {
    const sim::Player& player = state.players.front();
    const std::optional<sim::Aim> aim = aim_of(state, world_, player, player.body.facing);
    return aim && aim->contraption == contraption;
  }

  const sim::World& world_;
  const Quest& quest_;
  const nav::Places& places_;
  sim::State fresh_;
};

}  // namespace

bool is_still(const sim::State& state) {
  using Phase = sim::Working::Phase;
  const auto is_under_way = [&](int index) {
    const Phase phase = state.workings[index].phase;
    return phase == Phase::warning || phase == Phase::moving;
  };
  const auto flies = [](const sim::LooseThing& thing) {
    return thing.phase == sim::LooseThing::Phase::flying;
  };
  return std::ranges::none_of(state.busy, is_under_way) &&
         std::ranges::all_of(state.stones, &sim::Stone::resting) &&
         std::ranges::none_of(state.things, flies);
}

std::vector<Deed> find_deeds(const sim::World& world, const Quest& quest,
                             std::optional<TileRect> near) {
  const level::Level& level = world.level();
  const auto is_near = [&](TilePos at) { return !near || near->contains(at); };
  std::vector<Means> every_means{{Force::hand}, {Force::tread}, {Force::missile, true}};
  for (int index = 0; index < std::ssize(level.things); ++index) {
    if (level.things[index].kind == level::ThingKind::torch && is_near(level.things[index].at))
      every_means.push_back({Force::flame, true, index});
  }
  const Tinkerer tinkerer(world, quest);
  std::vector<Deed> deeds;
  for (const Means& means : every_means) {
    for (int index = 0; index < std::ssize(level.contraptions); ++index) {
      if (is_near(level.contraptions[index].at())) tinkerer.try_on(index, means, deeds);
    }
  }
  return deeds;
}

}  // namespace hollowrun::proof
