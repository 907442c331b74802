#include "hollowrun/campaign/shop.hpp"

#include <span>

#include "campaign/expedition.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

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

class ShopMenu : public MenuScreen {
 public:
  ShopMenu(Expedition& expedition, std::string title, std::span<const campaign::Ware> wares)
      : MenuScreen(expedition.game(), "shop"),
        expedition_(expedition),
        title_(std::move(title)),
        wares_(wares) {}

  MenuPage page() override {
    MenuPage shop{.title = title_,
                  .facts = {{tr("Your gems"), std::to_string(campaign().gems)}},
                  .place = render::MenuPlace::left};
    for (const campaign::Ware& ware : wares_) shop.items.push_back(item_for(ware));
    shop.items.push_back(back_item(game()));
    return shop;
  }

 private:
  campaign::Campaign& campaign() const { return expedition_.campaign(); }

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
                  expedition_.save();
                },
            .value = sold_out ? tr_in("ware", "yours") : tr_plural("{} gem", "{} gems", price),
            .help = std::move(help),
            .enabled = can_buy(campaign(), ware),
            .figure = ware.figure};
  }

  Expedition& expedition_;
  std::string title_;
  std::span<const campaign::Ware> wares_;
};

}  // namespace

void open_shop(Expedition& expedition) {
  expedition.game().push(std::make_unique<ShopMenu>(expedition, tr("Shop"), campaign::wares()));
}

void open_forge(Expedition& expedition) {
  expedition.game().push(
      std::make_unique<ShopMenu>(expedition, tr("The forge"), campaign::forge_wares()));
}

}  // namespace hollowrun::app
