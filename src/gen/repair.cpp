#include <algorithm>
#include <numeric>

#include "hollowrun/nav/areas.hpp"
#include "hollowrun/proof/proof.hpp"
#include "secrets/secrets.hpp"
#include "stages.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kMostRounds = 8;
constexpr int kRungTiles = 2;
constexpr int kSmallestPartPlaces = 4;  // A smaller nook that cannot be reached is only scenery.

/// Mends all the faults of one round. It works on parts: groups of places that can all reach one
/// another by easy moves. With the doors shut, each section of a sound level is one part.
class Mender {
 public:
  Mender(Land& land, const Plan& plan, const nav::MoveGraph& graph)
      : land_(land),
        plan_(plan),
        graph_(graph),
        places_(graph.places()),
        parts_(nav::strong_components(graph, nav::Permit{.easy_only = true})),
        joined_with_(parts_.sizes.size()) {
    std::iota(joined_with_.begin(), joined_with_.end(), 0);
  }

  /// One broken way strands every ledge before it, and makes a problem of every gem beyond it. So
  /// those are looked into only when the ways are sound.
  int mend(const proof::Verdict& verdict) {
    int mended = remove_hazards(
        [&](const Hazard& hazard) { return join(hazard.sides[0], hazard.sides[1]); });
    mended += mend_drops({});
    if (mended == 0 && !verdict.stranded.empty()) mended = mend_drops(verdict.stranded);
    return mended > 0 ? mended : drop_gems(verdict.problems) + drop_secrets(verdict.problems);
  }

 private:
  /// Parts that this round's repairs have joined count as one.
  int part_of(nav::PlaceId place) {
    int part = parts_.of_place[place];
    while (joined_with_[part] != part) part = joined_with_[part] = joined_with_[joined_with_[part]];
    return part;
  }

  /// Returns whether they were apart.
  bool join(TilePos one, TilePos other) {
    const nav::PlaceId first = places_.in_tile(one);
    const nav::PlaceId second = places_.in_tile(other);
    if (first == nav::kNowhere || second == nav::kNowhere) return false;
    const int part = part_of(first);
    joined_with_[part] = part_of(second);
    return joined_with_[part] != part;
  }

  bool is_in_trial(TilePos at) const {
    return std::ranges::any_of(land_.level.trials,
                               [&](const level::Trial& trial) { return trial.area.contains(at); });
  }

  /// Ways down, with no way back, between parts that matter. The shortest come first.
  std::vector<const nav::Edge*> one_way_drops(const std::vector<TilePos>& stranded) const {
    std::vector<std::uint8_t> matters(parts_.sizes.size());
    for (nav::PlaceId place = 0; place < places_.size(); ++place) {
      const int part = parts_.of_place[place];
      const Mark mark = land_.mark(places_[place].tile());
      const bool is_nook =
          parts_.sizes[part] < kSmallestPartPlaces && !plan_.is_dead_end(mark.cell());
      if (mark.is_footing() && !is_nook) matters[part] = 1;
    }
    for (const TilePos at : stranded) {
      const nav::PlaceId place = places_.in_tile(at);
      if (place != nav::kNowhere) matters[parts_.of_place[place]] = 1;
    }
    const auto fall = [&](const nav::Edge* edge) {
      return places_[edge->to].feet.y - places_[edge->from].feet.y;
    };
    std::vector<const nav::Edge*> drops;
    for (const nav::Edge& edge : graph_.leaps()) {
      const int from = parts_.of_place[edge.from];
      const int to = parts_.of_place[edge.to];
      if (from != to && matters[from] != 0 && matters[to] != 0 && fall(&edge) >= 0 &&
          !is_in_trial(places_[edge.from].tile()) && !is_in_trial(places_[edge.to].tile()) &&
          nav::Permit{}.allows(edge) && places_[edge.from].footing == nav::Footing::ground) {
        drops.push_back(&edge);
      }
    }
    std::ranges::stable_sort(drops, {}, fall);
    return drops;
  }

  int mend_drops(const std::vector<TilePos>& stranded) {
    int mended = 0;
    for (const nav::Edge* drop : one_way_drops(stranded)) mended += mend_drop(*drop);
    return mended;
  }

