#include "scenery/backdrop/scatter.hpp"

#include <algorithm>

namespace hollowrun::render::scenery {

Rect reach_of(const Scatter& scatter) {
  float aside = 0;
  float above = 0;
  float below = 0;
  for (const Drawing& art : scatter.art) {
    const Rect box = Stamp{.art = art.get(), .size = scatter.size.most}.bounds();
    aside = std::max({aside, -box.x, box.right()});
    above = std::max(above, -box.y - scatter.sink.least);
    below = std::max(below, box.bottom() + scatter.sink.most);
  }
  return {-aside, -above, 2 * aside, above + below};
}

void paint_scatter(Painter& painter, const Scatter& scatter,
                   const std::function<float(float)>& y_at, Luck luck, Stamps& stamps) {
  for_each_stretch(painter.area(), reach_of(scatter).right(), scatter.spacing, [&](int index) {
    Dice dice(luck, index);
    // Things grow in groves, with clearings between.
    const float grove = luck.noise(index / 5.0F) * 2 * std::min(scatter.share, 1 - scatter.share);
    if (!dice.chance(scatter.share + grove)) return;
    const float x = (index + dice.between(0.15F, 0.85F)) * scatter.spacing;
    const Point at{x, y_at(x) + scatter.sink.at(dice.share())};
    stamps.press(painter, {dice.pick(scatter.art).get(), at,
                           stepped_size(scatter.size, dice.below(kSizeSteps)),
                           scatter.mirrors && dice.chance(0.5F)});
  });
}

void add_stamps_of(const Scatter& scatter, std::vector<Stamp>& stamps) {
  for (const Drawing& art : scatter.art) {
    for (int step = 0; step < kSizeSteps; ++step)
      stamps.push_back({art.get(), {}, stepped_size(scatter.size, step)});
  }
}

}  // namespace hollowrun::render::scenery
