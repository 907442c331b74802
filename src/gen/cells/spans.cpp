#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kTriesEachStone = 12;
constexpr Range kIslandTiles{6, 11};
constexpr Range kIsletTiles{3, 5};
constexpr Range kSlabWidthTiles{2, 3};
constexpr int kRopeGapTiles = 9;
constexpr int kRopeRiseTiles = 6;
constexpr int kMostStepTiles = 2;  // Up or down, from one stone to the next.
// This far from the other side a span may wander, and this far it is in no hurry to get level.
constexpr int kWanderRoomTiles = 8;
constexpr int kLeisureRoomTiles = 12;
constexpr int kKnollIslandTiles = 8;
constexpr int kKnollPercent = 60;
constexpr int kDockTiles = 3;
constexpr Range kFerryTripTiles{6, 11};
constexpr int kFerryTiles = 3;

/// Lays stepping stones across a hole, rising and dipping toward the far side.
class SpanBuilder {
 public:
  SpanBuilder(Land& land, const Hole& hole, int side, const std::optional<Ledge>& far_lip,
              const LedgeShape& shape, Random& random)
      : land_(land), hole_(hole), side_(side), far_lip_(far_lip), shape_(shape), random_(random) {}

  Span build(const Ledge& lip) {
    last_ = lip;
    aim_y_ = far_lip_ ? far_lip_->y : lip.y;
    while (!(span_.complete = arrives())) {
      int tries_left = kTriesEachStone;
      while (tries_left > 0 && !try_step(kTriesEachStone - tries_left)) --tries_left;
      if (tries_left == 0) break;
    }
    return span_;
  }

 private:
  int room() const { return side_ > 0 ? hole_.right - last_.right : last_.left - hole_.left; }

  bool arrives() {
    if (far_lip_ && last_.left == far_lip_->left) return true;
    if (!far_lip_ || !can_hop(land_, last_, *far_lip_)) return false;
    keep_hop(land_, last_, *far_lip_);
    return true;
  }

  void step_to(const Ledge& next) {
    keep_hop(land_, last_, next);
    if (hole_.wide && magnitude(next.y - last_.y) <= 1) {
      land_.add_pattern(GemPattern::Rank::trail, arc_between(last_.end(side_), next.end(-side_)));
    }
    span_.ledges.push_back(last_ = next);
  }

  int draw_fall() {
    const auto limited = [](int fall) { return std::clamp(fall, -kMostStepTiles, kMostStepTiles); };
    const bool wanders = hole_.wide && room() > kWanderRoomTiles;
    const int wander = wanders ? random_.between(-kMostStepTiles, kMostStepTiles) : 0;
    return limited(limited(aim_y_ - last_.y) / (room() > kLeisureRoomTiles ? 2 : 1) + wander);
  }

  bool try_step(int tries) {
    if (hole_.wide && tries == 0) {
      if (!has_ferry_ && random_.percent(shape_.ferry_percent) && try_ferry()) return true;
      if (random_.percent(shape_.rope_percent) && try_rope()) return true;
    }
    const bool last_resort = tries >= kTriesEachStone * 2 / 3 || !hole_.wide;
    const bool crumbles =
        random_.percent(last_resort ? 2 * shape_.crumbling_percent : shape_.crumbling_percent);
    const bool island = !crumbles && !last_resort;
    const int gap = hole_.wide ? random_.between(2, kEasyGapTiles) : random_.between(1, 2);
    const int fall = draw_fall();
    const Range widths = !island                                  ? kSlabWidthTiles
                         : random_.percent(shape_.island_percent) ? kIslandTiles
                                                                  : kIsletTiles;
    Ledge next = ledge_beside(last_, side_, gap, fall, width_within(room() - gap, widths));
    next.is_rock = island;
    if (next.width() < 2 || !platform_fits(land_, next) || !can_hop(land_, last_, next))
      return false;
    if (island && !try_island(next)) return false;
    if (!island) land_.add_platform(next, hole_.row, crumbles ? Tile::crumbling : Tile::platform);
    step_to(next);
    return true;
  }

  /// It leaves one jump to the far side, or else room for another stone.
  int width_within(int room, Range widths) {
    const int width = draw(random_, widths);
    const bool is_last = room - width < 2 * 2 + kIsletTiles.least;
    return is_last ? std::min(std::max(room - kEasyGapTiles, std::min(widths.least, room - 2)),
                              widths.most + 2)
                   : width;
  }

