#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kBridgeHeightTiles = 3;
constexpr int kLeapTiles = 5;  // How far out from a lip a body may come down.
constexpr int kPlainViewTiles = 5;
constexpr int kNookTiles = 2;
constexpr int kChimneyTiles = 5;
constexpr int kOneStairTiles = 24;  // A wider hole gets a stair on each side.

/// Ledges that are joined to one another, and that together need a way up.
struct Group {
  Hole hole;
  std::vector<Ledge> ledges;
};

class Joiner {
 public:
  Joiner(Land& land, const Strata& strata, const Order& order)
      : land_(land), strata_(strata), zone_(*order.zone), random_(order.stream("joins")) {}

  /// From the bottom up. A group that finds no room for a stair of its own has a second try at the
  /// end, when it may join one that was built since.
  void join_all() {
    std::vector<Group> waiting;
    const std::vector<Hole> upward(strata_.holes.rbegin(), strata_.holes.rend());
    for (const Hole& hole : upward) {
      std::vector<Group> climbed;
      for (const Group& group : groups_across(hole)) {
        (climb_to(group, choose_aid(group)) ? climbed : waiting).push_back(group);
      }
      for (const Group& group : climbed) mark_joined(group);
    }
    for (const Group& group : waiting) climb_to(group, std::nullopt);
  }

 private:
  void mark_joined(const Group& group) {
    for (const Ledge& ledge : group.ledges) {
      land_.change_marks(ledge.standing_room(), [&](Mark& mark) {
        if (mark.joined_to != kNoFooting)
          mark.joined_to = static_cast<std::int16_t>(group.hole.row + 1);
      });
    }
  }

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
    land_.add_landmark(SetPiece::bridge, area);
    return deck;
  }

  std::vector<Group> groups_across(const Hole& hole) {
    std::optional<Ledge> near = lip_of(hole, -1);
    std::optional<Ledge> far = lip_of(hole, 1);
    if (hole.bridged && near && far) {
      if (const auto deck = build_bridge(hole, near->y)) return {{hole, {*near, *deck, *far}}};
    }
    int side = 1;
    if (!near || (far && random_.percent(50))) {
      std::swap(near, far);
      side = -1;
    }
    if (!near) return {};
    Group group{hole, {*near}};
    bool complete = false;
    if (hole.wide ? random_.percent(zone_.ledges.span_percent) : far.has_value()) {
      const Span span = build_span(land_, hole, *near, side, far, zone_.ledges, random_);
      group.ledges.insert(group.ledges.end(), span.ledges.begin(), span.ledges.end());
      complete = span.complete;
    }
    if (!far) return {group};
    if (!complete || hole.width() > kOneStairTiles) return {group, {hole, {*far}}};
    group.ledges.push_back(*far);
    return {group};
  }

  std::optional<Aid> draw_aid() {
    int pick = random_.below(100);
    for (std::size_t aid = 0; aid < zone_.aid_percent.size(); ++aid) {
      pick -= zone_.aid_percent.at(aid);
      if (pick < 0) return static_cast<Aid>(aid);
    }
    return std::nullopt;
  }

  bool is_nook(const Group& group) const {
    const int x = group.ledges.front().left;
    const int back = x < group.hole.left ? -1 : 1;
    return group.ledges.size() == 1 && !strata_.at(x + back * kNookTiles, group.hole.row).open;
  }

  /// Whether the stair from the stratum above has to come down through the same narrow place.
  bool is_chimney(const Hole& hole) const {
    return hole.width() <= kChimneyTiles &&
           strata_.at(hole.left + hole.width() / 2, hole.row - 1).hole;
  }

  /// An aid for a mere nook would only take up the shaft, and so would a broad one in a chimney.
  std::optional<Aid> choose_aid(const Group& group) {
    const std::optional<Aid> aid = draw_aid();
    const bool is_broad = aid == Aid::updraught || aid == Aid::lift;
    return is_nook(group) || (is_broad && is_chimney(group.hole)) ? std::nullopt : aid;
  }

  /// If no stair fits, another group's usually serves; if not, a repair puts up a ladder.
  bool climb_to(const Group& group, std::optional<Aid> aid) {
    for (const Ledge& ledge : group.ledges) {
      if (build_stair(land_, ledge, group.hole, aid, zone_.ledges, random_)) return true;
    }
    return aid && climb_to(group, std::nullopt);
  }

  Land& land_;
  const Strata& strata_;
  const Zone& zone_;
  Random random_;
};

}  // namespace

void join_strata(Land& land, const Strata& strata, const Order& order) {
  Joiner(land, strata, order).join_all();
}

}  // namespace hollowrun::gen
