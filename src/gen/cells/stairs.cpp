#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kTriesEachStep = 14;
constexpr int kMostSteps = 120;  // Tried, for one stair.
constexpr int kKeepHeadingPercent = 80;
constexpr int kNarrowestTiles = 2;

/// Searches downward from a ledge, one platform at a time, for ground that is already joined up.
class StairBuilder {
 public:
  StairBuilder(Land& land, int row, std::optional<Aid> aid, const LedgeShape& shape, Random& random)
      : land_(land), row_(row), aid_(aid), shape_(shape), random_(random) {}

  bool build(const Ledge& top) {
    steps_ = {top};
    const std::optional<TilePos> foot = descend(random_.either_way());
    if (!foot) return false;
    const bool crumbles = !aid_ && random_.percent(shape_.crumbling_percent);
    for (std::size_t index = 1; index < steps_.size(); ++index) {
      land_.add_platform(
          steps_[index], row_ + 1,
          crumbles && index % 2 == 1 ? level::Tile::crumbling : level::Tile::platform);
      keep_hop(land_, steps_[index], steps_[index - 1]);
    }
    land_.climbs.push_back({top, *foot, row_});
    return true;
  }

 private:
  /// Of a floor, only the part nearest the ledge counts: that is where a player would jump from.
  std::optional<TilePos> foot_beside(const Ledge& ledge, int side) const {
    bool floor_seen = false;
    for (int across = int{ledge.is_rock}; across <= kEasyGapTiles + 1; ++across) {
      const TilePos start = ledge.end(side) + TilePos{side * across, 0};
      if (is_solid(land_.tile(start))) break;
      const TilePos foot = land_.ground_below(start);
      const Mark mark = land_.mark(foot);
      if (mark.joined_to > row_ && !(mark.floor && floor_seen) && can_hop(land_, foot, ledge)) {
        return foot;
      }
      if (mark.floor && mark.joined_to <= row_) break;
      floor_seen = floor_seen || mark.floor;
    }
    return std::nullopt;
  }

  /// Shortens a platform that would run into rock, so that it becomes a shelf on the wall.
  Ledge trimmed(Ledge ledge) const {
    const auto blocked = [&](int x) { return !platform_fits(land_, {x, x + 1, ledge.y}); };
    while (ledge.width() > 0 && blocked(ledge.left)) ++ledge.left;
    while (ledge.width() > 0 && blocked(ledge.right - 1)) --ledge.right;
    return ledge;
  }

  /// Early tries are long strides that make a flight; late ones settle for anything.
  Ledge propose(const Ledge& above, int side, int tries_left) {
    const bool fussy = tries_left > kTriesEachStep / 2;
    const int fall = random_.percent(fussy ? 80 : 50) ? kEasyRiseTiles : kEasyRiseTiles - 1;
    const int gap = fussy ? random_.between(0, 2) : random_.between(-above.width(), 1);
    const int width = draw(random_, shape_.width);
    return trimmed(ledge_beside(above, side, gap, fall, width));
  }

  std::optional<TilePos> finish(const Ledge& ledge, int heading) {
    for (const int side : {heading, -heading}) {
      if (const auto foot = foot_beside(ledge, side)) {
        keep_hop(land_, *foot, ledge);
        return foot;
      }
    }
    return aid_ ? build_aid(land_, *aid_, ledge, row_, random_) : std::nullopt;
  }

  std::optional<TilePos> descend(int heading) {
    const Ledge above = steps_.back();
    if (const auto foot = finish(above, heading)) return foot;
    for (int tries_left = kTriesEachStep; tries_left > 0 && budget_ > 0; --tries_left) {
      const int side =
          random_.percent(kKeepHeadingPercent) && tries_left % 3 != 0 ? heading : -heading;
      const Ledge step = propose(above, side, tries_left);
      const bool is_twin = step.left == above.left && step.right == above.right && tries_left > 2;
      if (step.width() < kNarrowestTiles || is_twin || !platform_fits(land_, step) ||
          !can_hop(land_, step, above)) {
        continue;
      }
      --budget_;
      steps_.push_back(step);
      if (const auto foot = descend(side)) return foot;
      steps_.pop_back();
    }
    return std::nullopt;
  }

  Land& land_;
  int row_;
  std::optional<Aid> aid_;
  const LedgeShape& shape_;
  Random& random_;
  std::vector<Ledge> steps_;
  int budget_ = kMostSteps;
};

}  // namespace

bool build_stair(Land& land, const Ledge& top, int row, std::optional<Aid> aid,
                 const LedgeShape& shape, Random& random) {
  return StairBuilder(land, row, aid, shape, random).build(top);
}

}  // namespace hollowrun::gen
