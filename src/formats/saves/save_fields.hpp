#pragma once

#include <array>
#include <string_view>

#include "hollowrun/campaign/campaign.hpp"

// What a save holds, listed once for both reading and writing. `io(key, field, least, most)` moves
// one field. Keys are for ever: never rename or reuse one, and give a new one a default.
namespace hollowrun::formats {

inline constexpr int kMostCounted = 1'000'000'000;
inline constexpr int kMostCarried = 99;
inline constexpr int kFurthestUnits = 1 << 24;
inline constexpr std::array<std::string_view, 4> kStandingNames{"unknown", "marked", "visited",
                                                                "cleared"};
inline constexpr std::array<std::string_view, 3> kTopicNames{"bushes", "stomps", "trick"};
inline constexpr std::array<std::string_view, 5> kThingPhaseNames{"lying", "held", "flying",
                                                                  "active", "spent"};
inline constexpr std::array<std::string_view, 4> kDiscoveryNames{"hidden", "found", "taken",
                                                                 "spent"};
inline constexpr std::array<std::string_view, 4> kTradeNames{"ferrier", "teacher", "mapmaker",
                                                             "smith"};
inline constexpr std::array<std::string_view, 4> kCurioNames{"wreck", "nest", "stones", "camp"};
inline constexpr std::array<std::string_view, 7> kEpisodeNames{
    "opening", "turn", "ending", "ferrier_home", "teacher_home", "mapmaker_home", "smith_home"};

inline std::array<std::string_view, level::kContraptionKinds> contraption_names() {
  std::array<std::string_view, level::kContraptionKinds> names;
  for (std::size_t kind = 0; kind < names.size(); ++kind)
    names.at(kind) = name_of(static_cast<level::ContraptionKind>(kind));
  return names;
}

template <typename Io>
void fields(Io& io, Vec& at) {
  io("x", at.x, -kFurthestUnits, kFurthestUnits);
  io("y", at.y, -kFurthestUnits, kFurthestUnits);
}

template <typename Io>
void fields(Io& io, TilePos& at) {
  io("x", at.x, -kMostCounted, kMostCounted);
  io("y", at.y, -kMostCounted, kMostCounted);
}

template <typename Io>
void fields(Io& io, level::Moves& moves) {
  for (const auto& [name, granted] : level::kMoveNames) io(name, moves.*granted);
}

template <typename Io>
void fields(Io& io, sim::Gear& gear) {
  io("hearts", gear.heart_capacity, 1, kMostCarried);
  io("pouch", gear.pouch_capacity, 0, kMostCarried);
  io("decoys", gear.decoys, 0, kMostCarried);
  io("feathers", gear.feathers, 0, kMostCarried);
  io("soft_boots", gear.soft_boots);
  io("bright_lamp", gear.bright_lamp);
  io("dusk_cloak", gear.dusk_cloak);
  io("heavy_pebbles", gear.heavy_pebbles);
  io("gem_magnet", gear.gem_magnet);
  io("fox_tail", gear.fox_tail);
}

template <typename Io>
void fields(Io& io, sim::Tally& tally) {
  io("damage", tally.damage, 0, kMostCounted);
  io("deaths", tally.deaths, 0, kMostCounted);
  io("hunted_ticks", tally.hunted_ticks, 0, kMostCounted);
  io("times_spotted", tally.times_spotted, 0, kMostCounted);
  io("enemies_finished", tally.enemies_finished, 0, kMostCounted);
  if (io.lacks("chases")) tally.chases = tally.times_spotted;
  io("chases", tally.chases, 0, kMostCounted);
}

template <typename Io>
void fields(Io& io, ai::Lesson& lesson) {
  io.named("topic", lesson.topic, kTopicNames);
  io.named("trick", lesson.trick, contraption_names());
  io("until", lesson.until_tick, 0, kMostCounted);
}

template <typename Io>
void fields(Io& io, sim::Bookmark::Foe& foe) {
  io("feet", foe.feet);
  io("wounds", foe.wounds, 0, kMostCarried);
  io("finished", foe.finished);
  io("stunned", foe.stunned_ticks, 0, kMostCounted);
  if (!io.lacks("downfall")) io.named("downfall", foe.downfall, sim::kDownfallNames);
  io("woken", foe.woken);
  io("lost_key", foe.lost_key);
  io("lessons", foe.lessons);
}

template <typename Io>
void fields(Io& io, sim::Bookmark::Spill& spill) {
  io("at", spill.at);
  io("count", spill.count, 1, kMostCounted);
}

template <typename Io>
void fields(Io& io, sim::Bookmark::Sprung& sprung) {
  io("contraption", sprung.contraption, 0, kMostCounted);
  io("since", sprung.since_tick, -kMostCounted, kMostCounted);
}

template <typename Io>
void fields(Io& io, sim::Bookmark::Moved& moved) {
  io("thing", moved.thing, 0, kMostCounted);
  io.named("phase", moved.phase, kThingPhaseNames);
  io("since", moved.since_tick, -kMostCounted, kMostCounted);
  io("at", moved.at);
}

template <typename Io>
void fields(Io& io, sim::Bookmark& bookmark) {
  io("tick", bookmark.tick, 0, kMostCounted);
  io("feet", bookmark.feet);
  io("checkpoint", bookmark.checkpoint);
  io("gear", bookmark.gear);
  io("hearts", bookmark.hearts, 0, kMostCarried);
  io("pebbles", bookmark.pebbles, 0, kMostCarried);
  io("gems", bookmark.gems, 0, kMostCounted);
  io("keys", bookmark.keys, 0, 0xff);
  io("open_doors", bookmark.open_doors, 0, 0xffffffff);
  io("gems_taken", bookmark.gems_taken);
  io("items_taken", bookmark.items_taken);
  io("lanterns_lit", bookmark.lanterns_lit);
  io("loose_gems", bookmark.loose_gems);
  io("loose_pebbles", bookmark.loose_pebbles);
  io("enemies", bookmark.enemies);
  io("tally", bookmark.tally);
  io("gems_at_risk", bookmark.gems_at_risk, 0, kMostCounted);
  io("spills", bookmark.spills);
  io("sprung", bookmark.sprung);
  io("moved", bookmark.moved);
  io.named("secrets", bookmark.secrets, kDiscoveryNames);
  io("assisted", bookmark.assisted);
  io("idle_ticks", bookmark.idle_ticks, 0, kMostCounted);
}

template <typename Io>
void fields(Io& io, campaign::Visit& visit) {
  io("cave", visit.cave, 0, kMostCarried);
  io("inside", visit.inside);
  io("bookmark", visit.bookmark);
  io.rows("explored", visit.explored, ".#");
  io("hunt", visit.hunt);
  io("medals", visit.medals);
  io("sights", visit.sights);
}

template <typename Io>
void fields(Io& io, campaign::Figures& figures) {
  io("ticks", figures.ticks, 0, kMostCounted);
  io("caves", figures.caves, 0, kMostCounted);
  io("gems", figures.gems, 0, kMostCounted);
  io("tally", figures.tally);
}

template <typename Io>
void fields(Io& io, campaign::Captive& captive) {
  io.named("trade", captive.trade, kTradeNames);
  io("cave", captive.cave, 0, kMostCarried);
}

template <typename Io>
void fields(Io& io, campaign::Request& request) {
  io("city", request.city, 0, kMostCarried);
  io("cave", request.cave, 0, kMostCarried);
  io("relic", request.relic);
  io("heard", request.is_heard);
  io("found", request.is_found);
  io("thanked", request.is_thanked);
}

template <typename Io>
void fields(Io& io, campaign::Curio& curio) {
  io.named("kind", curio.kind, kCurioNames);
  io("at", curio.at);
  io("found", curio.is_found);
}

template <typename Io>
void fields(Io& io, campaign::Acquaintance& hunter) {
  io("kind", hunter.kind);
  io("chased", hunter.has_chased);
  io("beaten", hunter.was_beaten);
}

template <typename Io>
void fields(Io& io, campaign::Journal& journal) {
  io("hunters", journal.hunters);
  io("relics", journal.relics);
  io("best_lap", journal.best_lap_ticks, 0, kMostCounted);
}

template <typename Io>
void fields(Io& io, island::Cave& cave) {
  io("name", cave.name);
  io("at", cave.at);
  io.named("land", cave.setting, island::kSettingNames);
}

template <typename Io>
void fields(Io& io, island::City& city) {
  io("name", city.name);
  io("at", city.at);
}

template <typename Io>
void fields(Io& io, island::Map& map) {
  io("name", map.name);
  io("origin", map.origin);
  io("caves", map.caves);
  io("cities", map.cities);
  io("summits", map.summits);
  io.rows("terrain", map.biomes, "~=.,T%^*A");
  io.rows("roads", map.roads, ".-#");
  io.rows("heights", map.heights, "0123456789abcdef", 2);
}

/// The island and the visits' maps, being shared, are moved by the callers.
template <typename Io>
void fields(Io& io, campaign::Campaign& campaign) {
  io("seed", campaign.seed);
  io("voyage", campaign.voyage, 0, 1'000'000);
  io.named("caves", campaign.caves, kStandingNames);
  io.named("cities", campaign.cities, kStandingNames);
  io("feet", campaign.feet);
  io("gear", campaign.gear);
  io("hearts", campaign.hearts, 1, kMostCarried);
  io("gems", campaign.gems, 0, kMostCounted);
  io("moves_learnt", campaign.moves_learnt);
  io("figures", campaign.figures);
  io("visits", campaign.visits);
  io("captives", campaign.captives);
  io("requests", campaign.requests);
  io("curios", campaign.curios);
  io.named("episodes_due", campaign.episodes_due, kEpisodeNames);
  io("journal", campaign.journal);
}

}  // namespace hollowrun::formats
