#include "cells/ledges.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hollowrun::gen {
namespace {

constexpr int kBridgeHeightTiles = 3;
constexpr int kLeapTiles = 5;  // How far out from a lip a body may come down.
constexpr int kPlainViewTiles = 5;
constexpr int kWidestOverhangTiles = 3;
constexpr int kCutOffTiles = 5;
constexpr int kNookTiles = 2;
constexpr int kNarrowTiles = 5;
constexpr int kOneStairTiles = 24;  // A wider hole gets a stair on each side.

/// Ledges that are joined to one another, and that together need a way up.
struct Group {
  Hole hole;
  std::vector<Ledge> ledges;
};

class Joiner {
 public:
  Joiner(Land& land, const Strata& strata, const Order& order)
      : land_(land),
        strata_(strata),
        order_(order),
        zone_(*order.zone),
        random_(order.stream("joins")) {}

  /// From the bottom up. A group that finds no room for a stair of its own has a second try at the
  /// end, when it may join one that was built since.
  void join_all() {
    std::vector<Group> waiting;
    for (const Hole& hole : strata_.holes) keep_mouth_clear(hole);
    const std::vector<Hole> upward(strata_.holes.rbegin(), strata_.holes.rend());
    for (const Hole& hole : upward) {
      std::vector<Group> climbed;
      std::size_t first_failure = waiting.size();
      for (const Group& group : groups_across(hole)) {
        (climb_to(group) ? climbed : waiting).push_back(group);
      }
      for (const Group& group : climbed) mark_joined(group);
      for (; first_failure < waiting.size(); ++first_failure) mark_cut_off(waiting[first_failure]);
    }
    for (const auto& [at, joined_to] : cut_off_) land_.marks[at].joined_to = joined_to;
    for (const Group& group : waiting) {
      if (!climb_to(group)) climb_by(group, Steps::planks, std::nullopt);
    }
  }

 private:
  /// The way up a shaft is built after whatever hangs in the space below it, and needs room there.
  void keep_mouth_clear(const Hole& hole) {
    if (hole.wide) return;
    const TilePos top{hole.left + hole.width() / 2, strata_.at(hole.left, hole.row).floor};
    const int depth = land_.air_run(top, kDown, land_.marks.height());
    land_.change_marks({hole.left - 1, top.y, hole.width() + 2, depth},
                       [](Mark& mark) { mark.under_shaft = true; });
  }

  /// Until the second tries, no way up may start from a lip that has none of its own, nor from the
  /// floor close behind it.
  void mark_cut_off(const Group& group) {
    const Ledge& lip = group.ledges.front();
    const int back = lip.left <= group.hole.left ? -1 : 1;
    const TileRect shelf{back < 0 ? lip.left - kCutOffTiles : lip.left, lip.y - 2,
                         lip.width() + kCutOffTiles, 4};
    for_each_tile(shelf, [&](TilePos at) {
      if (land_.mark(at).joined_to > 0)
        cut_off_.emplace_back(at, std::exchange(land_.marks[at].joined_to, 0));
    });
  }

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

  /// Lets a lip overhang its shaft until the other side is a jump away.
  void narrow_mouth(Ledge& lip, const Ledge& far, int side, int row) {
    for (int width = 1; width <= kWidestOverhangTiles && !can_hop(land_, lip, far); ++width) {
      Ledge overhang = ledge_beside(lip, side, 0, 0, width);
      overhang.is_rock = true;
      if (!can_hop(land_, overhang, far) || !platform_fits(land_, overhang)) continue;
      const std::vector<TilePos> rock = rock_under(land_, overhang, random_);
      if (rock.empty()) return;
      for (const TilePos at : rock) land_.level.tiles[at] = level::Tile::solid;
      land_.add_footing(overhang.standing_room(), row);
      lip = overhang;
    }
  }

  std::vector<Group> groups_across(const Hole& hole) {
    std::optional<Ledge> near = lip_of(hole, -1);
    std::optional<Ledge> far = lip_of(hole, 1);
    if (hole.bridged && near && far) {
      if (const auto deck = build_bridge(hole, near->y)) {
        near->is_rock = far->is_rock = false;  // The deck leaves them no edge to grab.
        return {{hole, {*near, *deck, *far}}};
      }
    }
    if (hole.wide && order_.moves.glide) {
      for (const std::optional<Ledge>& lip : {near, far}) {
        if (lip) land_.add_lesson("glide", {lip->left, lip->y - 2, 1, 3});
      }
    }
    int side = 1;
    if (!near || (far && random_.percent(50))) {
      std::swap(near, far);
      side = -1;
    }
    if (!near) return {};
    if (!hole.wide && far) narrow_mouth(*near, *far, side, hole.row);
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

  bool is_nook(const Group& group) const {
    const int x = group.ledges.front().left;
    const int back = x <= group.hole.left ? -1 : 1;
    return group.ledges.size() == 1 && !strata_.at(x + back * kNookTiles, group.hole.row).open;
  }

  /// A broad aid would fill a narrow shaft that the way from the stratum above must come down.
  bool suits(Aid aid, const Hole& hole) const {
    const bool is_shared =
        hole.width() <= kNarrowTiles && strata_.at(hole.left + hole.width() / 2, hole.row - 1).hole;
    return zone_.aid_percent.at(static_cast<std::size_t>(aid)) > 0 &&
           !(is_shared && (aid == Aid::updraught || aid == Aid::lift));
  }

  bool climb_by(const Group& group, Steps steps, std::optional<Aid> aid) {
    if (aid && !suits(*aid, group.hole)) return false;
    return std::ranges::any_of(group.ledges, [&](const Ledge& ledge) {
      return build_stair(land_, ledge, group.hole, steps, aid, zone_.ledges, random_);
    });
  }

  /// By the way that was dealt if it fits, and else by any other of the zone's; planks come last.
  /// If nothing fits, another group's way usually serves; if not, a repair puts up a ladder.
  bool climb_to(const Group& group) {
    const Hole& hole = group.hole;
    if (order_.moves.kick && is_chimney(land_, hole, group.ledges.front())) {
      keep_chimney(land_, hole, group.ledges.front());
      return true;
    }
    const std::optional<Aid> dealt = hole.wide ? draw_aid(order_, random_) : hole.aid;
    if (climb_by(group, uses_walls(dealt) ? Steps::crags : Steps::none, dealt)) return true;
    if (is_nook(group)) return climb_by(group, Steps::crags, std::nullopt);
    // A vine fits nearly anywhere, so it would crowd the others out.
    for (const Steps steps : {Steps::crags, Steps::planks}) {
      for (const Aid aid : {Aid::spring, Aid::mushroom, Aid::updraught}) {
        if (climb_by(group, steps, aid)) return true;
      }
      if (climb_by(group, steps, std::nullopt) || climb_by(group, steps, Aid::vine)) return true;
    }
    return false;
  }

  Land& land_;
  const Strata& strata_;
  const Order& order_;
  const Zone& zone_;
  Random random_;
  std::vector<std::pair<TilePos, std::int16_t>> cut_off_;  // With what they were joined to.
};

}  // namespace

void join_strata(Land& land, const Strata& strata, const Order& order) {
  Joiner(land, strata, order).join_all();
}

}  // namespace hollowrun::gen
