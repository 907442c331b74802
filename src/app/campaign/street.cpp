#include "campaign/street.hpp"

#include <array>
#include <cstdlib>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/places.hpp"

namespace hollowrun::app {
namespace {

using campaign::Premises;
using render::Frontage;

constexpr float kBesideDoorTiles = 1.4F;
constexpr float kNoticeTiles = 6;
constexpr float kRompTiles = 3;
constexpr double kRompSeconds = 9;
constexpr float kLitCityNight = 0.85F;  // Of a dark one's.

/// In the order of campaign::Trade.
constexpr std::array<std::string_view, 4> kTradeLooks{"ferrier", "teacher", "mapmaker", "smith"};
constexpr std::array<std::string_view, campaign::kHouseholds> kHouseholdLooks{"farmer", "gardener",
                                                                              "child"};

constexpr std::array<std::string_view, campaign::kHouseholds> kPasserByLooks{"toddler", "fisher",
                                                                             "baker"};

Frontage frontage_of(const campaign::Campaign& campaign, const campaign::Stroll& stroll,
                     const campaign::Lot& lot) {
  const int city = stroll.city();
  if (is_shut(campaign, city, lot)) return Frontage::shut;
  if (lot.premises == Premises::stair)
    return can_enter(campaign, cave_under(campaign, city).value_or(0)) ? Frontage::lit
                                                                       : Frontage::shut;
  if (is_lit(campaign, city)) return Frontage::lit;
  // In a dark city, those who hid take a light from the player as they pass.
  const bool is_public = lot.premises == Premises::gate || lot.premises == Premises::beacon;
  return is_public || !stroll.has_come_to(lot) ? Frontage::dark : Frontage::lit;
}

/// Empty if nobody is there.
std::string_view keeper_of(const campaign::Lot& lot, bool is_shut) {
  if (const auto trade = trade_at(lot.premises)) return is_shut ? "child" : look_of(*trade);
  if (lot.household) return is_shut ? "" : kHouseholdLooks.at(*lot.household);
  switch (lot.premises) {
    case Premises::inn: return "innkeeper";
    case Premises::shop: return "shopkeeper";
    case Premises::beacon: return "elder";
    case Premises::stair: return "digger";
    default: return "";
  }
}

/// Walks to and fro about a place.
render::Extra romping(std::string_view look, float middle_tiles, double seconds) {
  const double rounds = seconds / kRompSeconds;
  const auto share = static_cast<float>(rounds - static_cast<int>(rounds));
  return {.look = look,
          .x_tiles = middle_tiles + kRompTiles * (1 - 4 * std::abs(share - 0.5F)),
          .clip = "walk",
          .facing = share < 0.5F ? 1 : -1,
          .size = look == "toddler" ? kChildSize : render::kMoleSize};
}

}  // namespace

std::string_view look_of(campaign::Trade trade) {
  return kTradeLooks.at(static_cast<std::size_t>(trade));
}

float keepers_x_tiles(const campaign::Lot& lot) {
  return render::middle_of(lot.door).x +
         (lot.premises == Premises::yard ? -0.6F : kBesideDoorTiles);
}

render::CityScene street_scene(const campaign::Campaign& campaign, const campaign::Stroll& stroll,
                               double seconds) {
  const int city = stroll.city();
  const bool lit = is_lit(campaign, city);
  const campaign::Request* request = request_of(campaign, city);
  const bool has_relic = request != nullptr && request->is_thanked;
  render::CityScene scene{
      .seconds = seconds,
      .night =
          (lit ? kLitCityNight : 1) * static_cast<float>(100 - daylight_percent(campaign)) / 100,
      .are_lamps_lit = lit,
      .has_bunting = has_relic || households_home(campaign, city) == campaign::kHouseholds};
  const float player_x = render::in_tiles(stroll.body().feet).x;
  for (const campaign::Lot& lot : stroll.town().lots) {
    scene.frontages.push_back(frontage_of(campaign, stroll, lot));
    const bool shut = is_shut(campaign, city, lot);
    render::Extra keeper{.look = keeper_of(lot, shut), .x_tiles = keepers_x_tiles(lot)};
    if (keeper.look.empty()) continue;
    if (keeper.look == "child") keeper.size = kChildSize;
    keeper.facing = player_x < keeper.x_tiles ? -1 : 1;
    const bool is_near = std::abs(player_x - keeper.x_tiles) < kNoticeTiles;
    if (&lot == stroll.lot_at_hand()) {
      keeper.clip = "talk";
    } else if (shut) {
      keeper.clip = "pine";
    } else if (is_near && (lot.household || trade_at(lot.premises))) {
      keeper.clip = "cheer";
    }
    if (lot.premises == Premises::beacon) {
      if (has_relic) keeper.holds = level::prize_named(request->relic)->figure;
      for (int home = 0; home < households_home(campaign, city); ++home)
        scene.extras.push_back(romping(kPasserByLooks.at(home), keeper.x_tiles - 2 + 3.0F * home,
                                       seconds + 3.1 * home));
    }
    scene.extras.push_back(keeper);
  }
  return scene;
}

}  // namespace hollowrun::app
