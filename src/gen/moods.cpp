#include "moods.hpp"

#include <algorithm>
#include <vector>

namespace hollowrun::gen {
namespace {

using level::Mood;

constexpr int kMoodyPercent = 50;
constexpr int kSecondMoodDifficulty = 6;
constexpr int kSecondMoodPercentPerDifficulty = 12;
constexpr int kRubblePer1000Cells = 130;
constexpr int kFloodPoolsPer100Cells = 100;
constexpr int kFloodWaterfalls = 6;

/// The seed never gives a level two moods of one family.
enum class Family : std::uint8_t { air, ground, pack };

struct Asking {
  const Order& order;
  const Recipe& recipe;
  const ai::Bestiary& bestiary;

  bool may_stock(const ai::Kind& kind) const {
    const auto given = recipe.enemies.find(kind.name);
    return kind.is_of_the_pack() && (given == recipe.enemies.end() || given->second > 0);
  }
  bool is_pack(const Stock& stock) const {
    const auto kind = std::ranges::find(bestiary, stock.kind, &ai::Kind::name);
    return stock.per_1000_cells > 0 && kind != bestiary.end() && may_stock(*kind);
  }
  std::ptrdiff_t packs_in(const Zone& zone) const {
    return std::ranges::count_if(zone.enemies, [&](const Stock& one) { return is_pack(one); });
  }
};

bool can_darken(const Asking& asking) {
  return asking.order.allows(level::ContraptionKind::lamp) &&
         asking.order.goal != level::Goal::beacons;
}
bool is_temperate(const Asking& asking) {
  const Zone& zone = *asking.order.zone;
  return zone.pit_tile != level::Tile::lava && zone.cover.ice_percent == 0;
}
/// Whoever counts the traps or the hunters wants no kind that they did not think of. A heist
/// keeps its rubble for the way back.
bool can_shake(const Asking& asking) {
  return asking.recipe.traps.empty() && asking.order.goal != level::Goal::heist;
}
bool can_feud(const Asking& asking) {
  return asking.packs_in(*asking.order.zone) >= (asking.recipe.enemies.empty() ? 1 : 2);
}
bool has_pack(const Asking& asking) { return asking.packs_in(*asking.order.zone) > 0; }

void flood(Zone& zone, const Asking& /*asking*/) {
  zone.cover.pools_per_100_cells = kFloodPoolsPer100Cells;
  zone.pits.per_1000_cells /= 2;  // So most beds are water.
  auto& weights = zone.beats.weights;
  const int others = std::max(1, std::accumulate(weights.begin(), weights.end(), 0));
  weights.at(static_cast<std::size_t>(Feature::pool)) += 2 * others;
  weights.at(static_cast<std::size_t>(Feature::mere)) += others;
  zone.set_pieces.at(static_cast<std::size_t>(SetPiece::waterfall)) = kFloodWaterfalls;
}

void freeze(Zone& zone, const Asking& /*asking*/) { zone.cover.pools_per_100_cells = 0; }

void crack_roofs(Zone& zone, const Asking& /*asking*/) {
  zone.traps.push_back({std::string(name_of(level::TrapKind::rubble)), kRubblePer1000Cells});
}

/// A zone with only one pack is invaded by another, of the same strength.
void bring_rivals(Zone& zone, const Asking& asking) {
  if (asking.packs_in(zone) != 1) return;
  std::vector<const ai::Kind*> strangers;
  for (const ai::Kind& kind : asking.bestiary) {
    if (asking.may_stock(kind) && std::ranges::count(zone.enemies, kind.name, &Stock::kind) == 0)
      strangers.push_back(&kind);
  }
  if (strangers.empty()) return;
  Stock& own =
      *std::ranges::find_if(zone.enemies, [&](const Stock& one) { return asking.is_pack(one); });
  own.per_1000_cells = (own.per_1000_cells + 1) / 2;
  Stock rivals = own;
  rivals.kind = asking.order.stream("rivals").pick(strangers)->name;
  zone.enemies.push_back(std::move(rivals));
}

struct MoodPlan {
  Family family{};
  int pack_percent = 100;  // A mood that hampers hunters brings more of them.
  bool (*suits)(const Asking& asking) = nullptr;
  void (*alter)(Zone& zone, const Asking& asking) = nullptr;
};

/// In the order of level::Mood.
constexpr std::array<MoodPlan, level::kMoodKinds> kMoodPlans{{
    {Family::air, 150, can_darken},
    {Family::air, 175},
    {Family::air, 175},
    {Family::air, 125},
    {Family::air},
    {Family::ground, 125, is_temperate, flood},
    {Family::ground, 100, is_temperate, freeze},
    {Family::ground, 100, can_shake, crack_roofs},
    {Family::pack, 250, has_pack},
    {Family::pack, 200, can_feud, bring_rivals},
}};

const MoodPlan& plan_of(Mood mood) { return kMoodPlans.at(static_cast<std::size_t>(mood)); }

level::Moods draw_moods(const Asking& asking) {
  if (asking.recipe.tutorial || asking.recipe.warden) return {};
  Random random = asking.order.stream("moods");
  if (!random.percent(kMoodyPercent)) return {};
  std::vector<Mood> suitable;
  for (int index = 0; index < level::kMoodKinds; ++index) {
    const MoodPlan& plan = kMoodPlans.at(index);
    if (plan.suits == nullptr || plan.suits(asking)) suitable.push_back(static_cast<Mood>(index));
  }
  const Mood first = random.pick(suitable);
  std::erase_if(suitable, [&](Mood mood) { return plan_of(mood).family == plan_of(first).family; });
  const int steps = asking.order.difficulty + 1 - kSecondMoodDifficulty;
  const level::Moods moods = level::Moods{}.with(first);
  return !suitable.empty() && random.percent(steps * kSecondMoodPercentPerDifficulty)
             ? moods.with(random.pick(suitable))
             : moods;
}

}  // namespace

void take_on_moods(Order& order, const Recipe& recipe, const ai::Bestiary& bestiary) {
  const Asking asking{order, recipe, bestiary};
  order.moods = recipe.moods ? *recipe.moods : draw_moods(asking);
  if (!order.moods.any()) return;
  auto zone = std::make_shared<Zone>(*order.zone);
  int pack_percent = 100;
  order.moods.for_each([&](Mood mood) {
    const MoodPlan& plan = plan_of(mood);
    pack_percent = std::max(pack_percent, plan.pack_percent);
    if (plan.alter != nullptr) plan.alter(*zone, asking);
  });
  for (Stock& stock : zone->enemies) {
    if (asking.is_pack(stock)) stock.per_1000_cells = stock.per_1000_cells * pack_percent / 100;
  }
  order.zone = zone.get();
  order.altered_zone = std::move(zone);
}

}  // namespace hollowrun::gen
