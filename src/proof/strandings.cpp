#include "strandings.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"

namespace hollowrun::proof {
namespace {

using level::Contraption;
using level::ContraptionKind;

constexpr int kEasyRise = tiles(3);

bool is_cracked_wall(const Contraption& contraption) {
  return contraption.kind == ContraptionKind::cracked_wall;
}

/// Whether a way might go with it: it rests on less than rock, or is a step to somewhere high.
bool might_bear_a_way(const Contraption& wall, const Quest& quest) {
  const TileRect area = wall.area;
  for (int x = area.x; x < area.right(); ++x) {
    const physics::Layout::Square under = quest.layout().square({x, area.bottom()});
    if (!is_solid(under.tile) || under.shifts) return true;
    const nav::PlaceId top = quest.graph().places().in_tile({x, area.y - 1});
    if (top == nav::kNowhere) continue;
    for (const nav::Edge& leap : quest.graph().leaps_from(top)) {
      const int rise = to_units(area.bottom()) - quest.graph().places()[leap.to].feet.y;
      if (leap.easy && rise > kEasyRise) return true;
    }
  }
  return false;
}

/// Enemies count whatever their kind.
bool has_wall_breaker(const level::Level& level) {
  const auto strikes = [](const Contraption& contraption) {
    using enum ContraptionKind;
    return contraption.kind == rock || contraption.kind == boulder || contraption.kind == pod;
  };
  return !level.enemies.empty() || std::ranges::any_of(level.contraptions, strikes) ||
         (!level.things.empty() &&
          std::ranges::count(level.traps, level::TrapKind::gas, &level::Trap::kind) > 0);
}

/// A lasting change should only add ways. These are the eras in which that is checked: for a
/// generated level, whose changes are built to, as few as may be.
std::vector<Changes> doubtful_eras_of(const Quest& quest, Changes lasting) {
  const auto contraption = [&](int index) { return quest.layout().contraptions()[index]; };
  if (!has_wall_breaker(quest.level()))
    std::erase_if(lasting, [&](int index) { return is_cracked_wall(contraption(index)); });
  if (is_generated(quest.level())) {
    std::erase_if(lasting, [&](int index) {
      return !is_cracked_wall(contraption(index)) || !might_bear_a_way(contraption(index), quest);
    });
  }
  if (lasting.empty()) return {};
  std::vector<Changes> eras{lasting};
  if (is_generated(quest.level()) || lasting.size() == 1) return eras;
  for (const int index : lasting) eras.push_back({index});
  return eras;
}

/// Whether someone at the place is seen to stroll out through the broken wall, to where they
/// finish. That spares a move graph for each nook.
bool strolls_out(nav::PlaceId from, int wall, level::KeySet keys, Quest& quest) {
  const nav::Places& places = quest.graph().places();
  const TileRect area = quest.layout().contraptions()[wall].area;
  const level::DoorSet doors = doors_opened_by(quest.level(), keys);
  const std::array<physics::Change, 1> broken{{{wall}}};
  const nav::Stage stage{places,
                         quest.graph().tuning(),
                         {.layout = &quest.layout(), .open_doors = doors, .changes = broken}};
  const AreaSet inside = quest.areas().reachable(from, {doors, true});
  return std::ranges::any_of(std::array<std::int8_t, 2>{-1, 1}, [&](std::int8_t direction) {
    const TilePos mouth{direction > 0 ? area.x - 1 : area.right(), area.bottom() - 1};
    const nav::PlaceId place = places.in_tile(mouth);
    if (place == nav::kNowhere || inside[quest.area_of(place)] == 0) return false;
    const nav::Rehearsal stroll =
        rehearse(body_at(place, stage),
                 {.launch = nav::Move::Launch::stride,
                  .direction = direction,
                  .aim_x = feet_in(mouth).x + direction * to_units(area.width + 1)},
                 stage);
    return stroll.landing != nav::kNowhere && !stroll.met_clockwork() &&
           quest.is_not_stranded_with(keys)[quest.area_of(stroll.landing)] != 0;
  });
}

std::vector<int> without(std::vector<int> changes, int change) {
  std::erase(changes, change);
  return changes;
}

}  // namespace

Strandings::Strandings(Eras& eras, const Estimate& estimate)
    : eras_(eras),
      estimate_(estimate),
      lasting_(lasting_changes(eras.at_rest().layout())),
      doubtful_eras_(doubtful_eras_of(eras.at_rest(), lasting_)) {}

void Strandings::note(level::KeySet keys, const Extent& widest) {
  keys_ = keys;
  extents_.clear();
  note_in({}, widest);
  for (const Changes& era : doubtful_eras_) note_in(era, widest);
}

void Strandings::note_in(const Changes& era, const Extent& widest) {
  Quest* quest = eras_.after(era);
  if (quest == nullptr) return;
  const nav::Places& places = quest->graph().places();
  const AreaSet& finishes = quest->is_not_stranded_with(keys_);
  std::set<nav::FloorId>& stranded = stranded_[era];
  for (nav::FloorId index = 0; index < std::ssize(places.floors()); ++index) {
    const Ledge ledge{era, *quest, places.floors()[index], &estimate_};
    if (finishes[quest->area_of(ledge.floor.first)] != 0 || stranded.contains(index) ||
        !might_stay_on(ledge, widest))
      continue;
    std::vector<int> allowed;
    std::ranges::set_difference(lasting_, era, std::back_inserter(allowed));
    std::ranges::stable_sort(allowed, {}, [&](int change) {
      const TileRect area = eras_.at_rest().layout().contraptions()[change].area;
      return squared_length(box_of(area).centre() - places[ledge.floor.first].feet);
    });
    if (allowed.empty() || !is_saved_by_changes(ledge, allowed)) stranded.insert(index);
  }
}

bool Strandings::might_stay_on(const Ledge& ledge, const Extent& extent) const {
  const level::Level& level = ledge.quest.level();
  const nav::Places& places = ledge.quest.graph().places();
  const nav::PlaceId first = ledge.floor.first;
  if (places[first].footing == nav::Footing::mover) {
    // One that hurts its rider or scrapes them off has no edges, and nobody stays on it.
    if (ledge.quest.graph().leaps_from(first).empty() && !is_generated(level)) return false;
    const physics::Terrain at_first{.layout = &ledge.quest.layout()};
    return extent.holds(at_first.deck_of(places.mover_at(first)));
  }
  const level::DoorSet doors = doors_opened_by(level, keys_);
  for (nav::PlaceId place = first; place <= ledge.floor.last; ++place) {
    if ((places[place].door_under & doors) == 0 && extent.holds(feet_in(places[place].tile())))
      return true;
  }
  return false;
}

/// With no lasting changes but these, and its era's. When it would cost too much to tell, it might.
bool Strandings::might_come_to(const Ledge& ledge, const std::vector<int>& changes) {
  Changes made = ledge.era;
  made.insert(changes.begin(), changes.end());
  auto& known = extents_[ledge.estimate];
  if (!known.contains(made) && std::ssize(known) >= ledge.estimate->most_extents) return true;
  std::unique_ptr<Extent>& extent = known[made];
  if (!extent) extent = ledge.estimate->extent_with(keys_, made);
  return might_stay_on(ledge, *extent);
}

/// Some of those allowed that are enough, and of which none can be spared. The first are tried
/// first.
std::vector<int> Strandings::fewest_to_come_to(const Ledge& ledge,
                                               const std::vector<int>& allowed) {
  std::vector<int> needed;
  while (needed.size() < allowed.size() && !might_come_to(ledge, needed))
    needed.assign(allowed.begin(),
                  allowed.begin() + std::min(std::ssize(allowed), 2 * std::ssize(needed) + 1));
  for (const int change : std::vector(needed.rbegin(), needed.rend())) {
    if (might_come_to(ledge, without(needed, change))) std::erase(needed, change);
  }
  return needed;
}

/// A slow estimate is asked only where a quick one fails, and changes could help at all.
bool Strandings::is_saved_by_changes(const Ledge& ledge, const std::vector<int>& allowed) {
  if (estimate_.quicker != nullptr) {
    if (is_always_left({ledge.era, ledge.quest, ledge.floor, estimate_.quicker}, allowed))
      return true;
    const Changes all(allowed.begin(), allowed.end());
    if (eras_.carry_over({ledge.era, ledge.floor.first}, all) && !is_left_after(ledge, all))
      return false;
  }
  return is_always_left(ledge, allowed);
}

/// Whether it is finished from however it is come to, by the changes that coming to it took. Any
/// other way to it must do without one of those.
bool Strandings::is_always_left(const Ledge& ledge, const std::vector<int>& allowed) {
  const std::vector<int> needed = fewest_to_come_to(ledge, allowed);
  if (!is_left_after(ledge, {needed.begin(), needed.end()})) return false;
  return std::ranges::all_of(needed, [&](int change) {
    const std::vector<int> others = without(allowed, change);
    return !might_come_to(ledge, others) || is_always_left(ledge, others);
  });
}

bool Strandings::is_left_after(const Ledge& ledge, const Changes& changes) {
  Quest& own = *eras_.after(ledge.era);
  if (ledge.era.empty() && changes.size() == 1 &&
      is_cracked_wall(own.layout().contraptions()[*changes.begin()]) &&
      strolls_out(ledge.floor.first, *changes.begin(), keys_, own))
    return true;
  const std::optional<Eras::Footing> there =
      eras_.carry_over({ledge.era, ledge.floor.first}, changes);
  if (!there) return false;
  Quest& quest = *eras_.after(there->changes);
  return quest.is_not_stranded_with(keys_)[quest.area_of(there->place)] != 0 ||
         (!is_generated(quest.level()) && eras_.can_finish(there->changes, there->place, keys_));
}

std::vector<std::vector<TilePos>> Strandings::floors() const {
  std::vector<std::vector<TilePos>> found;
  std::set<std::pair<int, int>> listed;  // One era's floor may be another's too.
  for (const auto& [era, floors] : stranded_) {
    const nav::Places& places = eras_.after(era)->graph().places();
    for (const nav::FloorId index : floors) {
      const nav::Floor& floor = places.floors()[index];
      std::vector<TilePos> tiles;
      for (nav::PlaceId place = floor.first; place <= floor.last; ++place) {
        const TilePos at = places[place].tile();
        if (listed.emplace(at.x, at.y).second || era.empty()) tiles.push_back(at);
      }
      if (!tiles.empty()) found.push_back(std::move(tiles));
    }
  }
  return found;
}

}  // namespace hollowrun::proof
