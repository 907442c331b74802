#include "scenery/backdrop/backdrop.hpp"
#include "scenery/fields.hpp"
#include "scenery/formations.hpp"

// What is seen through the gaps in the cave wall: galleries above galleries, without end.
namespace hollowrun::render::scenery {
namespace {

constexpr float kShelfStepTiles = 0.4F;

/// Shelves of rock at one distance, with growths over and under them.
struct Galleries {
  Formation formation;
  Luck luck;
  float spacing = 0;  // From one shelf to the next.
  float scale = 1;

  float middle(int shelf, float x) const {
    return spacing * (shelf + 0.3F * luck.noise(x / (9 * scale), shelf * 2.0F));
  }
  float half_thickness(int shelf, float x) const {
    return scale * (0.75F + 0.5F * luck.noise(x / (2.5F * scale), shelf * 2.0F + 1));
  }

  void add_shelf(Path& path, Rect area, int shelf) const {
    std::vector<Point> tops;
    std::vector<Point> bottoms;
    for_each_stretch(area, kShelfStepTiles, kShelfStepTiles, [&](int step) {
      const float x = step * kShelfStepTiles;
      const float y = middle(shelf, x);
      const float half = half_thickness(shelf, x);
      tops.push_back({x, y - half});
      bottoms.push_back({x, y + half});
    });
    tops.insert(tops.end(), bottoms.rbegin(), bottoms.rend());
    path.polygon(tops);
  }

  void add_growths(Path& path, Rect area, int shelf) const {
    for_each_stretch(area, 2.2F * scale, scale, [&](int index) {
      Dice dice(luck, index, shelf);
      const float x = (index + dice.share()) * scale;
      const float roof = middle(shelf, x);
      const float floor = middle(shelf + 1, x);
      if (area.bottom() < roof || area.y > floor) return;
      // The longest pairs meet, and make a column.
      const float roll = dice.share();
      const float share = roll > 0.86F ? 0.78F : 0.14F + 0.36F * roll * roll;
      const float half_width = scale * (0.35F + 1.5F * share);
      add_growth(path, formation, {{x, roof}, (roof - floor) * share, half_width}, dice);
      if (roll > 0.55F)
        add_growth(path, formation, {{x, floor}, (floor - roof) * share * 0.85F, half_width}, dice);
    });
  }

  Path rock_in(Rect area) const {
    const TileRect shelves = cells_under(area.grown(spacing / 2), {1, spacing});
    Path path;
    for (int shelf = shelves.y; shelf < shelves.bottom(); ++shelf) {
      add_shelf(path, area, shelf);
      add_growths(path, area, shelf);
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

void paint_caverns(Painter& painter, const Look& look, Luck luck) {
  const CaveWall& wall = look.wall;
  painter.image() = wash(painter, [&](Point at) {
    const Colour haze =
        mix(wall.far, wall.tint, ramp(luck.noise(at.x / 11, at.y / 7), -0.4F, 0.6F));
    return mix(haze, look.palette.glow.body,
               0.2F * ramp(luck.noise(at.x / 6, at.y / 5 + 40), 0, 1));
  });
  painter.fill(Galleries{wall.formation, luck / 1, 7, 0.7F}.rock_in(painter.area()),
               wall.near.faded(0.17F));
  painter.fill(Galleries{wall.formation, luck / 2, 12, 1.25F}.rock_in(painter.area()),
               mix(wall.far, wall.near, 0.36F).faded(0.85F));
  paint_glimmers(painter, look.palette.glow.body, luck / 3);
}

}  // namespace hollowrun::render::scenery