  /// Takes away any trap that is in the way back up, or else puts up a ladder.
  int mend_drop(const nav::Edge& drop) {
    if (part_of(drop.from) == part_of(drop.to)) return 0;
    const TilePos top = places_[drop.from].tile();
    const TilePos foot = places_[drop.to].tile();
    const TileRect way{std::min(top.x, foot.x), top.y, magnitude(top.x - foot.x) + 1,
                       foot.y - top.y + 1};
    int mended = remove_hazards(
        [&](const Hazard& hazard) { return box_of(hazard.area).overlaps(box_of(way.grown(2))); });
    if (mended == 0) mended = int{add_ladder(top, foot)};
    if (mended > 0) joined_with_[part_of(drop.from)] = part_of(drop.to);
    return mended;
  }

  /// Their floor stays marked as taken, so that no hazard comes back there.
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
      std::erase_if(level.movers, [&](const level::Mover& cart) {
        return hazard.area.contains(cart.at) && is_solid(level.tiles[cart.at]);
      });
      return true;
    }));
  }

  /// The plainest way up: short platforms close together, from beside `top` down to the ground.
  /// Over a gap that is only too wide, its one rung lengthens the ledge.
  bool add_ladder(TilePos top, TilePos foot) {
    const int side = foot.x < top.x ? -1 : 1;
    bool built = false;
    for (TilePos at = top + TilePos{side, 1}; at.y <= foot.y + 1 && !is_rock(land_.tile(at));
         ++at.y) {
      for (int across = 0; across < kRungTiles + 1; ++across)
        still_air(at + TilePos{side * across, 0});
      if ((at.y - top.y) % kRungTiles == 1) built = add_rung(at, side) || built;
    }
    return built;
  }

  /// Nobody can stand in an updraught, so one that has not served makes way for the ladder.
  void still_air(TilePos at) {
    if (land_.tile(at) != Tile::updraught) return;
    land_.level.tiles[at] = Tile::air;
    for (const TilePos way : kFourWays) still_air(at + way);
  }

  bool add_rung(TilePos at, int side) {
    bool built = false;
    for (const TilePos tile : {at, at + TilePos{side, 0}}) {
      if (!land_.is_air({tile.x, tile.y - 1, 1, 3}) || land_.mark(tile).filled) continue;
      land_.level.tiles[tile] = Tile::platform;
      built = true;
    }
    return built;
  }

  /// Their tiles stay marked as filled, so that no gem comes back there. A trial keeps its
  /// prize, so one that cannot be done fails the level.
  int drop_gems(const std::vector<proof::Problem>& problems) {
    int mended = 0;
    for (const proof::Problem& problem : problems) {
      if (problem.kind != proof::Problem::Kind::gem_unreachable || is_in_trial(problem.at))
        continue;
      mended += static_cast<int>(std::erase(land_.level.gems, problem.at));
    }
    return mended;
  }

  int drop_secrets(const std::vector<proof::Problem>& problems) {
    int mended = 0;
    for (const proof::Problem& problem : problems) {
      if (problem.kind == proof::Problem::Kind::secret_unreachable)
        mended += fill_in_secret(land_, problem.at);
    }
    return mended;
  }

  Land& land_;
  const Plan& plan_;
  const nav::MoveGraph& graph_;
  const nav::Places& places_;
  nav::Components parts_;
  std::vector<int> joined_with_;
};

/// The graph knows nothing of an escape's tide, so that is played.
bool outruns_tide(const level::Level& level, const std::shared_ptr<const nav::MoveGraph>& graph) {
  return level.goal != level::Goal::escape || proof::solve(level, graph);
}

}  // namespace

Proven prove_and_repair(Land& land, const Plan& plan, const Order& order,
                        const ai::Bestiary& bestiary) {
  int repairs = 0;
  nav::SurveyCache surveys;
  for (int round = 0;; ++round) {
    const physics::Layout layout(land.level);
    const auto graph =
        std::make_shared<const nav::MoveGraph>(layout, physics::player_tuning(land.level), surveys);
    const proof::Verdict verdict = proof::prove(land.level, bestiary, *graph);

    const int mended = round < kMostRounds ? Mender(land, plan, *graph).mend(verdict) : 0;
    if (mended == 0 && verdict.passed() && outruns_tide(land.level, graph)) return {graph, repairs};
    if (mended == 0)
      throw Setback{
          marked("in {}x{} cells no level passed its proof: ask for fewer, or for a larger level")};
    repairs += mended;
    Placer placer(land, plan, order, "repair " + std::to_string(round));
    top_up_pits(placer);
    top_up_traps(placer);
    top_up_gems(placer);
    if (land.level.secrets.empty())
      top_up_secrets(land, plan, order, "secrets after repair " + std::to_string(round));
  }
}

}  // namespace hollowrun::gen
