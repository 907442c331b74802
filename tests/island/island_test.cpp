#include <gmock/gmock.h>

#include <climits>
#include <map>
#include <numeric>

#include "hollowrun/island/stages.hpp"
#include "rules.hpp"
#include "support/refuses.hpp"

namespace hollowrun::island {
namespace {

using testing::Contains;
using testing::IsEmpty;

const std::vector<Map>& some_islands() {
  static const std::vector<Map> islands = [] {
    std::vector<Map> made;
    made.reserve(12);
    for (int index = 0; index < 12; ++index) {
      made.push_back(make_island("rules " + std::to_string(index), {index * 977 - 3000, -index}));
    }
    return made;
  }();
  return islands;
}

TEST(Island, KeepsEveryRule) {
  for (const Map& island : some_islands()) EXPECT_THAT(rules::broken_by(island), IsEmpty());
}

TEST(Island, RulesNoticeASpoiledIsland) {
  const Map good = make_island("spoiled");
  const auto broken_after = [&](auto spoil) {
    Map map = good;
    spoil(map);
    return rules::broken_by(map);
  };
  EXPECT_THAT(broken_after([](Map& map) { map.caves[5].at.y += 2; }), Contains("cave site"));
  EXPECT_THAT(broken_after([](Map& map) { map.caves.resize(10); }), Contains("enough caves"));
  EXPECT_THAT(broken_after([](Map& map) { map.cities[1].at = map.summits[0]; }),
              Contains("city site"));
  EXPECT_THAT(broken_after([](Map& map) { map.biomes[map.cities[1].at] = Biome::river; }),
              Contains("rivers run downhill"));
  EXPECT_THAT(broken_after([](Map& map) {
                map.biomes[{100, 40}] = Biome::snow;
              }),
              Contains("snow line"));
  EXPECT_THAT(broken_after([](Map& map) { map.roads.fill(kFirstIsland, Road::none); }),
              Contains("roads join the cities"));
}

TEST(Island, IsTheSameOnEveryCompiler) {
  const Map island = make_island("golden");
  std::uint64_t hash = hash_text(island.name);
  for_each_tile(kFirstIsland, [&](TilePos at) {
    hash = hash_of(hash, island.biomes[at], island.heights[at], island.roads[at]);
  });
  for (const Cave& cave : island.caves) hash = hash_of(hash_text(cave.name, hash), cave.at.x);
  EXPECT_EQ(hash, 17434179608089548623U);
}

TEST(Island, IsHighestAtItsSummit) {
  for (const Map& island : some_islands()) {
    const auto& heights = island.heights.values();
    EXPECT_EQ(island.biomes[island.summits.front()], Biome::mountain);
    EXPECT_GE(island.heights[island.summits.front()] + 8,
              *std::max_element(heights.begin(), heights.end()));
  }
}

TEST(Island, DiffersFromOthersInOutlineAndNumberOfCaves) {
  std::set<std::size_t> cave_counts;
  const Map* before = &some_islands().back();
  for (const Map& island : some_islands()) {
    int differing = 0;
    for_each_tile(kFirstIsland, [&](TilePos at) {
      differing += int{(island.heights[at] > kSeaLevel) != (before->heights[at] > kSeaLevel)};
    });
    EXPECT_GT(differing, 4000);
    cave_counts.insert(island.caves.size());
    before = &island;
  }
  EXPECT_GT(cave_counts.size(), 1U);
}

TEST(Island, CavesLieInTheLandOfTheirSetting) {
  const std::map<Setting, Biome> lands{{Setting::grass, Biome::grass},
                                       {Setting::forest, Biome::forest},
                                       {Setting::swamp, Biome::swamp},
                                       {Setting::snow, Biome::snow}};
  for (const Map& island : some_islands()) {
    for (const Cave& cave : island.caves) {
      const auto count = [&](int steps, Biome biome) {
        return rules::count_within(island, cave.at, steps, [&](TilePos at) {
          return (island.biomes[at] == Biome::snow_forest ? Biome::snow : island.biomes[at]) ==
                 biome;
        });
      };
      const int open = rules::count_within(island, cave.at, 4,
                                           [&](TilePos at) { return is_open(island.biomes[at]); });
      const auto is_its_city = [&](const City& city) {
        return within(centre_of(city.at), centre_of(cave.at), tiles(14));
      };
      const auto land = lands.find(cave.setting);
      EXPECT_TRUE(land == lands.end() || count(4, land->second) * 2 > open) << cave.name;
      EXPECT_TRUE(cave.setting != Setting::shore || count(6, Biome::water) >= 4) << cave.name;
      EXPECT_TRUE(cave.setting != Setting::mountain || count(4, Biome::mountain) > 16) << cave.name;
      EXPECT_TRUE(cave.setting != Setting::city || std::ranges::any_of(island.cities, is_its_city))
          << cave.name;
    }
  }
}

TEST(Island, RoadsMergeAndBridgeRivers) {
  int bridges = 0;
  for (const Map& island : some_islands()) {
    int road = 0;
    int side_by_side = 0;
    for_each_tile(kFirstIsland.grown(-1), [&](TilePos at) {
      if (island.roads[at] == Road::none) return;
      ++road;
      bridges += int{island.biomes[at] == Biome::river};
      side_by_side += int{island.roads[at + TilePos{1, 0}] != Road::none &&
                          island.roads[at + TilePos{0, 1}] != Road::none &&
                          island.roads[at + TilePos{1, 1}] != Road::none};
    });
    EXPECT_LT(side_by_side * 10, road);
  }
  EXPECT_GT(bridges, 12);
}

TEST(Walking, IsStoppedByRockAndUnbridgedWater) {
  Map map{
      .biomes = {4, 1, Biome::grass}, .roads = {4, 1}, .cities = {{"A", {0, 0}}, {"B", {3, 0}}}};
  EXPECT_EQ((steps_from(map, {0, 0})[{3, 0}]), 3);
  for (const Biome barrier : {Biome::mountain, Biome::water, Biome::river}) {
    map.biomes[{1, 0}] = barrier;
    EXPECT_FALSE(all_within_reach(map));
  }
  map.roads[{1, 0}] = Road::trail;
  EXPECT_TRUE(all_within_reach(map));
}

class Stages : public testing::Test {
 protected:
  template <typename Value>
  int mean_over(Biome biome, const Grid<Value>& field) const {
    std::vector<int> values;
    for_each_tile(kFirstIsland, [&](TilePos at) {
      if (map.biomes[at] == biome) values.push_back(field[at]);
    });
    return std::accumulate(values.begin(), values.end(), 0) / static_cast<int>(values.size());
  }

