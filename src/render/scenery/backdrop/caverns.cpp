#include <algorithm>
#include <cmath>
#include <vector>

#include "scenery/backdrop/backdrop.hpp"
#include "scenery/backdrop/scatter.hpp"
#include "scenery/fields.hpp"
#include "scenery/formations.hpp"

// What is seen through the gaps in the cave wall: galleries above galleries, without end.
namespace hollowrun::render::scenery {
namespace {

constexpr float kShelfStepTiles = 0.4F;

/// Shelves of rock at one distance, with growths and drawings over and under them.
struct Galleries {
  const Rank& rank;
  Formation formation;
  Luck luck;

  float middle(int shelf, float x) const {
    return rank.spacing *
           (shelf + 0.2F * rank.relief * luck.noise(x / (14 * rank.scale), shelf * 2.0F));
  }
  float top(int shelf, float x) const {
    return middle(shelf, x) -
           rank.scale * (0.75F + 0.35F * rank.relief *
                                     luck.noise(x / (2.5F * rank.scale), shelf * 2.0F + 1));
  }
  float underside(int shelf, float x) const {
    return middle(shelf, x) +
           rank.scale * (0.8F + 0.6F * luck.noise(x / (2 * rank.scale), shelf * 2.0F + 41));
  }
  /// How far its rock may lie from where an even spacing would put it.
  float shelf_reach() const { return 0.2F * rank.spacing + 1.5F * rank.scale; }
  /// Every shelf that might have a growth in the area.
  TileRect shelves_near(Rect area) const { return cells_under(area, {1, rank.spacing}).grown(1); }

  void add_shelf(Path& path, Rect area, int shelf) const {
    if (std::abs(shelf * rank.spacing - area.centre().y) > area.height / 2 + shelf_reach()) return;
    std::vector<Point> tops;
    std::vector<Point> bottoms;
    for_each_stretch(area, kShelfStepTiles, kShelfStepTiles, [&](int step) {
      const float x = step * kShelfStepTiles;
      tops.push_back({x, top(shelf, x)});
      bottoms.push_back({x, underside(shelf, x)});
    });
    tops.insert(tops.end(), bottoms.rbegin(), bottoms.rend());
    path.polygon(tops);
  }

  void add_growths(Path& path, Rect area, int shelf) const {
    for_each_stretch(area, 2.2F * rank.scale, rank.scale, [&](int index) {
      Dice dice(luck, index, shelf);
      if (!dice.chance(rank.growth_share)) return;
      const float x = (index + dice.share()) * rank.scale;
      const float roof = middle(shelf, x);
      const float floor = middle(shelf + 1, x);
      if (area.bottom() < roof || area.y > floor) return;
      // The longest pairs meet, and make a column.
      const float roll = dice.share();
      const float share = roll > 0.9F ? 0.78F : 0.14F + 0.3F * roll * roll;
      const float half_width = rank.scale * (0.35F + 1.5F * share);
      add_growth(path, formation, {{x, roof}, (roof - floor) * share, half_width}, dice);
      if (roll > 0.55F)
        add_growth(path, formation, {{x, floor}, (floor - roof) * share * 0.85F, half_width}, dice);
    });
  }

  template <typename Line>
  void strew(Painter& painter, const Scatter& scatter, Line y_at, Luck its_luck,
             Stamps& stamps) const {
    const Rect area = painter.area();
    const Rect reach = reach_of(scatter).grown(shelf_reach());
    for (int shelf = floor_to_int((area.y - reach.bottom()) / rank.spacing) + 1;
         shelf * rank.spacing + reach.y < area.bottom(); ++shelf) {
      paint_scatter(
          painter, scatter, [&](float x) { return (this->*y_at)(shelf, x); }, its_luck / shelf,
          stamps);
    }
  }

