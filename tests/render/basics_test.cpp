#include <gmock/gmock.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/render/glows.hpp"
#include "hollowrun/render/sprites.hpp"
#include "hollowrun/render/view.hpp"

namespace hollowrun::render {
namespace {

TEST(View, ShowsAtLeastTheStandardAreaInAnyWindow) {
  for (const TilePos size : {TilePos{1024, 768}, {1280, 800}, {3440, 1440}, {5120, 1440}}) {
    const Rect visible = view_of(size.x, size.y, {50, 40}).visible();
    EXPECT_GE(visible.width, kViewWidthTiles);
    EXPECT_GE(visible.height, kViewHeightTiles);
    EXPECT_LT(std::min(visible.width / kViewWidthTiles, visible.height / kViewHeightTiles), 1.05);
    EXPECT_NEAR(visible.centre().x, 50, 0.05);
  }
}

TEST(Canvas, PutsATexturesPivotWhereItIsDrawn) {
  Canvas canvas(8, 8);
  canvas.clear(kBlack);
  canvas.draw(canvas.upload(Image(2, 2, kWhite), {2, 2}), {4, 4});
  const Image frame = canvas.snapshot();
  EXPECT_EQ(frame.at(3, 3), kWhite);
  EXPECT_EQ(frame.at(4, 4), kBlack);
}

TEST(Canvas, EnlargesSmoothlyAndLeavesWhatIsClearAlone) {
  Canvas canvas(40, 30);
  canvas.clear(kBlack);
  Image image(5, 4);
  image.row(1)[1] = image.row(1)[2] = pixel_of(kWhite);
  canvas.draw_enlarged(canvas.upload(image), {-5, -5, 50, 40});
  const Image frame = canvas.snapshot();
  EXPECT_GT(frame.at(15, 10).g, 235);
  for (const TilePos halfway : {TilePos{5, 10}, {25, 10}, {15, 5}, {15, 15}}) {
    EXPECT_NEAR(frame.at(halfway.x, halfway.y).g, 128, 20);
  }
  EXPECT_EQ(frame.at(31, 10), kBlack);
  EXPECT_EQ(frame.at(15, 21), kBlack);
}

TEST(TextureCache, MakesATextureOnceAndAgainAfterALostDevice) {
  Canvas canvas(8, 8);
  TextureCache cache(canvas);
  int made = 0;
  const auto make = [&] {
    ++made;
    return canvas.upload(Image(1, 1));
  };
  cache.get(1, make);
  cache.get(1, make);
  EXPECT_EQ(made, 1);
  canvas.drop_textures();
  cache.get(1, make);
  EXPECT_EQ(made, 2);
}

TEST(Glows, FadeToNothingAtTheirRadius) {
  Canvas canvas(40, 40);
  canvas.clear(kBlack);
  Glows(canvas).draw({20, 20}, 16, kWhite);
  const Image frame = canvas.snapshot();
  EXPECT_GT(frame.at(20, 20).r, 240);
  EXPECT_EQ(frame.at(36, 20), kBlack);
}

TEST(Sprites, NameAMissingFile) {
  Canvas canvas(8, 8);
  EXPECT_THAT([&] { Sprites(canvas, "nowhere").get("hat", 40); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("nowhere/hat.svg")));
}

}  // namespace
}  // namespace hollowrun::render
