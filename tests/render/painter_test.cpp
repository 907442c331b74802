#include "hollowrun/render/painter.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace hollowrun::render {
namespace {

double painted_area(const Path& path, TilePos corner = {}) {
  Image image(40, 40);
  Painter(image, 1, corner).fill(path, kWhite);
  double area = 0;
  for (const Pixel pixel : image.pixels()) area += (pixel >> 24) / 255.0;
  return area;
}

TEST(Painter, CoversExactlyAShapesArea) {
  EXPECT_NEAR(painted_area(Path().polygon({{1.5, 2.25}, {31.5, 2.25}, {7, 22.25}})), 300, 0.5);
  EXPECT_NEAR(painted_area(Path().ellipse({20, 20}, {15, 8}, 1, 200)), 120 * std::numbers::pi, 0.7);
  EXPECT_NEAR(painted_area(Path().line({5, 5}, {35, 5}, 2.5)), 75, 0.5);
}

TEST(Painter, ClipsAtEverySide) {
  const Path diamond = Path().polygon({{0, -20}, {20, 0}, {0, 20}, {-20, 0}});
  for (const TilePos corner : {TilePos{0, 0}, {-40, 0}, {0, -40}, {-40, -40}}) {
    EXPECT_NEAR(painted_area(diamond, corner), 200, 0.5);
  }
  EXPECT_EQ(painted_area(diamond, {30, 0}), 0);
}

TEST(Painter, UnitesOverlappingShapes) {
  EXPECT_NEAR(painted_area(Path().box({0, 0, 20, 20}).line({10, 10}, {30, 10}, 4).disc({9, 9}, 5)),
              440, 0.5);
}

}  // namespace
}  // namespace hollowrun::render
