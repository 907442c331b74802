#include <fmt/format.h>

#include <array>
#include <optional>

#include "campaign/expedition.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/shop.hpp"

namespace hollowrun::app {
namespace {

/// In the order of island::Setting.
constexpr std::array<std::string_view, island::kSettingNames.size()> kRumours{
    "A shepherd lost three lambs near {}, in the meadows.",
    "The woodcutters will not go near {}, in the forest.",
    "Lights drift round {} at night, in the swamp.",
    "A trapper heard howling from {}, in the snows.",
    "The ground is too hot to sit on by {}, under the volcano."};
constexpr std::string_view kWardenRumour =
    "The Warden waits in {}. No pebble will stop it, but its own hall might.";
/// As on a map, with the player in the middle.
constexpr std::array<std::array<std::string_view, 3>, 3> kBearings{{
    {"Go north-west.", "Go north.", "Go north-east."},
    {"Go west.", "", "Go east."},
    {"Go south-west.", "Go south.", "Go south-east."},
}};

std::string spoken(const std::optional<campaign::Rumour>& rumour, const island::Map& map) {
  if (!rumour) return "“The hollows are quiet at last.”";
  const island::Cave& cave = map.caves[rumour->cave];
  const std::string_view tale = rumour->cave == campaign::kWardenCave
                                    ? kWardenRumour
                                    : kRumours[static_cast<int>(cave.setting)];
  return fmt::format("“{} {}”", fmt::format(fmt::runtime(tale), cave.name),
                     kBearings[rumour->way.y + 1][rumour->way.x + 1]);
}

class ShopMenu : public IslandMenu {
 public:
  explicit ShopMenu(Expedition& expedition) : IslandMenu(expedition, "shop") {}

  MenuPage page() override {
    MenuPage shop{.title = "Shop",
                  .facts = {{"Your gems", std::to_string(campaign().gems)}},
                  .place = render::MenuPlace::left};
    for (const campaign::Ware& ware : campaign::wares()) shop.items.push_back(item_for(ware));
    shop.items.push_back(back_item(game()));
    return shop;
  }

 private:
  MenuItem item_for(const campaign::Ware& ware) {
    const sim::Gear& gear = campaign().gear;
    const int owned = number_owned(gear, ware);
    const int price = price_of(gear, ware);
    const bool sold_out = is_sold_out(gear, ware);
    const bool counted = ware.count != nullptr && owned > 0;
    return {.label = std::string(ware.name),
            .choose =
                [this, &ware] {
                  buy(campaign(), ware);
                  game().sound().play(audio::Cue::buy);
                  expedition().save();
                },
            .value = sold_out ? "yours" : fmt::format("{} gems", price),
            .help = fmt::format("{}{}", ware.help,
                                counted ? fmt::format(" You have {}.", gear.*ware.count) : ""),
            .enabled = can_buy(campaign(), ware),
            .figure = ware.figure};
  }
};

class CityMenu : public IslandMenu {
 public:
  CityMenu(Expedition& expedition, int city, campaign::Welcome welcome)
      : IslandMenu(expedition, "city"), city_(city), welcome_(welcome) {}

  MenuPage page() override {
    MenuPage city{.title = campaign().island->cities[city_].name,
                  .text = {spoken(welcome_.rumour, *campaign().island)},
                  .facts = {{"Hearts", fmt::format("{0} of {0}", campaign().hearts)},
                            {"Gems", std::to_string(campaign().gems)}},
                  .place = render::MenuPlace::left};
    if (welcome_.healed)
      city.text.insert(city.text.begin(), "Soup and a bed at the inn mend your hearts.");
    city.items = {{.label = "Shop",
                   .choose = [this] { game().push(std::make_unique<ShopMenu>(expedition())); },
                   .help = "Gems from cleared caves buy gear."},
                  {.label = "Ask around",
                   .choose = [this] { ask_around(); },
                   .help = "A rumour marks a cave on your map."},
                  {.label = "Leave", .choose = [this] { game().pop(); }}};
    return city;
  }

 private:
  void ask_around() {
    const std::optional<campaign::Rumour> rumour = hear_rumour(campaign());
    if (!rumour || !rumour->is_news) return game().tell("Nobody knows of another open cave.");
    welcome_.rumour = rumour;
    game().sound().play(audio::Cue::rumour);
    expedition().save();
  }

  int city_;
  campaign::Welcome welcome_;
};

}  // namespace

void open_city(Expedition& expedition, int city) {
  const campaign::Welcome welcome = enter_city(expedition.campaign(), city);
  Game& game = expedition.game();
  game.sound().play(audio::Theme::city);
  game.sound().play(welcome.healed ? audio::Cue::heal : audio::Cue::enter_city);
  game.push(std::make_unique<CityMenu>(expedition, city, welcome));
  expedition.save();
}

}  // namespace hollowrun::app
