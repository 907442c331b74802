#include "campaign/townsfolk.hpp"

#include <array>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using campaign::Campaign;
using campaign::Premises;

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

struct Tradesman {
  std::array<Message, 3> names;  // Islands take them in turn.
  Message missed;                // By their child. {0} is the cave that holds them.
  Message greeting;
  Message offer;
};
/// In the order of campaign::Trade.
constexpr std::array<Tradesman, campaign::kEveryTrade.size()> kTradesmen{{
    {{marked("Marlo the ferrier"), marked("Skiff the ferrier"), marked("Coral the ferrier")},
     marked(
         "Pa sails the ferry. They took him to {0}. I bail it out every day, for when he's back."),
     marked("The ferry runs again! Pick any city on your map, and I'll have you there at once."),
     marked("Take the ferry")},
    {{marked("Bramble the teacher"), marked("Tansy the teacher"), marked("Sorrel the teacher")},
     marked("No lessons since they shut our teacher in {0}. I never thought I'd miss them."),
     marked("My yard is open! Slide under, kick up, glide over, and ring the bell. I'll count."),
     {}},
    {{marked("Quill the map-maker"), marked("Vellum the map-maker"), marked("Inky the map-maker")},
     marked("Gran draws the maps. She's in {0}, and I bet she's measured it twice by now."),
     marked("I listened hard down there. From now on, every cave that opens goes on your map."),
     marked("See the map")},
    {{marked("Cinder the smith"), marked("Flint the smith"), marked("Tongs the smith")},
     marked("Ma's forge has never been cold before. They're keeping her in {0}."),
     marked("The forge is hot! I'll make you more than any shop will sell, and cheaper."),
     marked("Buy from the forge")},
}};

constexpr std::array kNeighbours{
    marked("Barley"), marked("Posy"), marked("Pip"),    marked("Clod"),     marked("Fern"),
    marked("Button"), marked("Loam"), marked("Hazel"),  marked("Tuppence"), marked("Furrow"),
    marked("Clover"), marked("Mite"), marked("Turnip"), marked("Sage"),     marked("Nib")};
/// One for each of the neighbours. In each city a farmer, a gardener and a child come home.
constexpr std::array<Message, kNeighbours.size()> kSmallTalk{
    marked("I followed your little light all the way up. Best thing I ever saw."),
    marked("The beans came up without me. I'm trying not to take it to heart."),
    marked("When I'm big I'll have a lamp on my hat too."),
    marked("We moles like a hole, mind. It's the lock on it that we object to."),
    marked("I leave a candle in the window now. That's for you, that is."),
    marked("I wasn't scared. I was only holding Grandad's paw so he wouldn't be."),
    marked("A hunter only knows what it saw or heard. I watched them long enough."),
    marked("First thing I did was put the kettle on. Second thing was cry."),
    marked("You can get on the roofs, you know. Don't say that I told you."),
    marked("There are things to find off the roads. Look for a glimmer in the dusk."),
    marked("I knitted you a scarf, and then I remembered. Have it anyway, some time."),
    marked("I bit one! Well, I nearly did. I thought about it very hard."),
    marked("My own bed, my own roof, my own leak in it. Lovely."),
    marked("The moths are back round the lamps. I even missed the moths."),
    marked("Is it true that you can fly? Show me! Again!")};

/// Cities take these in turn.
struct Keepers {
  Message plea;  // {0} is a relic, and {1} a cave.
  Message shop_in_the_dark;
  Message shop_in_the_light;
};
constexpr auto kKeepers = std::to_array<Keepers>({
    {marked("Each cave that you clear sends a family home. And if you pass through {1}: {0} lies "
            "hidden there."),
     marked("I hid in the pickle barrel. Buy something, it steadies me."),
     marked("Customers again! But you first, Wick. Always you first.")},
    {marked("{0} was this city's pride. They hid it in a secret place in {1}. Would you look?"),
     marked("I count the stock by feel now. I think that this is a feather."),
     marked("So that's what colour my awning is! I'd forgotten.")},
    {marked("{0} stood on my mother's mantel. I dream that it's behind a wall, in {1}."),
     marked("Open all hours, since I can't tell which they are."),
     marked("Three customers before breakfast. I had to sit down.")},
    {marked("We can't hold a wedding without it. {0}, I mean. It went down into {1} in a sack."),
     marked("Shh! Oh, it's you. I took you for a moth with a candle."),
     marked("No credit, except for lamplighters. No, not even them.")},
    {marked("{0}! I had it in my paws, and I let go. Try the quiet corners of {1}."),
     marked("They took the baker and left me. I'm a little hurt."),
     marked("The baker's back, and I can smell it from here. What'll it be?")},
    {marked("I'm too old for {1}, or I'd fetch it myself. {0} is tucked away down there."),
     marked("Mind the step. Mind the other step. Sorry, it's dark."),
     marked("I've polished everything twice. Touch it, it's for sale.")},
});

