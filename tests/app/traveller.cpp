#include "traveller.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "hollowrun/app/city_screen.hpp"
#include "hollowrun/app/island_screen.hpp"
#include "hollowrun/bots/bot.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/story.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/island/walking.hpp"

namespace hollowrun::app {
namespace {

using campaign::Place;
using input::Action;

constexpr int kLongestWalkTicks = seconds(60);
constexpr int kGemsWorthATrip = 50;
constexpr int kLongestCaveTicks = seconds(30 * 60);

}  // namespace

void Traveller::await(std::string_view screen) {
  while (driver_->screen() == "loading") {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    driver_->run();
  }
  if (!screen.empty() && driver_->screen() != screen) {
    throw std::logic_error(fmt::format("{} showed in place of {}", driver_->screen(), screen));
  }
}

void Traveller::find_island() {
  campaign_ = nullptr;
  if (const auto* island = dynamic_cast<IslandScreen*>(&driver_->game().top())) {
    campaign_ = &island->campaign();
  }
}

void Traveller::start(std::string_view slot) {
  driver_->choose("New island");
  driver_->choose(slot);
  await("island");
  find_island();
  driver_->run();
  driver_->tap(Action::back);
}

void Traveller::watch_story(const std::function<void()>& see) {
  while (episode_due(campaign())) {
    if (driver_->screen() != "story") driver_->run();
    if (see) see();
    driver_->tap(Action::confirm);
  }
}

void Traveller::stroll_to(campaign::Premises premises) {
  const campaign::Stroll& stroll = dynamic_cast<CityScreen&>(driver_->game().top()).stroll();
  const campaign::Lot* lot = lot_of(stroll.town(), premises);
  for (int tick = 0; stroll.lot_at_hand() != lot; ++tick) {
    if (tick == kLongestWalkTicks) throw std::logic_error("the stroll did not end");
    driver_->hold({stroll.body().feet.x < feet_in(lot->door).x ? Action::right : Action::left}, 1);
  }
}

void Traveller::resume() {
  driver_->choose("Continue");
  driver_->tap(Action::confirm);
  await({});
  find_island();
}

void Traveller::walk_to(TilePos target) {
  const Grid<int> steps = island::steps_from(*campaign().island, target);
  for (int tick = 0; tile_of(campaign().feet) != target; ++tick) {
    if (tick == kLongestWalkTicks) throw std::logic_error("the walk did not end");
    const TilePos here = tile_of(campaign().feet);
    const TilePos way = *std::find_if(kFourWays.begin(), kFourWays.end(), [&](TilePos next) {
      return steps[here + next] == steps[here] - 1;
    });
    driver_->hold(input::Actions(physics::Buttons::toward(way.x, way.y)), 1);
  }
}

void Traveller::go_to(Place place) {
  if (standing_of(campaign(), place) < campaign::Standing::visited) {
    return walk_to(entrance_of(campaign(), place));
  }
  driver_->tap(Action::map);
  driver_->choose(name_of(campaign(), place));
}

void Traveller::visit_city() {
  driver_->tap(Action::confirm);
  stroll_to(campaign::Premises::inn);
  driver_->tap(Action::up);
  stroll_to(campaign::Premises::shop);
  driver_->tap(Action::up);
  const std::size_t wares = driver_->menu().page().items.size() - 1;
  for (std::size_t ware = 0; ware < wares; ++ware) {
    const MenuItem item = driver_->menu().page().items[ware];
    if (item.enabled) driver_->choose(item.label);
  }
  driver_->choose("Back");
  driver_->tap(Action::pause);
}

void Traveller::go_to_next_cave() {
  if (campaign().hearts * 2 <= campaign().gear.heart_capacity ||
      campaign().gems >= kGemsWorthATrip) {
    go_to({Place::Kind::city, 0});
    visit_city();
  }
  for (Place goal = goal_of(campaign());; goal = goal_of(campaign())) {
    go_to(goal);
    if (goal.kind == Place::Kind::cave) break;
    visit_city();
  }
}

void Traveller::enter_next_cave() {
  go_to_next_cave();
  go_in();
}

void Traveller::go_in() {
  driver_->tap(Action::confirm);
  await("play");
}

bool Traveller::play(int most_ticks) {
  const PlayScreen& level = driver_->play();
  bots::Bot bot(level.world(), bots::Bot::Style::runner);
  for (int tick = 0; tick < most_ticks && driver_->screen() == "play"; ++tick) {
    driver_->game().tick(
        input::Intent::holding(level.listening() ? bot.play(level.state()) : physics::Buttons{}));
  }
  return driver_->screen() == "results";
}

void Traveller::win_cave() {
  if (play(kLongestCaveTicks)) return;
  const sim::State& state = driver_->play().state();
  const TilePos at = tile_of_feet(state.players.front().body.feet);
  const std::string where =
      fmt::format("stuck at {},{} after {} deaths", at.x, at.y, state.tally.deaths);
  driver_->tap(Action::pause);
  driver_->choose("Leave the cave");
  find_island();
  const int cave = campaign().visits.back().cave;
  const gen::Recipe recipe = recipe_for(campaign(), cave, driver_->game().zones());
  throw std::logic_error(
      fmt::format("{} in {}, {}", where, recipe.zone, formats::share_code(recipe)));
}

void Traveller::clear_cave(const std::function<void(const Facts&)>& read) {
  win_cave();
  if (read) {
    driver_->run(seconds(2));
    read(driver_->menu().page().facts);
  }
  driver_->choose("Back to the island");
  find_island();
  watch_story();
}

}  // namespace hollowrun::app
