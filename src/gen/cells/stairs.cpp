#include <algorithm>
#include <span>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kTriesEachStep = 10;
constexpr int kMostSteps = 120;  // Tried, for one stair.
constexpr int kKeepHeadingPercent = 80;
constexpr int kFullRisePercent = 85;
constexpr int kNarrowestTiles = 2;
constexpr int kWidestOutcropTiles = 4;
constexpr int kMostPlanksAmongCrags = 1;
constexpr int kFarthestWallTiles = 7;
constexpr int kBounceStepTiles = 3;
constexpr int kWidestBounceTiles = 5;
constexpr Range kIslandStepTiles{4, 5};

/// Searches downward from a ledge, one platform at a time, for ground that is already joined up.
class StairBuilder {
 public:
  StairBuilder(Land& land, const Hole& hole, Steps kind, std::optional<Aid> aid,
               const LedgeShape& shape, Random& random)
      : land_(land),
        hole_(hole),
        row_(hole.row),
        kind_(kind),
        aid_(aid),
        shape_(shape),
        random_(random) {}

  bool build(const Ledge& top) {
    steps_ = {top};
    if (!descend(random_.either_way())) return false;
    const bool crumbles =
        kind_ == Steps::planks && !aid_ && random_.percent(shape_.crumbling_percent);
    for (std::size_t index = 1; index < steps_.size(); ++index) {
      const Ledge& step = steps_[index];
      if (step.is_rock) {
        land_.add_footing(step.standing_room(), row_ + 1);
        if (step.y - steps_[index - 1].y > kGrabRiseTiles) {
          const bool is_last = index + 1 == steps_.size();
          const int way_in = is_last ? last_way_in_ : steps_[index + 1].left < step.left ? -1 : 1;
          keep_bounce(step, steps_[index - 1], way_in);
          continue;
        }
      } else {
        land_.add_platform(step, row_ + 1,
                           crumbles && index % 2 == 1 ? Tile::crumbling : Tile::platform);
      }
      keep_hop(land_, step, steps_[index - 1]);
    }

    return true;
  }