const Keepers& keepers_of(const Campaign& campaign, int city) {
  return kKeepers.at(static_cast<std::size_t>(city + campaign.voyage) % kKeepers.size());
}

const Tradesman& tradesman_of(campaign::Trade trade) {
  return kTradesmen.at(static_cast<std::size_t>(trade));
}

std::string spoken(const std::optional<campaign::Rumour>& rumour, const Campaign& campaign) {
  if (!rumour) return tr("The hollows are quiet at last.");
  const island::Cave& cave = campaign.island->caves[rumour->cave];
  std::string tale =
      tr(rumour->cave == campaign::kWardenCave ? kWardenRumour
                                               : kRumours[static_cast<int>(cave.setting)],
         cave.name);
  if (const auto captive = captive_in(campaign, rumour->cave))
    tale = tr("They say that {} is caged in {}.", name_of(campaign, *captive), cave.name);
  // TRANSLATORS: Two sentences that someone says: a rumour, and the way to go.
  return tr_in("rumour", "{} {}", tale, tr(kBearings[rumour->way.y + 1][rumour->way.x + 1]));
}

Remark innkeepers_remark(const Campaign& campaign, const campaign::Welcome& welcome) {
  const std::string news = spoken(welcome.rumour, campaign);
  // TRANSLATORS: {} is a rumour, in whole sentences.
  return {tr("The innkeeper"),
          welcome.healed ? tr("Soup first, Wick. There, all mended. {}", news) : news,
          tr("Ask around")};
}

Remark elders_remark(const Campaign& campaign, int city) {
  const campaign::Request* request = request_of(campaign, city);
  const std::string elder = tr("The elder");
  if (request == nullptr)
    return {elder, tr("Keep that flame close, Wick. We'll keep the door open.")};
  const std::string relic = tr(level::prize_named(request->relic)->title);
  if (request->is_thanked)
    return {elder, tr("{} is home, and so are we. Bless your little lamp.", relic)};
  if (request->is_found)
    return {elder, tr("{}! Oh, Wick. Is it really?", relic), tr("Hand it over")};
  return {elder,
          tr(keepers_of(campaign, city).plea, relic, campaign.island->caves[request->cave].name)};
}

Remark diggers_remark(const Campaign& campaign, int cave) {
  const std::string& name = campaign.island->caves[cave].name;
  if (!can_enter(campaign, cave))
    return {tr("The digger"),
            tr("{} lies under our feet, and it's barred from below. Not yet, Wick.", name)};
  return {tr("The digger"),
          is_open(campaign, cave) ? tr("The bars have lifted by themselves. Mind the steps.")
                                  : tr("Quiet as a larder down there, since you went through."),
          tr("Go down to {}", name)};
}

Remark workshop_remark(const Campaign& campaign, campaign::Trade trade) {
  const Tradesman& tradesman = tradesman_of(trade);
  if (const std::optional<int> cave = prison_of(campaign, trade))
    return {tr("A small mole"), tr(tradesman.missed, campaign.island->caves[*cave].name)};
  Remark remark{name_of(campaign, trade), greeting_of(trade)};
  if (tradesman.offer.english != nullptr) remark.offer = tr(tradesman.offer);
  if (const int best = campaign.journal.best_lap_ticks;
      trade == campaign::Trade::teacher && best > 0)
    remark.words =
        tr("Slide, kick, glide, bell. Your best is {}, and I think you have better in you.",
           clock_text(best));
  return remark;
}

}  // namespace

std::string name_of(const Campaign& campaign, campaign::Trade trade) {
  const auto& names = tradesman_of(trade).names;
  return tr(names.at(campaign.voyage % names.size()));
}

std::string greeting_of(campaign::Trade trade) { return tr(tradesman_of(trade).greeting); }

Remark remark_at(const Campaign& campaign, int city, const campaign::Lot& lot,
                 const campaign::Welcome& welcome) {
  if (const auto trade = trade_at(lot.premises)) return workshop_remark(campaign, *trade);
  if (lot.household && !is_shut(campaign, city, lot)) {
    const std::size_t who =
        ((city + campaign.voyage) * campaign::kHouseholds + *lot.household) % kNeighbours.size();
    return {tr(kNeighbours.at(who)), tr(kSmallTalk.at(who))};
  }
  switch (lot.premises) {
    case Premises::inn: return innkeepers_remark(campaign, welcome);
    case Premises::shop:
      return {tr("The shopkeeper"),
              tr(is_lit(campaign, city) ? keepers_of(campaign, city).shop_in_the_light
                                        : keepers_of(campaign, city).shop_in_the_dark),
              tr("Shop")};
    case Premises::beacon: return elders_remark(campaign, city);
    case Premises::stair: return diggers_remark(campaign, cave_under(campaign, city).value_or(0));
    default: return {};
  }
}

std::string blockage_of(const Campaign& campaign, int cave) {
  return tr_plural("Blocked: clear {} more cave first", "Blocked: clear {} more caves first",
                   caves_before(campaign, cave));
}

}  // namespace hollowrun::app
