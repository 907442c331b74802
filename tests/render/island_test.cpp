#include <gtest/gtest.h>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/island/world.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/island_view.hpp"
#include "hollowrun/render/pictures.hpp"
#include "hollowrun/render/text.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::render {
namespace {

class IslandDrawing : public testing::Test {
 protected:
  static constexpr int kTilePx = 10;

  Image frame(Point feet, double seconds = 0) {
    view.draw(campaign, {.seconds = seconds, .feet = feet});
    return canvas.snapshot();
  }

  template <typename Test>
  static int count_pixels(PixelRect area, Test test) {
    int count = 0;
    for_each_tile(area, [&](TilePos at) { count += int{test(at.x, at.y)}; });
    return count;
  }

  Canvas canvas{512, 32 * kTilePx};
  Text text{canvas, support::font_file()};
  Art art{canvas, support::assets_dir()};
  campaign::Campaign campaign = campaign::begin_campaign("drawing");
  IslandView view{canvas, text, art, support::assets_dir(), campaign.island};
  Point port = in_tiles(campaign.feet);
};

TEST_F(IslandDrawing, ShowsWaterWhereTheMapHasIt) {
  const Image image = frame(port);
  int water = 0;
  int blue = 0;
  for_each_tile({-25, -15, 50, 30}, [&](TilePos way) {
    const TilePos at = tile_of(campaign.feet) + way;
    if (campaign.island->biomes.value_or(at, {}) != island::Biome::water) return;
    const Colour colour = image.at(256 + way.x * kTilePx, 160 + (way.y + 1) * kTilePx);
    ++water;
    blue += int{colour.b > colour.r};
  });
  EXPECT_GT(water, 100);
  EXPECT_GT(blue, water * 9 / 10);
}

TEST_F(IslandDrawing, TheOpenSeaMoves) {
  const Image before = frame({-60, 100}, 0);
  const Image after = frame({-60, 100}, 1);
  EXPECT_GT(count_pixels({0, 0, 200, 320},
                         [&](int x, int y) { return before.at(x, y) != after.at(x, y); }),
            20);
}

TEST_F(IslandDrawing, IsTheSameAfterAWalkAwayAndAfterALostDevice) {
  const Image first = frame(port);
  frame({100, 100});
  EXPECT_TRUE(frame(port) == first);
  canvas.drop_textures();
  EXPECT_TRUE(frame(port) == first);
}

TEST_F(IslandDrawing, AnOpenABlockedAndAClearedCaveEachLookTheirOwnWay) {
  constexpr int kSummitCave = 1;
  const Point door = middle_of(campaign.island->caves[kSummitCave].at);
  const auto mouth = [&] { return frame(door + Point{6, 0}).cropped({176, 160, 40, 20}); };
  const auto top = [&] { return frame(door + Point{6, 0}).cropped({176, 125, 40, 20}); };
  const Image blocked = mouth();
  const Image bare = top();
  std::fill(campaign.caves.begin() + 4, campaign.caves.end(), campaign::Standing::cleared);
  ASSERT_TRUE(is_open(campaign, kSummitCave));
  const Image open = mouth();
  EXPECT_FALSE(open == blocked);
  campaign.caves[kSummitCave] = campaign::Standing::cleared;
  EXPECT_FALSE(mouth() == open);
  EXPECT_FALSE(top() == bare);
}

TEST_F(IslandDrawing, BeginsAtDuskAndEndsInDaylight) {
  const auto green_at_sea = [&] { return frame({-60, 100}).at(10, 10).g; };
  const int at_first = green_at_sea();
  std::ranges::fill(campaign.caves, campaign::Standing::cleared);
  EXPECT_GT(green_at_sea(), at_first * 4 / 3);
}

TEST_F(IslandDrawing, TheArrowPointsAlongTheWalkAndNotAtTheGoal) {
  constexpr Colour kArrow = rgb(0xffd35a);
  const auto arrow_pixels_in = [&](PixelRect area, Vec heading) {
    const campaign::Directions directions{campaign::kPort, {{}}, heading};
    view.draw(campaign,
              {.feet = {-60, 100}, .pointed_at = directions.goal, .directions = &directions});
    const Image image = canvas.snapshot();
    return count_pixels(area, [&](int x, int y) { return image.at(x, y) == kArrow; });
  };
  constexpr PixelRect kWest{210, 150, 35, 30};
  constexpr PixelRect kNorth{240, 120, 30, 28};
  EXPECT_GT(arrow_pixels_in(kWest, {-1, 0}), 20);
  EXPECT_EQ(arrow_pixels_in(kNorth, {-1, 0}), 0);
  EXPECT_GT(arrow_pixels_in(kNorth, {0, -1}), 20);
}

TEST_F(IslandDrawing, WritesTheNameInWhiteInTheUpperLeft) {
  canvas.clear(kBlack);
  view.draw_hud(campaign, campaign.island->name, {}, 100);
  const Image image = canvas.snapshot();
  const auto white = [&](int x, int y) { return image.at(x, y) == kWhite; };
  EXPECT_GT(count_pixels({0, 0, 128, 32}, white), 30);
  EXPECT_EQ(count_pixels({0, 32, 256, 288}, white), 0);
}

TEST(IslandPicture, IsMadeOfAnyWindow) {
  for (const TileRect area : {TileRect{0, 0, 1, 1}, TileRect{90, -3, 7, 30}}) {
    const std::string png = island_png(island::make_window("picture", area), support::assets_dir(),
                                       support::font_file());
    ASSERT_EQ(png.substr(1, 3), "PNG");
    EXPECT_EQ(static_cast<unsigned char>(png[19]), area.width * 32) << "the width, in pixels";
  }
}

}  // namespace
}  // namespace hollowrun::render
