#include "hollowrun/proof/eras.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "evidence.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::proof {
namespace {

constexpr std::size_t kMostEras = 96;
constexpr std::size_t kFewestEras = 4;
constexpr std::size_t kMostTilesInEras = 24'000'000;

std::size_t most_eras_of(const level::Level& level) {
  return std::clamp(kMostTilesInEras / level.tiles.values().size(), kFewestEras, kMostEras);
}

/// The same changes, as another layout of the level numbers them.
Changes renumbered(const Changes& changes, const physics::Layout& from, const physics::Layout& to) {
  Changes found;
  for (const int index : lasting_changes(to)) {
    const auto is_it = [&](int own) {
      return from.contraptions()[own] == to.contraptions()[index];
    };
    if (std::ranges::any_of(changes, is_it)) found.insert(index);
  }
  return found;
}

}  // namespace

struct Eras::Era {
  Era(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph)
      : quest(level, layout, graph) {}
  explicit Era(level::Level level)
      : world(std::in_place, std::move(level)),
        quest(world->level(), world->layout(), world->player_router().graph()) {}

  std::optional<sim::World> world;  // The first era has one only once its deeds are asked for.
  Quest quest;
  std::optional<std::vector<Deed>> deeds;
  std::map<std::pair<AreaId, level::KeySet>, const Errand*> first_steps;
};

Eras::Eras(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph) {
  eras_[{}] = std::make_unique<Era>(level, layout, graph);
}

Eras::~Eras() = default;

Quest& Eras::at_rest() { return eras_.begin()->second->quest; }

Quest* Eras::after(const Changes& changes) {
  if (const auto known = eras_.find(changes); known != eras_.end()) return &known->second->quest;
  const Quest& first = at_rest();
  if (eras_.size() >= most_eras_of(first.level())) return nullptr;
  auto era = std::make_unique<Era>(level_after(changes, first.level(), first.layout()));
  return &eras_.emplace(changes, std::move(era)).first->second->quest;
}

const nav::Router& Eras::router_after(const Changes& changes) const {
  return eras_.at(changes)->world.value().player_router();
}

const std::vector<Deed>& Eras::deeds_after(const Changes& changes) {
  Era& era = *eras_.at(changes);
  if (era.deeds) return *era.deeds;
  std::vector<Deed>& deeds = era.deeds.emplace();
  if (lasting_changes(era.quest.layout()).empty()) return deeds;
  const std::shared_ptr<const nav::MoveGraph> borrowed(std::shared_ptr<void>(), &era.quest.graph());
  deeds = find_deeds(era.world ? *era.world : era.world.emplace(era.quest.level(), borrowed),
                     era.quest);
  for (Deed& deed : deeds)
    deed.makes = renumbered(deed.makes, era.quest.layout(), at_rest().layout());
  return deeds;
}

std::optional<Eras::Footing> Eras::carry_over(const Footing& footing, const Changes& more) {
  Footing next{footing.changes};
  next.changes.insert(more.begin(), more.end());
  const Quest* later = after(next.changes);
  if (later == nullptr) return std::nullopt;
  const nav::Places& places = eras_.at(footing.changes)->quest.graph().places();
  next.place = later->graph().places().counterpart(footing.place, places);
  if (next.place == nav::kNowhere) return std::nullopt;
  return next;
}

bool Eras::can_finish(const Changes& changes, nav::PlaceId from, level::KeySet keys) {
  Quest& quest = eras_.at(changes)->quest;
  return quest.can_finish_with(keys)[quest.area_of(from)] != 0 ||
         first_step(changes, from, keys) != nullptr;
}

const Errand* Eras::first_step(const Changes& changes, nav::PlaceId from, level::KeySet keys) {
  Era& era = *eras_.at(changes);
  const Quest& quest = era.quest;
  const auto [known, is_new] = era.first_steps.try_emplace({quest.area_of(from), keys});
  const Errand*& step = known->second;
  const std::vector<Deed>& deeds = deeds_after(changes);
  if (!is_new || std::ranges::all_of(deeds, &Deed::throws)) return step;

  const nav::Permit permit{doors_opened_by(quest.level(), keys), true};
  const AreaSet reached = quest.areas().reachable(from, permit);
  const auto can_run = [&](const Errand& errand) {
    return reached[quest.area_of(errand.edge.from)] != 0 && permit.allows(errand.edge);
  };
  for (const Deed& deed : deeds) {
    if (deed.throws || !can_run(deed.errand)) continue;
    const std::optional<Footing> next = carry_over({changes, deed.errand.edge.to}, deed.makes);
    if (next && can_finish(next->changes, next->place, keys)) return step = &deed.errand;
  }
  for (const Errand& errand : quest.errands()) {
    if ((errand.key & ~keys) != 0 && can_run(errand) &&
        can_finish(changes, errand.edge.to, keys | errand.key))
      return step = &errand;
  }
  return nullptr;
}

std::optional<Quest::Leg> Eras::next_leg(const Changes& changes, nav::PlaceId from,
                                         level::KeySet keys) {
  Quest& quest = eras_.at(changes)->quest;
  if (std::optional<Quest::Leg> leg = quest.next_leg(from, keys)) return leg;
  const Errand* step = first_step(changes, from, keys);
  if (step == nullptr) return std::nullopt;
  return quest.leg_to_nearest({step}, from, keys);
}

}  // namespace hollowrun::proof
