#include "island/scatter.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "hollowrun/core/random.hpp"

namespace hollowrun::render {
namespace {

using island::Biome;

constexpr float kPlantsApartTiles = 1.3F;
constexpr float kPeaksApartTiles = 1.7F;
constexpr Point kVolcanoRadii{9, 7.5F};
constexpr float kCityTiles = 3.6F;  // Nothing grows this near its square.
constexpr float kScorchingAsh = 0.42F;
constexpr int kMostRockTiles = 3;
constexpr int kSnowlineHeight = 128;
/// Deep in a range, peaks are larger and so fewer.
constexpr std::array kThinningPercent{0, 25, 55, 70};

struct Growth {
  Biome biome;
  int per_thousand;
  std::string_view drawing;
  Coat coat = Coat::plain;
  bool tall = true;  // It would hide a road to its north.
};
constexpr std::array kGrowths{Growth{Biome::forest, 330, "oak"},
                              Growth{Biome::forest, 130, "oak", Coat::bright},
                              Growth{Biome::forest, 25, "oak", Coat::autumn},
                              Growth{Biome::forest, 220, "pine"},
                              Growth{Biome::snow_forest, 560, "pine", Coat::snowy},
                              Growth{Biome::snow, 25, "pine", Coat::snowy},
                              Growth{Biome::snow, 25, "stone", Coat::plain, false},
                              Growth{Biome::swamp, 110, "willow"},
                              Growth{Biome::swamp, 190, "reeds", Coat::plain, false},
                              Growth{Biome::swamp, 70, "pool"},
                              Growth{Biome::grass, 18, "oak", Coat::bright},
                              Growth{Biome::grass, 150, "tuft", Coat::plain, false},
                              Growth{Biome::grass, 40, "flowers", Coat::plain, false},
                              Growth{Biome::grass, 20, "flowers", Coat::autumn, false},
                              Growth{Biome::grass, 8, "stone", Coat::plain, false},
                              Growth{Biome::sand, 55, "palm"},
                              Growth{Biome::sand, 15, "stone", Coat::plain, false}};
struct CaveLook {
  std::string_view drawing;
  Coat coat;
};
/// In the order of island::Setting.
constexpr std::array<CaveLook, island::kSettingNames.size()> kCaveLooks{{{"cave", Coat::plain},
                                                                         {"grotto", Coat::plain},
                                                                         {"cave", Coat::bright},
                                                                         {"adit", Coat::plain},
                                                                         {"cave", Coat::boggy},
                                                                         {"crypt", Coat::plain},
                                                                         {"cave", Coat::snowy},
                                                                         {"cave", Coat::scorched}}};
/// Round a city's square, the best first.
constexpr std::array<Point, 14> kPlots{{{0, -1.3F},
                                        {-2.1F, -0.7F},
                                        {2.1F, -0.7F},
                                        {-2.4F, 1.7F},
                                        {2.4F, 1.7F},
                                        {-1.4F, -2.6F},
                                        {1.5F, -2.7F},
                                        {0, 3.2F},
                                        {-4.1F, 0.2F},
                                        {4.1F, 0.3F},
                                        {-3.5F, -2.2F},
                                        {3.6F, -2.2F},
                                        {-2.2F, 3.9F},
                                        {2.3F, 4}}};

class Scatterer {
 public:
  Scatterer(const Survey& survey, float size)
      : survey_(survey),
        map_(survey.map()),
        size_(size),
        kept_clear_(map_.biomes.width(), map_.biomes.height()) {}

  std::vector<Fixture> run() {
    for (const island::City& city : map_.cities) build_city(city);
    for (const island::Cave& cave : map_.caves) {
      const CaveLook& look = kCaveLooks[static_cast<int>(cave.setting)];
      fixtures_.push_back(
          {in_tiles(feet_in(cave.at)) - Point{0, 0.1F}, look.drawing, look.coat, size_});
      kept_clear_.fill(TileRect{cave.at.x - 1, cave.at.y + 1, 3, 2}.grown(round_to_int(size_)), 1);
    }
    for (const TilePos summit : map_.summits) {
      fixtures_.push_back({middle_of(summit), "volcano", Coat::plain, volcano_size(size_)});
    }
    for_each_spot(kPeaksApartTiles, [&](Point at, Random& random) { raise_peak(at, random); });
    for_each_spot(kPlantsApartTiles, [&](Point at, Random& random) { grow_plant(at, random); });
    std::stable_sort(fixtures_.begin(), fixtures_.end(),
                     [](const Fixture& a, const Fixture& b) { return a.foot.y < b.foot.y; });
    return std::move(fixtures_);
  }