  Random random{"stages", "all"};
  Character character = choose_character(random);
  Drainage drainage = drain(raise_land(character, random));
  Grid<int> rain = make_rain(character, random);
  Map map = cover_land(character, drainage, rain);
};

TEST_F(Stages, SwampIsLowAndWetAndForestIsWetterThanGrass) {
  EXPECT_LT(mean_over(Biome::swamp, map.heights), mean_over(Biome::forest, map.heights));
  EXPECT_GT(mean_over(Biome::swamp, rain), mean_over(Biome::grass, rain));
  EXPECT_GT(mean_over(Biome::forest, rain), mean_over(Biome::grass, rain));
}

TEST_F(Stages, RiversRiseHighAndNeverClimb) {
  const int usual_height = mean_over(Biome::grass, map.heights);
  const std::vector<Course> courses = run_rivers(map, drainage, rain, 5, random);
  ASSERT_EQ(courses.size(), 5U);
  for (const Course& course : courses) {
    EXPECT_GT(map.heights[course.front()], usual_height);
    EXPECT_TRUE(std::is_sorted(course.rbegin(), course.rend(), [&](TilePos a, TilePos b) {
      return map.heights[a] < map.heights[b];
    }));
    EXPECT_TRUE(is_wet(map.biomes[course.back()]));
  }
}

TEST_F(Stages, RiversRiseOnTheRainySide) {
  const int middle = character.summit.x;
  for_each_tile(kFirstIsland, [&](TilePos at) { rain[at] = at.x < middle ? 5000 : 0; });
  for (const Course& course : run_rivers(map, drainage, rain, 3, random)) {
    EXPECT_LT(course.front().x, middle);
  }
}

TEST(Snow, SparesRockAndWaterAndCoversHalfOfItsLastRow) {
  constexpr std::array kBefore{Biome::water, Biome::river, Biome::mountain, Biome::forest,
                               Biome::sand,  Biome::grass, Biome::swamp};
  constexpr std::array kAfter{Biome::water, Biome::river, Biome::mountain, Biome::snow_forest,
                              Biome::snow,  Biome::snow,  Biome::snow};
  Map map{.biomes = {1000, 3, Biome::grass}};
  for (int x = 0; x < 7; ++x) map.biomes[{x, 0}] = kBefore[x];
  Random random(1);
  lay_snow(map, 2, random);
  for (int x = 0; x < 7; ++x) EXPECT_EQ((map.biomes[{x, 0}]), kAfter[x]);
  const auto row = map.biomes.values().begin() + 1000;
  EXPECT_NEAR(std::count(row, row + 1000, Biome::snow), 500, 50);
  EXPECT_EQ(std::count(row + 1000, row + 2000, Biome::snow), 0);
}

TEST(Names, ArePronounceableAndVaried) {
  Random random(7);
  std::set<std::string> names;
  for (int draw = 0; draw < 1000; ++draw) {
    names.insert(island_name(random));
    names.insert(city_name(random));
    names.insert(cave_name(random, static_cast<Setting>(draw % 5)));
  }
  EXPECT_GT(names.size(), 2000U);
  for (const std::string& name : names) {
    int consonants = 0;
    for (const char letter : name) {
      const bool pause = std::string_view("AEIOUaeiouy ").find(letter) != std::string_view::npos;
      consonants = pause ? 0 : consonants + 1;
      ASSERT_LE(consonants, 4) << name;
    }
    EXPECT_TRUE(is_polite(name)) << name;
  }
}

TEST(Names, RudeWordsAreFoundWhereverTheyHide) {
  EXPECT_FALSE(is_polite("Ranalia"));
  EXPECT_FALSE(is_polite("Belis Hitch"));
  EXPECT_TRUE(is_polite("Belamere"));
}

TEST(World, WindowsAgreeWhereTheyOverlap) {
  for (const TilePos corner : {TilePos{-130, -70}, TilePos{999'850, -999'900}}) {
    const Map large = make_window("world", {corner.x, corner.y, 260, 210});
    const TilePos shift{37, 11};
    const Map small = make_window("world", {corner.x + shift.x, corner.y + shift.y, 190, 170});
    int differing = 0;
    for_each_tile(small.biomes.bounds(), [&](TilePos at) {
      differing += int{small.biomes[at] != large.biomes[at + shift] ||
                       small.roads[at] != large.roads[at + shift]};
    });
    EXPECT_EQ(differing, 0);
    ASSERT_THAT(small.caves, testing::Not(IsEmpty()));
    for (const Cave& cave : small.caves) {
      EXPECT_THAT(large.caves, Contains(Cave{cave.name, cave.at + shift, cave.setting}));
    }
  }
}

TEST(World, AnAlignedWindowIsItsIsland) {
  EXPECT_TRUE(make_window("w", kFirstIsland) == make_island("w"));
  EXPECT_TRUE(make_window("w", {-200, 400, 200, 200}) == make_island("w", {-1, 2}));
}

TEST(World, RefusesWindowsPastItsLimits) {
  const auto window = [](TileRect area) { return [area] { make_window("w", area); }; };
  EXPECT_THAT(window({0, 0, 2001, 1}), support::Refuses("2000x2000"));
  EXPECT_THAT(window({0, 0, 5, 0}), support::Refuses("5x0"));
  EXPECT_THAT(window({INT_MAX, 0, 5, 5}), support::Refuses("edge"));
  EXPECT_EQ(make_window("w", {kWorldReachTiles - 1, -kWorldReachTiles, 1, 1}).biomes.width(), 1);
}

}  // namespace
}  // namespace hollowrun::island