 private:
  /// Of a floor, only the part nearest the ledge counts: that is where a player would jump from.
  std::optional<TilePos> foot_beside(const Ledge& ledge, int side) const {
    std::optional<TilePos> last_floor;
    for (int across = int{ledge.is_rock}; across <= kEasyGapTiles + 1; ++across) {
      const TilePos start = ledge.end(side) + TilePos{side * across, across == 0 ? 2 : 0};
      if (is_solid(land_.tile(start))) break;
      const TilePos foot = land_.ground_below(start);
      const Mark mark = land_.mark(foot);
      const bool same_floor = mark.floor && last_floor && magnitude(last_floor->y - foot.y) <= 1;
      if (mark.joined_to > row_ && !same_floor && can_hop(land_, foot, ledge)) {
        return foot;
      }
      if (mark.floor && mark.joined_to <= row_) break;
      if (mark.floor) last_floor = foot;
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

  /// Steps that jut from a wall within a jump, and are not under the step above.
  void add_outcrops(std::vector<Ledge>& steps, const Ledge& above, int fall) {
    for (const int side : {-1, 1}) {
      const int to_wall =
          land_.air_run(above.end(side) + TilePos{side, fall + 1}, {side, 0}, kFarthestWallTiles);
      if (to_wall == kFarthestWallTiles) continue;
      const int least = fall > kGrabRiseTiles ? kBounceStepTiles : kNarrowestTiles;
      for (int width = std::max(least, to_wall - 2);
           width <= std::min(to_wall, kWidestOutcropTiles); ++width)
        steps.push_back(ledge_beside(above, side, to_wall - width, fall, width));
    }
  }

  /// The longest falls come first. Those too long for a jump are bounced.
  std::vector<Ledge> crags_below(const Ledge& above, int heading) {
    std::vector<Ledge> steps;
    const int longest = !is_bouncy(aid_) ? kGrabRiseTiles : aid_ == Aid::spring ? 7 : 5;
    for (int fall = longest; fall >= 2; --fall) {
      const auto first = std::ssize(steps);
      add_outcrops(steps, above, fall);
      const auto outcrops = std::ssize(steps) - first;
      for (const int side : {heading, -heading}) {
        const int gap = fall == kGrabRiseTiles ? 1 : random_.between(1, 2);
        steps.push_back(ledge_beside(above, side, gap, fall, draw(random_, kIslandStepTiles)));
      }
      if (hole_.wide && !random_.percent(shape_.outcrop_percent))
        std::rotate(steps.begin() + first, steps.begin() + first + outcrops, steps.end());
    }
    for (Ledge& step : steps) step.is_rock = true;
    // One plank may make up the height where no rock fits.
    if (std::ranges::count(steps_, false, &Ledge::is_rock) < kMostPlanksAmongCrags) {
      for (const int side : {heading, -heading})
        steps.push_back(trimmed(ledge_beside(above, side, 0, kEasyRiseTiles, kNarrowestTiles)));
    }
    return steps;
  }

  /// Long strides that make a flight come first, and then every plain step that there is.
  std::vector<Ledge> planks_below(const Ledge& above, int heading) {
    std::vector<Ledge> steps;
    for (int tries = 0; tries < kTriesEachStep; ++tries) {
      const int side = tries % 3 != 2 && random_.percent(kKeepHeadingPercent) ? heading : -heading;
      const int fall = random_.percent(kFullRisePercent) ? kEasyRiseTiles : kEasyRiseTiles - 1;
      const int gap = random_.between(tries < kTriesEachStep / 2 ? 1 : -1, 2);
      steps.push_back(ledge_beside(above, side, gap, fall, draw(random_, shape_.width)));
    }
    for (const int fall : {kEasyRiseTiles, kEasyRiseTiles - 1}) {
      for (const int gap : {0, 1, -1, -kNarrowestTiles}) {
        for (const int side : {heading, -heading}) {
          steps.push_back(ledge_beside(above, side, gap, fall, kNarrowestTiles));
        }
      }
    }
    for (Ledge& step : steps) step = trimmed(step);
    return steps;
  }

  static TileRect bounce_air(const Ledge& step, const Ledge& above) {
    const int left = step.left < above.left ? step.left : above.right;
    const int right = step.left < above.left ? above.left : step.right;
    return {left, above.y - 2, right - left, step.y - above.y + 3};
  }

  /// At the end away from `way_in`, so that there is room to land and a run onto it.
  void keep_bounce(const Ledge& step, const Ledge& above, int way_in) {
    const TilePos at = step.end(-way_in);
    land_.level.tiles[at] = aid_ == Aid::spring ? Tile::spring : Tile::mushroom;
    land_.remove_footing({at.x, at.y, 1, 1});
    land_.take(step.standing_room());
    land_.change_marks(bounce_air(step, above), [](Mark& mark) { mark.in_jump = true; });
  }

  bool leads_up(const Ledge& step, const Ledge& above) const {
    if (step.y - above.y <= kGrabRiseTiles) return can_hop(land_, step, above);
    return bounce_air(step, above).width <= kWidestBounceTiles &&
           land_.is_air(bounce_air(step, above));
  }

  /// The sides by which to leave the last step. A lip may top a thin wall, and a stair down the far
  /// side of that would leave this hole with no way up.
  std::vector<int> ways_off(int heading) const {
    const Ledge& last = steps_.back();
    if (steps_.size() == 1 && last.left <= hole_.left) return {1};
    if (steps_.size() == 1 && last.right >= hole_.right) return {-1};
    return {heading, -heading};
  }

  bool has_aid_beside(const Ledge& ledge, int side) const {
    const TilePos from = ledge.end(side) + TilePos{side, 1};
    const int gap = land_.air_run(from, {side, 0}, kEasyGapTiles);
    const Tile beside = land_.tile(from + TilePos{side * gap, 0});
    // One that ends under rock, level with the ledge, is no way on to it.
    return (beside == Tile::vine || beside == Tile::updraught) &&
           !is_solid(land_.tile(from + TilePos{side * gap, -1})) &&
           land_.is_air(
               {std::min(from.x - side, from.x + side * (gap - 1)), ledge.y - 2, gap + 1, 3});
  }

  bool finish(const Ledge& ledge, std::span<const int> sides) {
    const auto is_reached_by = [&](auto test) {
      return std::ranges::any_of(sides, [&](int side) { return test(last_way_in_ = side); });
    };
    const auto hops = [&](int side) {
      const std::optional<TilePos> foot = foot_beside(ledge, side);
      if (foot) keep_hop(land_, *foot, ledge);
      return foot || (steps_.size() == 1 && has_aid_beside(ledge, side));
    };
    const auto is_aided = [&](int side) {
      return aid_ && build_aid(land_, *aid_, ledge, side, row_, random_);
    };
    return is_reached_by(hops) || is_reached_by(is_aided);
  }

  bool is_worth_trying(const Ledge& step, const Ledge& above) const {
    return step.width() >= kNarrowestTiles && platform_fits(land_, step) && leads_up(step, above) &&
           std::ranges::count(dead_ends_, step.deck()) == 0;
  }

  bool descend(int heading) {
    const Ledge above = steps_.back();
    const std::vector<int> sides = ways_off(heading);
    if (finish(above, sides)) return true;
    if (kind_ == Steps::none) return false;
    for (const Ledge& step : kind_ == Steps::crags ? crags_below(above, sides.front())
                                                   : planks_below(above, sides.front())) {
      const int side = step.left < above.left ? -1 : 1;
      if (std::ranges::count(sides, side) == 0 || !is_worth_trying(step, above)) continue;
      if (--budget_ < 0) break;

      // It goes in at once, so that the steps and any aid below keep clear of it.
      const std::vector<TilePos> tiles =
          step.is_rock ? rock_under(land_, step, random_) : tiles_of(step.deck());
      if (tiles.empty()) continue;
      for (const TilePos at : tiles)
        land_.level.tiles[at] = step.is_rock ? Tile::solid : Tile::platform;
      steps_.push_back(step);
      if (descend(side)) return true;
      steps_.pop_back();
      dead_ends_.push_back(step.deck());
      for (const TilePos at : tiles) land_.level.tiles[at] = Tile::air;
    }
    return false;
  }

  Land& land_;
  const Hole& hole_;
  int row_;
  Steps kind_;
  std::optional<Aid> aid_;
  const LedgeShape& shape_;
  Random& random_;
  std::vector<Ledge> steps_;
  std::vector<TileRect> dead_ends_;
  int last_way_in_ = 0;  // The side of the lowest step that is reached from the ground.
  int budget_ = kMostSteps;
};

}  // namespace

bool build_stair(Land& land, const Ledge& top, const Hole& hole, Steps steps,
                 std::optional<Aid> aid, const LedgeShape& shape, Random& random) {
  return StairBuilder(land, hole, steps, aid, shape, random).build(top);
}

}  // namespace hollowrun::gen
