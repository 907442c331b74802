#include "ideas.hpp"

#include <algorithm>

#include "ambush.hpp"
#include "hollowrun/sense/senses.hpp"

namespace hollowrun::bots {
namespace {

using physics::Button;
using physics::Buttons;

constexpr int kWidestHop = tiles(7);
constexpr int kThingWithin = tiles(12);
constexpr int kFetchWithin = tiles(9);
constexpr int kLongestFetchTicks = seconds(2);
constexpr int kFetchPercent = 25;
constexpr int kPreyWithin = tiles(40);

int toward_culprit(const Occasion& at) {
  const std::optional<int> culprit = at.culprit();
  if (!culprit) return at.player().body.facing;
  return at.state().enemies[*culprit].body.feet.x < at.feet().x ? -1 : 1;
}

Act jump_at(int aim_x, const Occasion& at) {
  constexpr std::array<std::uint8_t, 5> kHolds{4, 8, 13, nav::Move::kFullJumpTicks,
                                               nav::Move::kFullJumpTicks};
  return {.verb = Act::Verb::leap,
          .move = {.launch = nav::Move::Launch::jump,
                   .direction = static_cast<std::int8_t>(aim_x < at.feet().x ? -1 : 1),
                   .jump_ticks = at.random.pick(kHolds),
                   .aim_x = aim_x}};
}

/// Over it, onto it, or just out of its way.
Plan hop(const Occasion& at) {
  const std::optional<int> culprit = at.culprit();
  if (culprit && at.random.percent(35)) {
    const int aside = at.random.between(-tiles(1.5), tiles(1.5));
    return {jump_at(at.trouble.enemies[*culprit].body.feet.x + aside, at)};
  }
  const int across = at.random.percent(30) ? at.player().body.facing * kWidestHop
                                           : at.random.between(-kWidestHop, kWidestHop);
  return {jump_at(at.feet().x + across, at)};
}

Plan slide(const Occasion& at) {
  if (!at.role.world.level().moves.slide || at.player().body.stance != physics::Stance::grounded)
    return {};
  return {{.verb = Act::Verb::press,
           .ticks = at.random.between(6, 30),
           .gait = Gait::run,
           .buttons = Buttons::toward(at.player().body.facing, 1)}};
}

Plan pause(const Occasion& at) { return {at.wait_a_while()}; }

Plan sidestep(const Occasion& at) {
  const int ticks =
      at.random.between(seconds(0.3), seconds(0.5) + at.temper.longest_wait_ticks / 2);
  const nav::PlaceId place = at.place_within(ticks, [](nav::PlaceId) { return true; });
  if (place == nav::kNowhere) return {};
  if (at.random.percent(50)) return {at.go_to(place)};
  return {at.go_to(place), at.wait_a_while()};
}

Act hurry_on(const Occasion& at) {
  return {.ticks = at.random.between(seconds(0.3), seconds(3)), .gait = Gait::run};
}

Plan pelt(const Occasion& at) {
  if (!at.can_throw()) return {};
  const int aim = at.random.percent(75) ? 0 : at.random.either_way();
  Plan plan{toss(toward_culprit(at), aim)};
  if (at.random.percent(20)) plan.insert(plan.begin(), jump_at(at.feet().x, at));
  if (plan.size() > 1) plan.insert(plan.begin() + 1, {.ticks = at.random.between(2, 20)});
  if (at.temper.sneaks && at.random.percent(70)) plan.push_back(hurry_on(at));
  return plan;
}

Plan change_gait(const Occasion& at) {
  Act act = hurry_on(at);
  if (at.random.percent(30)) act.gait = Gait::sneak;
  if (at.random.percent(50)) return {act};
  return {at.wait_a_while(), act};
}

/// In a bush, under water or in the dark.
nav::PlaceId cover_within(int ticks, const Occasion& at) {
  const physics::Terrain terrain = terrain_of(at.state(), at.role.world);
  return at.place_within(ticks, [&](nav::PlaceId id) {
    const nav::Place place = at.role.places()[id];
    return terrain.tile(place.tile()) == level::Tile::bush ||
           is_under_water(place, *terrain.layout) ||
           (id % 4 == 0 && sense::is_pitch_dark(centre_of(place.tile()), terrain));
  });
}

Plan hide(const Occasion& at) {
  const nav::PlaceId cover = cover_within(seconds(2), at);
  if (cover == nav::kNowhere) return sidestep(at);
  return {at.go_to(cover), at.wait_a_while(), at.wait_a_while()};
}

/// A noise somewhere else.
Plan distract(const Occasion& at) {
  if (!at.can_throw()) return {};
  const int direction = at.random.percent(70) ? toward_culprit(at) : at.random.either_way();
  const Plan noise{toss(direction, at.random.between(-1, 0))};
  return then(noise, at.random.percent(50) ? hide(at) : pause(at));
}

/// A noise here, and then to be somewhere else.
Plan call_away(const Occasion& at) {
  if (!at.may_call()) return {};
  return then({tap(Button::whistle)}, hide(at));
}

Plan use_thing(const Occasion& at) {
  Plan plan;
  if (!thing_held(at.state(), at.player())) {
    const std::vector<sim::LooseThing>& things = at.state().things;
    const std::optional<int> thing = at.any_of(things.size(), [&](int index) {
      return things[index].phase == sim::LooseThing::Phase::lying &&
             within(things[index].at, at.feet(), kThingWithin);
    });
    if (!thing) return {};
    plan = {at.go_to(at.role.places().near(things[*thing].at)), tap(Button::up)};
  }
  plan.push_back({.ticks = at.random.between(1, seconds(0.7))});
  const int aim = at.random.percent(50) ? 0 : at.random.either_way();
  plan.push_back(toss(toward_culprit(at), aim));
  return at.random.percent(60) ? then(plan, pause(at)) : plan;
}

/// Puts out a lamp, rings a bell, drops a gate.
Plan meddle(const Occasion& at) {
  const Plan plan = work_something(at);
  return plan.empty() || at.random.percent(40) ? plan : then(plan, hide(at));
}

/// Lets a reckless hunter come to it, over whatever lies between.
Plan lead_on(const Occasion& at) {
  const physics::Layout& layout = at.role.world.layout();
  const nav::PlaceId place = at.place_within(seconds(2.5), [&](nav::PlaceId id) {
    const physics::Layout::Square square = layout.square(at.role.places()[id].tile());
    return square.near_clockwork || square.near_harm;
  });
  if (place == nav::kNowhere) return {};
  Plan plan{at.go_to(place)};
  if (at.may_call() && at.random.percent(50)) plan.push_back(tap(Button::whistle));
  plan.push_back(at.wait_a_while());
  return plan;
}

constexpr auto kRemedies = std::to_array<Idea>({
    {&Habits::hop, hop, 0, seconds(0.8)},
    {&Habits::slide, slide, 0, seconds(0.5)},
    {&Habits::pause, pause, 0, seconds(1.5)},
    {&Habits::sidestep, sidestep, 0, seconds(1.7)},
    {&Habits::pelt, pelt, 0, seconds(1)},
    {&Habits::change_gait, change_gait, seconds(0.3), seconds(2.5)},
    {&Habits::hide, hide, seconds(0.5), seconds(2.5)},
    {&Habits::distract, distract, seconds(0.5), seconds(2.5)},
    {&Habits::call_away, call_away, seconds(0.7), seconds(2.5)},
    {&Habits::use_thing, use_thing, seconds(0.2), seconds(2.5)},
    {&Habits::meddle, meddle, seconds(0.3), seconds(2.5)},
    {&Habits::ambush, lay_ambush, seconds(0.3), seconds(2)},
    {&Habits::lead_on, lead_on, seconds(0.3), seconds(1.5)},
});

/// Whatever lies about that it has some use for.
std::vector<Vec> pickups_near(const Occasion& at) {
  const sim::State& state = at.state();
  const level::Level& level = at.role.world.level();
  const sim::Player& player = at.player();
  const bool is_hurt = player.hearts < player.gear.heart_capacity;
  const bool needs_pebbles = player.pebbles < player.gear.pouch_capacity;
  std::vector<Vec> pickups;
  const auto add = [&](bool wanted, Vec spot) {
    if (wanted && within(spot, at.feet(), kFetchWithin)) pickups.push_back(spot);
  };
  for (const sim::Stone& stone : state.stones) add(needs_pebbles && stone.resting, stone.at);
  for (std::size_t index = 0; index < level.items.size(); ++index) {
    const bool helps = level.items[index].kind == level::ItemKind::heart ? is_hurt : needs_pebbles;
    add(helps && !level.items[index].is_offer() && !state.items_taken[index],
        centre_of(level.items[index].at));
  }
  for (std::size_t index = 0; index < level.lanterns.size(); ++index)
    add((is_hurt || needs_pebbles) && !state.lanterns_lit[index], centre_of(level.lanterns[index]));
  if (at.temper.prices.gem == 0) return pickups;
  for (const sim::LooseGem& gem : state.loose_gems) add(true, gem.at);
  for (std::size_t index = 0; index < level.gems.size(); ++index)
    add(!state.gems_taken[index], centre_of(level.gems[index]));
  return pickups;
}

}  // namespace

const Idea& pick_remedy(const Habits& habits, Random& random) {
  int total = 0;
  for (const Idea& idea : kRemedies) total += habits.*idea.habit;
  int draw = random.below(total);
  return *std::ranges::find_if(kRemedies,
                               [&](const Idea& idea) { return (draw -= habits.*idea.habit) < 0; });
}

Plan fetch_something(const Occasion& at) {
  if (at.moment.performer.has_plan() || !at.random.percent(kFetchPercent)) return {};
  const std::vector<Vec> pickups = pickups_near(at);
  if (pickups.empty()) return {};
  const Vec pickup = at.random.pick(pickups);
  const nav::PlaceId place = at.role.places().near(pickup);
  if (!at.is_within(kLongestFetchTicks, place)) return {};
  if (at.role.places()[place].feet.y - pickup.y < tiles(1.5)) return {at.go_to(place)};
  // Without foresight, it might try for ever.
  if (at.temper.panics) return {};
  return {at.go_to(place), jump_at(pickup.x, at)};
}

Plan get_unstuck(const Occasion& at) {
  if (!at.temper.is_stuck || at.moment.performer.has_plan()) return {};
  return at.random.percent(70) ? hop(at) : sidestep(at);
}

Plan trap_someone(const Occasion& at) {
  const auto is_near = [&](const sim::Enemy& enemy) {
    return is_prey(enemy, at.role.world) && within(enemy.body.feet, at.feet(), kPreyWithin);
  };
  const std::optional<int> outlaw = outlaw_of(at.state(), at.role.world);
  const bool faces_outlaw = outlaw && is_near(at.state().enemies[*outlaw]);
  if (!faces_outlaw &&
      (at.temper.prices.trapped == 0 || std::ranges::none_of(at.state().enemies, is_near)))
    return {};
  if (at.moment.performer.has_plan() && at.random.percent(85)) return {};
  const Plan plan = at.random.percent(80) ? lay_ambush(at) : Plan{};
  return plan.empty() && at.random.percent(40) ? lead_on(at) : plan;
}

}  // namespace hollowrun::bots