 private:
  /// A staggered, jittered lattice: even, yet with no rows to be seen.
  template <typename Visit>
  void for_each_spot(float apart, Visit visit) const {
    apart *= size_;
    const TileRect lattice{0, 0, floor_to_int(map_.biomes.width() / apart),
                           floor_to_int(map_.biomes.height() / apart)};
    for_each_tile(lattice, [&](TilePos cell) {
      Random random(hash_of(round_to_int(apart * 100), cell.x, cell.y));
      const float x = cell.x + (cell.y % 2) * 0.5F + random.below(60) / 100.0F;
      const Point at = Point{x, cell.y + random.below(70) / 100.0F} * apart;
      if (kept_clear_.value_or(tile_at(at), 1) == 0) visit(at, random);
    });
  }

  bool is_free(TileRect area) const {
    bool free = true;
    for_each_tile(area, [&](TilePos at) {
      free = free && map_.roads.value_or(at, {}) == island::Road::none &&
             survey_.biome(at) != Biome::river;
    });
    return free;
  }

  void build_city(const island::City& city) {
    Random random(hash_text(city.name));
    const Coat usual = random.percent(50) ? Coat::plain : Coat::slate;
    kept_clear_.fill(TileRect{city.at.x, city.at.y + 1}.grown(round_to_int(kCityTiles * size_)), 1);
    for (const Point& plot : kPlots) {
      const Point foot = middle_of(city.at) + plot * size_;
      const TilePos at = tile_at(foot);
      const bool first = &plot == kPlots.data();
      const bool sound = island::is_open(survey_.biome(at)) && survey_.inland(at) > 1 &&
                         is_free({at.x, at.y - 1, 1, 2});
      if (!first && !sound) continue;
      const std::string_view home = random.percent(55) ? "house" : "cottage";
      const Coat coat = random.percent(25) ? Coat::autumn : usual;
      fixtures_.push_back({foot, first ? "tower" : home, first ? usual : coat, size_});
    }
  }

  /// How many tiles of mountain lie to every side.
  int rock_around(TilePos at) const {
    for (int reach = 1; reach <= kMostRockTiles; ++reach) {
      const int far = round_to_int(reach * size_);
      for (const TilePos way : {TilePos{far, 0}, {-far, 0}, {0, -far}, {far, -1}, {-far, -1}}) {
        if (survey_.biome(at + way) != Biome::mountain) return reach - 1;
      }
    }
    return kMostRockTiles;
  }

  void raise_peak(Point foot, Random& random) {
    const TilePos at = tile_at(foot);
    if (map_.biomes[at] != Biome::mountain) return;
    for (const TilePos summit : map_.summits) {
      const Point away = (foot - middle_of(summit)) * (1 / volcano_size(size_)) + Point{0, 0.5F};
      if (length({away.x / kVolcanoRadii.x, away.y / kVolcanoRadii.y}) < 0.8F) return;
    }
    const int room = rock_around(at);
    if (random.percent(kThinningPercent[room])) return;
    const int bulk = room == kMostRockTiles ? random.between(2, 4) : room;
    const bool cold = map_.heights[at] > kSnowlineHeight || survey_.frost(at) > 0;
    const Coat coat = survey_.ash(at) > kScorchingAsh ? Coat::scorched
                      : cold                          ? Coat::snowy
                                                      : Coat::plain;
    fixtures_.push_back({foot + Point{0, 0.3F}, random.percent(55) ? "peak" : "ridge", coat,
                         size_ * (0.85F + 0.4F * static_cast<float>(bulk))});
  }

  void grow_plant(Point foot, Random& random) {
    const TilePos at = tile_at(foot);
    int roll = random.below(1000);
    Biome biome = map_.biomes[at];
    if (survey_.frost(at) * 100 > static_cast<float>(random.between(10, 60)) &&
        island::is_open(biome)) {
      biome =
          biome == Biome::forest || biome == Biome::snow_forest ? Biome::snow_forest : Biome::snow;
    }
    for (const Growth& growth : kGrowths) {
      if (growth.biome != biome || (roll -= growth.per_thousand) >= 0) continue;
      const bool room = growth.tall ? is_free({floor_to_int(foot.x - 0.5F), at.y - 1, 2, 2})
                                    : size_ == 1 && is_free({at.x, at.y});
      const bool burnt = survey_.ash(at) * 400 > static_cast<float>(random.between(50, 130));
      const float size = size_ * (0.85F + 0.15F * static_cast<float>(random.below(3)));
      if (!room || survey_.inland(at) < 1) return;
      if (!burnt) fixtures_.push_back({foot, growth.drawing, growth.coat, size});
      if (burnt && random.percent(25)) fixtures_.push_back({foot, "stone", Coat::scorched, size});
      return;
    }
  }

  const Survey& survey_;
  const island::Map& map_;
  float size_;
  Grid<std::uint8_t> kept_clear_;
  std::vector<Fixture> fixtures_;
};

}  // namespace

std::vector<Fixture> scatter_fixtures(const Survey& survey, float size) {
  return Scatterer(survey, size).run();
}

}  // namespace hollowrun::render
