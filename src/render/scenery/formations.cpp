#include "scenery/formations.hpp"

#include <array>

#include "scenery/shapes.hpp"

namespace hollowrun::render::scenery {
namespace {

/// A point of a growth, in half widths across and heights along. Hanging turns it half round, so
/// shapes stay clockwise.
Point on_growth(const Growth& growth, float across, float along) {
  return growth.root +
         Point{std::copysign(growth.half_width, growth.height) * across, -growth.height * along};
}

void add_stalactite(Path& path, const Growth& growth, Dice& dice) {
  add_dripstone(path, growth.root, growth.height, growth.half_width, dice);
}

void add_tangle(Path& path, const Growth& growth, Dice& dice) {
  constexpr int kSteps = 18;
  for (const float share : {1.0F, 0.75F, 0.55F}) {
    const float turn = dice.between(0, 6);
    const float bends = std::abs(growth.height) * share * dice.between(0.9F, 1.5F);
    const float lean = dice.between(-0.8F, 0.8F);
    std::array<Point, kSteps + 1> line;
    for (int step = 0; step <= kSteps; ++step) {
      const float along = 1.0F * step / kSteps;
      line[step] =
          on_growth(growth, lean * along + 0.42F * std::sin(turn + bends * along), share * along);
    }
    path.stroke(line, growth.half_width * share * 0.8F, 0.04F);
  }
}

/// Toadstools stand, and curtains of moss hang.
void add_fungus(Path& path, const Growth& growth, Dice& dice) {
  if (growth.height < 0) {
    for (int strand = -3; strand <= 3; ++strand) {
      const float across = strand / 3.0F;
      const Point end =
          on_growth(growth, across, dice.between(0.6F, 0.93F) - 0.1F * std::abs(strand));
      path.stroke(std::array{on_growth(growth, across, 0), end}, 0.36F * growth.half_width, 0.03F);
      path.ellipse(end, {0.07F, 0.1F}, 0, 10);
    }
    return;
  }
  const float rim = 1 - std::min(0.4F, 0.8F * growth.half_width / growth.height);
  const float lean = dice.between(-0.2F, 0.2F);
  path.stroke(
      curve(growth.root, on_growth(growth, -3 * lean, 0.5F), on_growth(growth, lean, rim + 0.03F)),
      0.62F * growth.half_width, 0.3F * growth.half_width);
  std::vector<Point> cap;
  for (int step = 0; step <= 14; ++step) {
    const float angle = 3.1416F * step / 14;
    cap.push_back(
        on_growth(growth, lean - 1.2F * std::cos(angle), rim + (1 - rim) * std::sin(angle)));
  }
  cap.push_back(on_growth(growth, lean, rim - 0.15F * (1 - rim)));
  path.polygon(cap);
}

void add_crystals(Path& path, const Growth& growth, Dice& dice) {
  for (const float lean : {-1.0F, 0.0F, 1.0F}) {
    const float reach = lean == 0 ? 1 : dice.between(0.5F, 0.8F);
    const float slant = lean + dice.between(-0.15F, 0.15F);
    const float half = 0.36F * reach;
    const auto at = [&](float across, float along) {
      return on_growth(growth, across + slant * along, reach * along);
    };
    path.polygon(
        {at(-0.6F * half, 0), at(-half, 0.8F), at(0, 1), at(half, 0.84F), at(0.6F * half, 0)});
  }
}

void add_columns(Path& path, const Growth& growth, Dice& dice) {
  for (int column = -2; column < 2; ++column) {
    const float left = 0.6F * column;
    const float reach = dice.between(0.8F, 1) - 0.3F * std::abs(column);
    path.polygon({on_growth(growth, left, 0), on_growth(growth, left, reach),
                  on_growth(growth, left + 0.53F, reach - 0.08F / std::abs(growth.height)),
                  on_growth(growth, left + 0.53F, 0)});
  }
}

float weathered_grain(Luck luck, Point at) {
  return 1.05F * luck.noise(at.x / 3.6F, at.y / 6) + 0.26F * luck.noise(at.x * 1.5F, at.y / 1.7F);
}

float twining_grain(Luck luck, Point at) {
  const float across = at.x + 2.4F * luck.noise(at.x / 7, at.y / 4 + 30);
  return 1.5F * luck.noise(across / 1.25F, at.y / 13);
}

float spongy_grain(Luck luck, Point at) {
  return 0.6F * luck.noise(at.x / 6, at.y / 4) + 0.85F * luck.noise(at.x / 1.9F + 30, at.y / 1.3F);
}

float faceted_grain(Luck luck, Point at) {
  return 1.3F * luck.noise(std::floor((at.x + at.y + 0.125F) / 1.5F) * 0.45F,
                           std::floor((at.x - at.y + 0.125F) / 4) * 0.8F);
}

float jointed_grain(Luck luck, Point at) {
  const float column = std::floor(at.x / 0.75F);
  const float block = std::floor(at.y / 4 + 2 * luck.noise(column, 30));
  return 1.2F * luck.noise(column * 0.26F, block * 0.5F) + 0.25F * luck.noise(column, block);
}

struct Habit {
  void (*add)(Path&, const Growth&, Dice&);
  float (*grain)(Luck, Point);
};

/// In the order of Formation.
constexpr auto kHabits = std::to_array<Habit>({{add_stalactite, weathered_grain},
                                               {add_tangle, twining_grain},
                                               {add_fungus, spongy_grain},
                                               {add_crystals, faceted_grain},
                                               {add_columns, jointed_grain}});

}  // namespace

void add_growth(Path& path, Formation formation, const Growth& growth, Dice& dice) {
  kHabits[static_cast<std::size_t>(formation)].add(path, growth, dice);
}

float wall_grain(Formation formation, Luck luck, Point at) {
  return kHabits[static_cast<std::size_t>(formation)].grain(luck, at);
}

}  // namespace hollowrun::render::scenery
