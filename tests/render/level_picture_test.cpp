#include "hollowrun/render/pictures.hpp"

#include <SDL_image.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/render/image.hpp"

namespace hollowrun::render {
namespace {

Image decoded_map(const level::Level& level, std::span<const TilePos> faults = {}) {
  const std::string png = level_png(level, faults);
  SDL_Surface* surface =
      IMG_Load_RW(SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), 1);
  Image image(*surface);
  SDL_FreeSurface(surface);
  return image;
}

TEST(LevelPicture, ShowsSlopesDoorsAndFaults) {
  const level::Level level = level::read_sketch(R"(
      ............
      ..........R.
      .S.../#...R.
      ############)");
  const Image map = decoded_map(level);
  ASSERT_EQ(map.width(), 12 * 8);
  const Colour sky = map.at(4 * 8, 0);
  const Colour rock = map.at(4 * 8, 31);
  EXPECT_NE(sky, rock);
  EXPECT_EQ(map.at(5 * 8 + 1, 2 * 8 + 1), sky);
  EXPECT_EQ(map.at(5 * 8 + 6, 2 * 8 + 6), rock);
  EXPECT_GT(map.at(10 * 8 + 4, 2 * 8).r, 2 * map.at(10 * 8 + 4, 2 * 8).g);
  EXPECT_NE(decoded_map(level, std::array{TilePos{7, 1}}), map);
}

TEST(LevelPicture, TellsEveryContraptionApartAndShowsThingsDarksAndPatrols) {
  const auto sketch = [](char letter) {
    return level::read_sketch(std::string(".........\n....") + letter +
                              "....\n.S.....h.\n#########");
  };
  std::vector<level::Level> levels;
  for (const char letter : std::string_view(".O_H\"Q,lA@FnPZ5%")) levels.push_back(sketch(letter));
  levels.emplace_back(sketch('.')).darks.push_back({2, 0, 4, 3});
  levels.emplace_back(sketch('.')).enemies[0].patrol_tiles = -3;
  levels.emplace_back(sketch('.')).enemies[0].carries = 1;
  levels.emplace_back(sketch('.')).enemies[0].asleep = true;
  std::set<std::string> pictures;
  for (const level::Level& level : levels) pictures.insert(level_png(level, {}));
  EXPECT_EQ(pictures.size(), levels.size());
}

TEST(LevelPicture, AHugeLevelGetsSmallerTiles) {
  const level::Level level{.tiles = {1500, 20}, .underground = {1500, 20}};
  EXPECT_EQ(decoded_map(level).width(), 3000);
}

TEST(LevelPicture, ShowsDeepWaterRopesAndTrials) {
  level::Level level = level::read_sketch(R"(
      ....J.......
      ....J.......
      .S..........
      ###WW#~#####
      ###W=#######)");
  const Image plain = decoded_map(level);
  const auto middle = [](const Image& map, TilePos at) {
    return map.at(at.x * 8 + 4, at.y * 8 + 6);
  };
  EXPECT_NE(middle(plain, {4, 0}), middle(plain, {9, 1}));
  EXPECT_NE(middle(plain, {3, 3}), middle(plain, {6, 3}));
  EXPECT_EQ(middle(plain, {4, 4}), middle(plain, {3, 3}));
  level.trials.push_back({{8, 0, 4, 3}, {7, 2}});
  EXPECT_NE(middle(decoded_map(level), {9, 1}), middle(plain, {9, 1}));
}

}  // namespace
}  // namespace hollowrun::render
