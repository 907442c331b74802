#include "hollowrun/sim/world.hpp"

#include <algorithm>
#include <optional>

#include "hollowrun/core/parallel.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kPickupRangeTiles = 4;  // With the magnet.
constexpr int kContraptionBlockTiles = 8;
constexpr int kContraptionRangeTiles = 14;  // More than a throw is aimed over.

TilePos contraption_block_of(TilePos at) {
  return {at.x / kContraptionBlockTiles, at.y / kContraptionBlockTiles};
}

}  // namespace

World::World(level::Level level, std::shared_ptr<const nav::MoveGraph> player_graph)
    : level_(std::move(level)),
      layout_(level_),
      player_router_(player_graph ? std::move(player_graph)
                                  : std::make_shared<const nav::MoveGraph>(
                                        layout_, physics::player_tuning(level_))),
      near_pickup_(level_.tiles.width(), level_.tiles.height()) {
  const auto mark = [&](TilePos at) {
    near_pickup_.fill(TileRect{at.x, at.y}.grown(kPickupRangeTiles), 1);
  };
  std::ranges::for_each(level_.gems, mark);
  std::ranges::for_each(level_.lanterns, mark);
  std::ranges::for_each(level_.keys, mark, &level::Key::at);
  std::ranges::for_each(level_.items, mark, &level::Item::at);
  if (level_.goal == level::Goal::escape) ways_out_ = ways_out(level_, player_router_.graph());
  const TilePos last = contraption_block_of({level_.tiles.width(), level_.tiles.height()});
  contraption_blocks_ = {last.x + 1, last.y + 1};
  for (int index = 0; index < std::ssize(layout_.contraptions()); ++index) {
    const TileRect range = layout_.contraptions()[index].area.grown(kContraptionRangeTiles);
    const TilePos first = contraption_block_of({range.x, range.y});
    for_each_tile(
        stretched_to({first.x, first.y}, contraption_block_of({range.right(), range.bottom()})),
        [&](TilePos block) {
          if (contraption_blocks_.contains(block)) contraption_blocks_[block].push_back(index);
        });
  }
}

World::World(level::Level level, const ai::Bestiary& bestiary,
             std::shared_ptr<const nav::MoveGraph> player_graph)
    : World(std::move(level), std::move(player_graph)) {
  std::vector<const ai::Kind*> kinds;
  for (const level::Spawn& spawn : level_.enemies) {
    const ai::Kind* kind = &kind_named(bestiary, spawn.kind);
    const auto known = std::ranges::find(kinds, kind);
    if (kind->is_boss()) bosses_.push_back(enemy_count());
    if (kind->bears_lamp) lamp_bearers_.push_back(enemy_count());
    breed_of_.push_back(static_cast<int>(known - kinds.begin()));
    if (known == kinds.end()) kinds.push_back(kind);
  }
  // Each kind's graph takes about as long as the level did, so they are built side by side.
  const auto kind_here = [&](std::size_t breed) {
    ai::Kind kind = keeping_up_with(level_.moves, *kinds[breed]);
    if (kind.plates > 0 && level_.outlaw != nullptr) kind = as_outlaw(*level_.outlaw, kind);
    return under(level_.moods, kind, kinds);
  };
  std::vector<std::optional<nav::Router>> routers(kinds.size());
  parallel_for(static_cast<int>(kinds.size()), core_count(), [&](int breed) {
    routers[breed]
        .emplace(std::make_shared<const nav::MoveGraph>(layout_, kind_here(breed).tuning,
                                                        player_router_.graph()))
        .prepare();
  });
  for (std::size_t breed = 0; breed < kinds.size(); ++breed) {
    ai::Kind kind = kind_here(breed);
    const bool has_relations = std::ranges::any_of(kinds, [&](const ai::Kind* other) {
      return kind.relation_to(*other) != ai::Relation::none;
    });
    has_trackers_ |= kind.tracks;
    breeds_.push_back({std::move(kind), std::move(*routers[breed]), has_relations});
  }
}

const std::vector<int>& World::contraptions_near(TilePos at) const {
  const TilePos block = contraption_block_of(at);
  return contraption_blocks_[{std::clamp(block.x, 0, contraption_blocks_.width() - 1),
                              std::clamp(block.y, 0, contraption_blocks_.height() - 1)}];
}

ai::Habitat World::habitat_of(int enemy) const {
  const Breed& breed = breeds_[breed_of_[enemy]];
  return {breed.kind, layout_, level_.underground, breed.router, player_router_.graph()};
}

}  // namespace hollowrun::sim
