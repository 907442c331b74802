#include <fmt/core.h>

#include "campaign/expedition.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/shop.hpp"

namespace hollowrun::app {
namespace {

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
            .enabled = !sold_out && price <= campaign().gems,
            .figure = ware.figure};
  }
};

class CityMenu : public IslandMenu {
 public:
  CityMenu(Expedition& expedition, int city)
      : IslandMenu(expedition, "city"),
        city_(city),
        healed_(heal(campaign())),
        rumour_(hear_rumour(campaign())) {
    game().sound().play(audio::Theme::city);
    game().sound().play(healed_ ? audio::Cue::heal : audio::Cue::enter_city);
  }

  MenuPage page() override {
    MenuPage city{.title = campaign().island->cities[city_].name,
                  .text = {"“" + rumour_ + "”"},
                  .facts = {{"Hearts", fmt::format("{0} of {0}", campaign().hearts)},
                            {"Gems", std::to_string(campaign().gems)}},
                  .place = render::MenuPlace::left};
    if (healed_) city.text.insert(city.text.begin(), "Soup and a bed at the inn mend your hearts.");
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
    const std::vector<campaign::Standing> before = campaign().caves;
    std::string rumour = hear_rumour(campaign());
    if (campaign().caves == before) return game().tell("Nobody knows of another open cave.");
    rumour_ = std::move(rumour);
    game().sound().play(audio::Cue::rumour);
    expedition().save();
  }

  int city_;
  bool healed_;
  std::string rumour_;
};

}  // namespace

void enter_city(Expedition& expedition, int city) {
  travel_to(expedition.campaign(), {campaign::Place::Kind::city, city});
  expedition.game().push(std::make_unique<CityMenu>(expedition, city));
  expedition.save();
}

}  // namespace hollowrun::app
