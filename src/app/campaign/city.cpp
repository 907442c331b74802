
#include <array>
#include <optional>

#include "campaign/expedition.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

/// In the order of island::Setting.
constexpr std::array<Message, island::kSettingNames.size()> kRumours{
    marked("Something hunts in {}, in the meadows."),
    marked("The tide runs strangely at {}, on the shore."),
    marked("The woodcutters will not go near {}, in the forest."),
    marked("The miners have left {} in the dark, up in the mountains."),
    marked("Lights drift round {} at night, in the swamp."),
    marked("A watch that nobody pays still walks {}, under a city."),
    marked("A trapper heard howling from {}, in the snows."),
    marked("The ground is too hot to sit on by {}, under the volcano.")};
constexpr Message kWardenRumour =
    marked("The Warden waits in {}. No pebble will stop it, but its own hall might.");
/// As on a map, with the player in the middle.
constexpr std::array<std::array<Message, 3>, 3> kBearings{{
    {marked("Go north-west."), marked("Go north."), marked("Go north-east.")},
    {marked("Go west."), {}, marked("Go east.")},
    {marked("Go south-west."), marked("Go south."), marked("Go south-east.")},
}};

std::string spoken(const std::optional<campaign::Rumour>& rumour, const island::Map& map) {
  if (!rumour) return tr("“The hollows are quiet at last.”");
  const island::Cave& cave = map.caves[rumour->cave];
  const Message tale = rumour->cave == campaign::kWardenCave
                           ? kWardenRumour
                           : kRumours[static_cast<int>(cave.setting)];
  // TRANSLATORS: Two sentences that someone says: a rumour, and the way to go.
  return tr("“{} {}”", tr(tale, cave.name), tr(kBearings[rumour->way.y + 1][rumour->way.x + 1]));
}

struct WareWords {
  Message name;
  Message help;
};

WareWords words_for(campaign::Ware::Kind kind) {
  using enum campaign::Ware::Kind;
  switch (kind) {
    case heart: return {marked("Heart"), marked("One more heart, for good.")};
    case pouch: return {marked("Bigger pouch"), marked("Holds two more pebbles.")};
    case decoy:
      return {marked("Decoy"),
              marked("Hold down and whistle to set it. It rattles while you slip away.")};
    case feather: return {marked("Phoenix feather"), marked("Undoes one fatal hit.")};
    case boots: return {marked("Soft boots"), marked("Running and landing are heard half as far.")};
    case lamp: return {marked("Bright lamp"), marked("Lights more of the dark.")};
    case cloak: return {marked("Dusk cloak"), marked("Hunters must come closer to see you.")};
    case heavy_pebbles:
      return {marked("Heavy pebbles"), marked("They stun for half as long again.")};
    case lodestone: return {marked("Lodestone"), marked("Draws nearby gems to you.")};
    case fox_tail: break;
  }
  return {marked("Fox tail"), marked("Sweeps away your footprints.")};
}

class ShopMenu : public IslandMenu {
 public:
  explicit ShopMenu(Expedition& expedition) : IslandMenu(expedition, "shop") {}

  MenuPage page() override {
    MenuPage shop{.title = tr("Shop"),
                  .facts = {{tr("Your gems"), std::to_string(campaign().gems)}},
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
    const WareWords words = words_for(ware.kind);
    std::string help = tr(words.help);
    if (counted) {
      // TRANSLATORS: {1} is the sentence that says what a ware does.
      help = tr_plural("{1} You have {0}.", "{1} You have {0}.", gear.*ware.count, help);
    }
    return {.label = tr(words.name),
            .choose =
                [this, &ware] {
                  buy(campaign(), ware);
                  game().sound().play(audio::Cue::buy);
                  expedition().save();
                },
            .value = sold_out ? tr_in("ware", "yours") : tr_plural("{} gem", "{} gems", price),
            .help = std::move(help),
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
                  .facts = {{tr("Hearts"), tally_text(campaign().hearts, campaign().hearts)},
                            {tr("Gems"), std::to_string(campaign().gems)}},
                  .place = render::MenuPlace::left};
    if (welcome_.healed)
      city.text.insert(city.text.begin(), tr("Soup and a bed at the inn mend your hearts."));
    city.items = {{.label = tr("Shop"),
                   .choose = [this] { game().push(std::make_unique<ShopMenu>(expedition())); },
                   .help = tr("Gems from cleared caves buy gear.")},
                  {.label = tr("Ask around"),
                   .choose = [this] { ask_around(); },
                   .help = tr("A rumour marks a cave on your map.")},
                  {.label = tr("Leave"), .choose = [this] { game().pop(); }}};
    if (const std::optional<int> cave = cave_under(campaign(), city_))
      city.items.insert(city.items.end() - 1, way_down_to(*cave));
    return city;
  }

 private:
  MenuItem way_down_to(int cave) {
    const int lacking = caves_before(campaign(), cave);
    const campaign::Place place{campaign::Place::Kind::cave, cave};
    const auto go_down = [&expedition = expedition(), place] {
      expedition.campaign().feet = centre_of(entrance_of(expedition.campaign(), place));
      look_around(expedition.campaign());
      expedition.game().pop();
      enter_cave(expedition, CaveOrder(expedition.game(), expedition.campaign(), place.index));
    };
    const bool is_barred = !can_enter(campaign(), cave);
    return {.label = tr("Go down to {}", name_of(campaign(), place)),
            .choose = go_down,
            .help = is_barred ? tr_plural("Blocked: clear {} more cave first",
                                          "Blocked: clear {} more caves first", lacking)
                              : tr("The catacombs lie under the city."),
            .enabled = !is_barred};
  }

  void ask_around() {
    const std::optional<campaign::Rumour> rumour = hear_rumour(campaign());
    if (!rumour || !rumour->is_news) return game().tell(tr("Nobody knows of another open cave."));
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
