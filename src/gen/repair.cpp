#include "repair.hpp"

#include <algorithm>

#include "cells/ledges.hpp"
#include "hollowrun/nav/components.hpp"
#include "hollowrun/proof/proof.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kMostRounds = 8;
constexpr int kRungTiles = 2;
constexpr int kSuspectTiles = 6;

/// Mends all the faults of one failed proof.
class Mender {
 public:
  Mender(Land& land, const nav::MoveGraph& graph)
      : land_(land),
        places_(graph.places()),
        parts_(nav::strong_components(graph, nav::Permit{level::kEveryDoor, true})) {}

  /// One broken way makes everything beyond it a problem too, so ways come first.
  int mend(const proof::Verdict& verdict) {
    if (const int mended = mend_ways(); mended > 0) return mended;
    return fill_pockets(verdict.stranded) + drop_gems(verdict.problems);
  }

 private:
  int part_at(TilePos at) const {
    const nav::PlaceId place = places_.in_tile(at);
    return place == nav::kNowhere ? nav::kNowhere : parts_.of_place[place];
  }

  bool are_joined(TilePos one, TilePos other) const {
    return part_at(one) == part_at(other) || part_at(one) == nav::kNowhere ||
           part_at(other) == nav::kNowhere;
  }

  int mend_ways() {
    std::vector<Climb> failed;
    for (const Climb& climb : land_.climbs) {
      if (!are_joined(climb.top.middle(), climb.foot)) failed.push_back(climb);
    }
    int mended = remove_hazards([&](const Hazard& hazard) {
      return !are_joined(hazard.sides[0], hazard.sides[1]) ||
             std::ranges::any_of(failed,
                                 [&](const Climb& climb) { return is_near(hazard, climb); });
    });
    for (const Climb& climb : failed) mended += int{add_ladder(climb.top)};
    return mended;
  }

  /// Darts are the only hazards that are put across a climb.
  static bool is_near(const Hazard& hazard, const Climb& climb) {
    const TilePos top = climb.top.middle();
    const TileRect span{std::min(top.x, climb.foot.x), top.y, magnitude(top.x - climb.foot.x) + 1,
                        climb.foot.y - top.y + 1};
    return hazard.sides[0] == hazard.sides[1] &&
           span.grown(kSuspectTiles).contains(hazard.sides[0]);
  }

  template <typename Test>
  int remove_hazards(Test is_at_fault) {
    level::Level& level = land_.level;
    return static_cast<int>(std::erase_if(land_.hazards, [&](const Hazard& hazard) {
      if (!is_at_fault(hazard)) return false;
      auto before = hazard.tiles_before.begin();
      for_each_tile(hazard.area, [&](TilePos at) { level.tiles[at] = *before++; });
      std::erase_if(level.pits, [&](TileRect pit) { return hazard.area.contains({pit.x, pit.y}); });
      std::erase_if(level.traps,
                    [&](const level::Trap& trap) { return hazard.area.contains(trap.at); });
      return true;
    }));
  }

  /// The plainest way up: short platforms straight down from the ledge's end, close together.
  bool add_ladder(const Ledge& top) {
    bool built = false;
    for (const int side : {-1, 1}) {
      const TilePos head = top.end(side) + TilePos{side, 0};
      if (is_rock(land_.tile(head)) || is_rock(land_.tile(head + kDown))) continue;
      for (TilePos rung = head + kDown; !is_rock(land_.tile(rung + kDown)); ++rung.y) {
        if (is_rock(land_.tile(rung))) break;
        if ((rung.y - head.y) % kRungTiles == 1) built = add_rung(rung, side) || built;
      }
    }
    return built;
  }

  bool add_rung(TilePos at, int side) {
    bool built = false;
    for (const TilePos tile : {at, at + TilePos{side, 0}}) {
      if (!land_.is_air({tile.x, tile.y - 1, 1, 3}) || land_.mark(tile).filled) break;
      land_.level.tiles[tile] = Tile::platform;
      built = true;
    }
    return built;
  }

  /// What is left is some nook that can be fallen into and not left: it stops being a place.
  int fill_pockets(const std::vector<TilePos>& stranded) {
    int mended = 0;
    for (const TilePos at : stranded) {
      if (land_.mark(at).floor || land_.mark(at).filled) continue;
      if (is_one_way(land_.tile(at + kDown))) {
        land_.level.tiles[at + kDown] = Tile::air;
      } else {
        land_.level.tiles[at] = Tile::solid;
      }
      land_.remove_footing({at.x, at.y, 1, 1});
      ++mended;
    }
    return mended;
  }

  /// Their tiles stay marked as filled, so that no gem comes back there.
  int drop_gems(const std::vector<proof::Problem>& problems) {
    int mended = 0;
    for (const proof::Problem& problem : problems) {
      if (problem.kind != proof::Problem::Kind::gem_unreachable) continue;
      mended += static_cast<int>(std::erase(land_.level.gems, problem.at));
    }
    return mended;
  }

  Land& land_;
  const nav::Places& places_;
  nav::Components parts_;
};

}  // namespace

int prove_and_repair(Land& land, const Plan& plan, const Order& order) {
  int repairs = 0;
  for (int round = 0;; ++round) {
    const physics::Layout layout(land.level);
    const nav::MoveGraph graph(layout, physics::kPlayerTuning);
    const proof::Verdict verdict = proof::prove(land.level, graph);
    if (verdict.passed()) return repairs;
    const int mended = round < kMostRounds ? Mender(land, graph).mend(verdict) : 0;
    if (mended == 0) throw Setback{verdict.problems.front().message};
    repairs += mended;
    Placer placer(land, plan, order, "repair " + std::to_string(round));
    top_up_pits(placer);
    top_up_traps(placer);
    top_up_gems(placer);
  }
}

}  // namespace hollowrun::gen