  bool try_rope() {
    const bool to_lip =
        far_lip_ && room() <= kRopeGapTiles + 1 && magnitude(far_lip_->y - last_.y) <= 1;
    const int gap = to_lip ? room() : kRopeGapTiles;
    Ledge next = ledge_beside(last_, side_, gap, 0, width_within(room() - gap, kIsletTiles));
    next.is_rock = true;
    const Ledge under = ledge_beside(last_, side_, 0, 0, gap);
    const TileRect swing{under.left, under.y - kRopeRiseTiles, gap, kRopeRiseTiles + 3};
    const auto is_free = [&](TilePos at) {
      return land_.tile(at) == Tile::air && !land_.mark(at).taken && !land_.mark(at).under_shaft;
    };
    if (gap < kRopeGapTiles - 1 || !land_.all(swing, is_free) ||
        land_.mark(last_.middle()).crumbles)
      return false;
    if (!to_lip && !(platform_fits(land_, next) && try_island(next))) return false;
    land_.level.tiles.fill({under.middle().x, swing.y, 1, kRopeRiseTiles - 1}, Tile::rope);
    land_.take(swing);
    land_.add_lesson("swing", swing);
    land_.add_pattern(GemPattern::Rank::trail,
                      {under.middle() + TilePos{-1, -2}, under.middle() + TilePos{1, -2}});
    last_ = to_lip ? *far_lip_ : next;
    if (!to_lip) span_.ledges.push_back(next);
    return true;
  }

  /// With a knoll on top if it is wide.
  bool try_island(const Ledge& top) {
    const std::vector<TilePos> rock = rock_under(land_, top, random_);
    if (rock.empty()) return false;
    for (const TilePos at : rock) land_.level.tiles[at] = Tile::solid;
    land_.add_footing(top.standing_room(), hole_.row);
    if (top.width() >= kKnollIslandTiles && land_.is_air({top.left, top.y - 4, top.width(), 4}) &&
        random_.percent(kKnollPercent))
      add_knoll(top);
    return true;
  }

  void add_knoll(const Ledge& top) {
    const int left = random_.between(top.left + 1, top.right - 6);
    const std::array knoll{Tile::gentle_up_low, Tile::gentle_up_high, Tile::solid,
                           Tile::gentle_down_high, Tile::gentle_down_low};
    for (int index = 0; index < std::ssize(knoll); ++index) {
      land_.level.tiles[{left + index, top.y}] = knoll.at(index);
    }
    land_.remove_footing({left + 2, top.y, 1, 1});
  }

  bool try_ferry() {
    const int trip =
        std::min(draw(random_, kFerryTripTiles), room() - kFerryTiles - 2 * kDockTiles);
    if (trip < kFerryTripTiles.least || land_.tile(last_.middle() + kDown) == Tile::crumbling) {
      return false;
    }
    const Ledge track = ledge_beside(last_, side_, 1, 0, trip + kFerryTiles);
    Ledge dock = ledge_beside(track, side_, 1, 0, kDockTiles);
    const TileRect lane{track.left - 1, track.y - 3, track.width() + 2, 6};
    const auto is_clear = [&](TilePos at) { return !land_.mark(at).under_shaft; };
    if (!land_.is_unclaimed(lane) || !land_.all(lane, is_clear) || !platform_fits(land_, dock) ||
        !try_island(dock))
      return false;
    dock.is_rock = true;
    land_.level.movers.push_back(
        {.at = {track.left, track.y + 1},
         .width_tiles = kFerryTiles,
         .travel = {trip, 0},
         .timing = {level::kCycleTicks, random_.below(level::kCycleTicks)}});
    has_ferry_ = true;
    // Only the deck's own way is taken, so that a stair can still pass through the lane.
    land_.take({lane.x, track.y, lane.width, 2});
    land_.change_marks(lane, [](Mark& mark) { mark.in_jump = true; });
    span_.ledges.push_back(last_ = dock);
    return true;
  }

  Land& land_;
  const Hole& hole_;
  int side_;
  const std::optional<Ledge>& far_lip_;
  const LedgeShape& shape_;
  Random& random_;
  Ledge last_;
  int aim_y_ = 0;
  bool has_ferry_ = false;
  Span span_;
};

}  // namespace

Span build_span(Land& land, const Hole& hole, const Ledge& lip, int side,
                const std::optional<Ledge>& far_lip, const LedgeShape& shape, Random& random) {
  return SpanBuilder(land, hole, side, far_lip, shape, random).build(lip);
}

}  // namespace hollowrun::gen
