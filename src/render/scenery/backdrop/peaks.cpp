#include "scenery/backdrop/backdrop.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr int kCrags = 9;
/// A peak goes on below its layer's level, by this share of its height.
constexpr float kFootShare = 0.5F;

/// A craggy line from the summit to the foot. It is steepest at the top.
std::vector<Point> flank(Point summit, Point fall, float roughness, Dice& dice) {
  std::vector<Point> line{summit};
  for (int crag = 1; crag <= kCrags; ++crag) {
    const float down = (crag + dice.between(-0.25F, 0.25F)) / kCrags;
    const float jut = (crag % 2 * 2 - 1) * roughness * dice.between(0.2F, 1) * (0.4F + down);
    line.push_back(summit + Point{fall.x * down * (0.75F + 0.25F * down) + jut, fall.y * down});
  }
  return line;
}

/// The face between two flanks, as far down as crag `last`, with a toothed lower edge.
Path face(const std::vector<Point>& left, const std::vector<Point>& right, int last, Dice& dice) {
  constexpr int kTeeth = 5;
  std::vector<Point> corners(right.begin(), right.begin() + last + 1);
  const float bite = (right[last].y - right[0].y) * 0.24F;
  for (int tooth = 1; tooth < kTeeth; ++tooth) {
    const Point at = mix(right[last], left[last], static_cast<float>(tooth) / kTeeth);
    corners.push_back(at + Point{0, (tooth % 2 * 2 - 1) * bite * dice.between(-1, -0.3F)});
  }
  corners.insert(corners.end(), left.rend() - last - 1, left.rend() - 1);
  return Path().polygon(corners);
}

void paint_peak(Painter& painter, const Peaks& peaks, Point summit, float height, Dice& dice) {
  const float fall = height * (1 + kFootShare);
  const float half_width = fall * peaks.spread;
  const float rough = half_width * 0.035F;
  const auto left = flank(summit, {-half_width * dice.between(0.8F, 1), fall}, rough, dice);
  const auto rib = flank(summit, {-half_width * dice.between(0.3F, 0.5F), fall}, rough * 2, dice);
  const auto spine = flank(summit, {half_width * dice.between(0, 0.3F), fall}, rough * 2.6F, dice);
  const auto right = flank(summit, {half_width * dice.between(0.8F, 1), fall}, rough, dice);
  const auto paint_faces = [&](const Tones& tones, int last) {
    painter.fill(face(left, right, last, dice), tones.shade);
    painter.fill(face(left, spine, last, dice), tones.body);
    painter.fill(face(left, rib, last, dice), tones.light);
  };
  paint_faces(peaks.rock, kCrags);
  const int cap = round_to_int(peaks.cap_share * kCrags * height / peaks.height.most);
  if (cap > 0) paint_faces(peaks.cap, cap);
}

}  // namespace

void paint_peaks(Painter& painter, const Peaks& peaks, float level, Luck luck) {
  if (peaks.spacing == 0) return;
  const float reach = peaks.height.most * (1 + kFootShare) * peaks.spread * 1.15F;
  // Tall peaks first, and low ones in front of them.
  for (const int rank : {0, 1}) {
    for_each_stretch(painter.area(), reach, peaks.spacing, [&](int index) {
      Dice dice(luck, index, rank);
      const float height = peaks.height.at(dice.share()) * (rank == 0 ? 1 : 0.55F);
      const Point summit{(index + dice.between(0.1F, 0.9F)) * peaks.spacing, level - height};
      if (summit.y < painter.area().bottom()) paint_peak(painter, peaks, summit, height, dice);
    });
  }
}

}  // namespace hollowrun::render::scenery