  void paint(Painter& painter, Stamps& stamps) const {
    int index = 0;
    for (const Scatter& scatter : rank.hanging)
      strew(painter, scatter, &Galleries::middle, luck / index++, stamps);
    for (const Scatter& scatter : rank.standing)
      strew(painter, scatter, &Galleries::top, luck / index++, stamps);
    const TileRect shelves = shelves_near(painter.area());
    Path rock;
    for (int shelf = shelves.y; shelf < shelves.bottom(); ++shelf) {
      add_shelf(rock, painter.area(), shelf);
      add_growths(rock, painter.area(), shelf);
    }
    painter.fill(rock, rank.rock);
  }

  /// It lies thickest on each floor.
  float mist_at(Point at) const {
    const int below = floor_to_int(at.y / rank.spacing + 0.65F);
    const float height = (top(below, at.x) - at.y) / rank.scale;
    const float deepest = std::min(3.2F, 0.3F * rank.spacing / rank.scale);
    return rank.mist * (height > 0 ? ramp(height, deepest, -0.3F) : ramp(height, -2, 0.2F));
  }

  Path ripples_in(Rect area) const {
    const TileRect shelves = shelves_near(area);
    Path path;
    for (int shelf = shelves.y; shelf < shelves.bottom(); ++shelf) {
      for_each_stretch(area, 1.5F * rank.scale, 0.4F * rank.scale, [&](int index) {
        Dice dice(luck / for_the("ripples"), index, shelf);
        const float x = index * 0.4F * rank.scale;
        const float depth = dice.share();
        const Point radii{dice.between(0.3F, 1.3F) * (1 - 0.6F * depth), 0.03F};
        path.ellipse({x, top(shelf, x) + 1.2F * rank.scale * depth * depth}, radii * rank.scale, 0,
                     8);
      });
    }
    return path;
  }
};

void paint_glimmers(Painter& painter, Colour colour, Luck luck) {
  for_each_tile(cells_under(painter.area().grown(0.2F)), [&](TilePos at) {
    Dice dice(luck, at.x, at.y);
    if (!dice.chance(luck.noise(at.x / 5.0F, at.y / 3.0F) - 0.25F)) return;
    const Point centre = corner_of(at) + Point{0.5F, 0.5F} + dice.within({0.5F, 0.5F});
    const float radius = dice.between(0.025F, 0.06F);
    painter.fill(Path().ellipse(centre, Point{1, 1} * (radius * 2.6F), 0, 10), colour.faded(0.12F));
    painter.fill(Path().ellipse(centre, {radius, radius}, 0, 8), colour.faded(0.55F));
  });
}

}  // namespace

void paint_caverns(Painter& painter, const Cave& cave, Luck luck, Stamps& stamps) {
  const Distance& distance = cave.distance;
  const auto air_at = [&](Point at) {
    return mix(distance.air, distance.tint, ramp(luck.noise(at.x / 11, at.y / 7), -0.5F, 0.6F));
  };
  wash_over(painter, [&](Point at) { return pixel_of(air_at(at)); });
  int index = 0;
  for (const Rank& rank : distance.ranks) {
    const Galleries galleries{rank, cave.formation, luck / ++index};
    galleries.paint(painter, stamps);
    wash_over(painter, [&](Point at) {
      return over(pixel_of(distance.mist.faded(galleries.mist_at(at))),
                  pixel_of(air_at(at).faded(rank.haze)));
    });
    if (rank.ripples.a > 0) painter.fill(galleries.ripples_in(painter.area()), rank.ripples);
  }
  if (distance.glimmer.a > 0) paint_glimmers(painter, distance.glimmer, luck / for_the("glimmers"));
}

std::vector<Stamp> stamps_in_cave(const Cave& cave) {
  std::vector<Stamp> stamps{{cave.wall.facing.get()}};
  for (const Rank& rank : cave.distance.ranks) {
    for (const Scatter& scatter : rank.standing) add_stamps_of(scatter, stamps);
    for (const Scatter& scatter : rank.hanging) add_stamps_of(scatter, stamps);
  }
  return stamps;
}

}  // namespace hollowrun::render::scenery
