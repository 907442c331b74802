#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kBridgeHeightTiles = 3;
constexpr int kLeapTiles = 5;  // How far out from a lip a body may come down.
constexpr int kPlainViewTiles = 5;
constexpr int kNookTiles = 2;
constexpr int kOneStairTiles = 24;  // A wider hole gets a stair on each side.

/// Ledges that are joined to one another, and that together need a way up.
using Group = std::vector<Ledge>;

class Joiner {
 public:
  Joiner(Land& land, const Strata& strata, const Order& order)
      : land_(land), strata_(strata), zone_(*order.zone), random_(order.stream("joins")) {}

  void join(const Hole& hole) {
    const std::vector<Group> groups = groups_across(hole);
    for (const Group& group : groups) climb_to(group, hole.row);
    for (const Group& group : groups) {
      for (const Ledge& ledge : group) {
        land_.change_marks(ledge.standing_room(), [&](Mark& mark) {
          if (mark.is_footing() && !mark.floor)
            mark.joined_to = static_cast<std::int16_t>(hole.row + 1);
        });
      }
    }
  }

 private:
  /// The last tile of floor on one side of a hole. No hazard may hide under it.
  std::optional<Ledge> lip_of(const Hole& hole, int side) {
    const int x = side < 0 ? hole.left - 1 : hole.right;
    const Column column = strata_.at(x, hole.row);
    if (!column.has_floor()) return std::nullopt;
    const Ledge lip{x, x + 1, column.floor - 1, true};
    for (int across = 1; across <= kLeapTiles; ++across) {
      const int fall_x = x - side * across;
      int row = hole.row;
      while (strata_.at(fall_x, row).hole) ++row;
      const TilePos landing{fall_x, strata_.at(fall_x, row).floor - 1};
      if (landing.y - lip.y > kPlainViewTiles && land_.marks.contains(landing)) {
        land_.marks[landing].under_drop = true;
      }
    }
    land_.change_marks({x, lip.y - 2, 1, 3}, [](Mark& mark) { mark.in_jump = true; });
    return lip;
  }

  std::optional<Ledge> build_bridge(const Hole& hole, int y) {
    const Ledge deck{hole.left, hole.right, y};
    const TileRect area{hole.left, y + 2 - kBridgeHeightTiles, hole.width(), kBridgeHeightTiles};
    if (!land_.is_air(area)) return std::nullopt;
    land_.add_platform(deck, hole.row);
    land_.level.decor.landmarks.push_back({"bridge", area});
    return deck;
  }

  std::vector<Group> groups_across(const Hole& hole) {
    std::optional<Ledge> near = lip_of(hole, -1);
    std::optional<Ledge> far = lip_of(hole, 1);
    if (hole.bridged && near && far) {
      if (const auto deck = build_bridge(hole, near->y)) return {{*near, *deck, *far}};
    }
    int side = 1;
    if (!near || (far && random_.percent(50))) {
      std::swap(near, far);
      side = -1;
    }
    if (!near) return {};
    Group group{*near};
    bool complete = false;
    if (hole.wide ? random_.percent(zone_.ledges.span_percent) : far.has_value()) {
      const Span span = build_span(land_, hole, *near, side, far, zone_.ledges, random_);
      group.insert(group.end(), span.ledges.begin(), span.ledges.end());
      complete = span.complete;
    }
    if (!far) return {group};
    if (!complete || hole.width() > kOneStairTiles) return {group, {*far}};
    group.push_back(*far);
    return {group};
  }

  std::optional<Aid> choose_aid() {
    int pick = random_.below(100);
    for (std::size_t aid = 0; aid < zone_.aid_percent.size(); ++aid) {
      pick -= zone_.aid_percent.at(aid);
      if (pick < 0) return static_cast<Aid>(aid);
    }
    return std::nullopt;
  }

  bool is_nook(const Ledge& lip, int row) const {
    const int back = strata_.at(lip.left + 1, row).hole ? -1 : 1;
    return !strata_.at(lip.left + back * kNookTiles, row).open;
  }

  /// If no stair fits, another group's usually serves; if not, a repair puts up a ladder.
  void climb_to(const Group& group, int row) {
    // An aid for a mere nook would only take up the shaft.
    const std::optional<Aid> aid =
        group.size() == 1 && is_nook(group.front(), row) ? std::nullopt : choose_aid();
    for (const std::optional<Aid> tried : {aid, std::optional<Aid>()}) {
      for (const Ledge& ledge : group) {
        if (build_stair(land_, ledge, row, tried, zone_.ledges, random_)) return;
      }
    }
  }

  Land& land_;
  const Strata& strata_;
  const Zone& zone_;
  Random random_;
};

}  // namespace

void join_strata(Land& land, const Strata& strata, const Order& order) {
  Joiner joiner(land, strata, order);
  std::for_each(strata.holes.rbegin(), strata.holes.rend(),
                [&](const Hole& hole) { joiner.join(hole); });
}

}  // namespace hollowrun::gen
