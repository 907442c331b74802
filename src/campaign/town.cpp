#include "hollowrun/campaign/town.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/level/sketch.hpp"

namespace hollowrun::campaign {
namespace {

using level::Tile;

constexpr int kTownHeightTiles = 30;
constexpr int kHighestStreetRow = 19;
constexpr int kLowestStreetRow = 22;
constexpr int kOutskirtsTiles = 5;
constexpr int kHillPercent = 55;
constexpr int kHinterlandTiles = 9;
constexpr int kTownPaints = 1000;

/// In the order of Trade.
constexpr std::array kWorkshops{Premises::ferry, Premises::yard, Premises::maps, Premises::forge};
constexpr std::array kHomes{Premises::cottage, Premises::burrow, Premises::townhouse};

/// So many tiles up, and so many to each side of the door.
struct Perch {
  int height = 0;
  int reach = 0;
};
struct Frontage {
  int reach = 2;
  std::array<Perch, 2> perches{};
};
/// In the order of Premises. The drawings in assets/art/town have their ledges just so.
constexpr std::array<Frontage, 12> kFrontages{{{2},
                                               {3, {{{3, 2}, {6, 1}}}},
                                               {2, {{{2, 2}, {5, 1}}}},
                                               {4},
                                               {2},
                                               {2, {{{3, 1}}}},
                                               {2, {{{3, 0}}}},
                                               {2, {{{3, 1}}}},
                                               {3, {{{3, 1}}}},
                                               {3},
                                               {2, {{{3, 1}}}},
                                               {2, {{{3, 1}}}}}};

/// A slide, a kick and a glide to the bell, and a vine back. It stands on the street.
constexpr std::string_view kPracticeYard = R"(
    ...####...............................
    ...####...####|.......................
    ...####...####|.............X.........
    ...####...####|............####.......
    ...####...####|............####.......
    ...####...####|.......................
    ...####...####|.......................
    ...####...####|.......................
    S.........####|.......................)";

/// The columns of the yard in which each move is called for.
struct Drill {
  std::string_view move;
  int from = 0;
  int columns = 0;
};
constexpr std::array<Drill, 3> kDrills{{{"slide", -1, 8}, {"kick", 7, 3}, {"glide", 10, 16}}};

std::string_view zone_round(const island::Map& map, int city) {
  if (city == kPort.index) return "coast";
  const auto tiles_of = [&](island::Biome biome) {
    int count = 0;
    const TilePos middle = map.cities[city].at;
    for_each_tile(TileRect{middle.x, middle.y}.grown(kHinterlandTiles),
                  [&](TilePos at) { count += int{map.biomes.value_or(at, {}) == biome}; });
    return count;
  };
  using enum island::Biome;
  // Grass is everywhere, and so counts for less.
  const std::array<std::pair<int, std::string_view>, 4> claims{
      {{tiles_of(grass) / 2, "meadow"},
       {tiles_of(forest), "forest"},
       {tiles_of(swamp), "swamp"},
       {tiles_of(snow) + tiles_of(snow_forest), "snow"}}};
  return std::ranges::max(claims).second;
}

/// The inn and the shop come first, so that a hurried visit is short, and the yard last.
std::vector<Premises> street_plan(const Campaign& campaign, int city, Random& random) {
  std::vector<Premises> near{Premises::inn, Premises::shop};
  random.shuffle(near);
  std::vector<Premises> far(kHomes.begin(), kHomes.end());
  if (cave_under(campaign, city)) far.push_back(Premises::stair);
  for (const Trade trade : kEveryTrade) {
    if (home_of(campaign, trade) == city)
      far.push_back(kWorkshops.at(static_cast<std::size_t>(trade)));
  }
  random.shuffle(far);
  std::stable_partition(far.begin(), far.end(), [](Premises one) { return one != Premises::yard; });
  far.insert(far.begin() + random.between(0, 2), Premises::beacon);
  near.insert(near.begin(), Premises::gate);
  near.insert(near.end(), far.begin(), far.end());
  return near;
}

class StreetBuilder {
 public:
  explicit StreetBuilder(Town& town) : town_(&town) {}

  int length() const { return static_cast<int>(columns_.size()); }
  int row() const { return row_; }

  void pave(int tiles) { columns_.insert(columns_.end(), tiles, {row_, Tile::solid}); }

  void build(Premises premises) {
    const Frontage& frontage = kFrontages.at(static_cast<std::size_t>(premises));
    const TilePos door{length() + frontage.reach, row_ - 1};
    Lot lot{premises, door};
    if (std::ranges::count(kHomes, premises) > 0) lot.household = households_++;
    town_->lots.push_back(lot);
    for (const Perch perch : frontage.perches) {
      if (perch.height > 0)
        town_->perches.push_back(
            {door.x - perch.reach, row_ - perch.height, 2 * perch.reach + 1, 1});
    }
    pave(2 * frontage.reach + 1);
  }

  /// A lamp between two lots, and perhaps a hill.
  void leave_gap(Random& random) {
    town_->lamps.push_back({length(), row_ - 1});
    pave(1);
    if (!random.percent(kHillPercent)) return;
    if (row_ == kLowestStreetRow || (row_ > kHighestStreetRow && random.percent(50))) {
      --row_;
      columns_.insert(columns_.end(), {{row_, Tile::gentle_up_low}, {row_, Tile::gentle_up_high}});
    } else {
      columns_.insert(columns_.end(),
                      {{row_, Tile::gentle_down_high}, {row_, Tile::gentle_down_low}});
      ++row_;
    }
  }

  Grid<Tile> tiles() const {
    Grid<Tile> ground(length(), kTownHeightTiles);
    for (int x = 0; x < length(); ++x) {
      const auto [top, surface] = columns_[x];
      ground.fill({x, top, 1, kTownHeightTiles - top}, Tile::solid);
      ground[{x, top}] = surface;
    }
    return ground;
  }

 private:
  Town* town_;
  std::vector<std::pair<int, Tile>> columns_;  // The row of each one's surface, and its tile.
  int row_ = kLowestStreetRow - 1;
  int households_ = 0;
};

}  // namespace

std::optional<Trade> trade_at(Premises premises) {
  const auto* const found = std::ranges::find(kWorkshops, premises);
  if (found == kWorkshops.end()) return std::nullopt;
  return static_cast<Trade>(found - kWorkshops.begin());
}

Town lay_out_town(const Campaign& campaign, int city) {
  const std::string& name = campaign.island->cities[city].name;
  Random random(name, "town");
  Town town{.paint = random.below(kTownPaints)};
  StreetBuilder street(town);
  street.pave(2);
  for (const Premises premises : street_plan(campaign, city, random)) {
    if (!town.lots.empty()) street.leave_gap(random);
    street.build(premises);
  }

  const bool has_yard = town.lots.back().premises == Premises::yard;
  const level::Level yard = level::read_sketch(kPracticeYard);
  const TilePos corner{street.length(), street.row() - yard.tiles.height()};
  street.pave(has_yard ? yard.tiles.width() : kOutskirtsTiles);
  level::Level& level = town.level;
  level.tiles = street.tiles();
  if (has_yard) {
    for_each_tile(yard.tiles.bounds(),
                  [&](TilePos at) { level.tiles[corner + at] = yard.tiles[at]; });
    level.exit = {corner.x + yard.exit.x, corner.y + yard.exit.y, yard.exit.width,
                  yard.exit.height};
    for (const Drill& drill : kDrills)
      level.decor.prompts.push_back(
          {std::string(drill.move), {corner.x + drill.from, 0, drill.columns, street.row()}});
  }
  level.seed = name;
  level.zone = zone_round(*campaign.island, city);
  level.underground = {level.tiles.width(), level.tiles.height()};
  level.start = town.lots.front().door;
  level.moves = level::kAllMoves;
  return town;
}

const Lot* lot_of(const Town& town, Premises premises) {
  const auto found = std::ranges::find(town.lots, premises, &Lot::premises);
  return found == town.lots.end() ? nullptr : &*found;
}

bool is_shut(const Campaign& campaign, int city, const Lot& lot) {
  if (const std::optional<Trade> trade = trade_at(lot.premises)) return !is_home(campaign, *trade);
  return lot.household && *lot.household >= households_home(campaign, city);
}

}  // namespace hollowrun::campaign
