#include "play/lessons.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using Works = level::ContraptionKind;
using Happened = sim::Event::Kind;

constexpr int kOverSubjectUnits = tiles(0.6);
constexpr int kOverPlayerUnits = tiles(2);
constexpr int kGemsWorthAWarning = 5;

/// A boss has its own banner, and a sleeper its own lesson.
template <typename Matches>
std::optional<Vec> hunter_where(const Moment& now, Matches matches) {
  return enemy_in_view(now, [&](const ai::Kind& kind, const sim::Enemy& enemy) {
    return !kind.is_boss() && enemy.action != sim::Action::asleep && matches(kind);
  });
}

template <bool ai::Kind::*Trait>
std::optional<Vec> hunter_with(const Moment& now) {
  return hunter_where(now, [](const ai::Kind& kind) { return kind.*Trait; });
}

template <bool ai::Attack::*Does>
std::optional<Vec> hunter_that(const Moment& now) {
  return hunter_where(now, [](const ai::Kind& kind) { return kind.attack.*Does; });
}

std::optional<Vec> blind_listener(const Moment& now) {
  return hunter_where(now, [](const ai::Kind& kind) {
    return kind.sight_range == 0 && kind.hearing_percent > 0 && !kind.swims();
  });
}

std::optional<Vec> flying_watcher(const Moment& now) {
  return hunter_where(now, [](const ai::Kind& kind) {
    return kind.tuning.flies && kind.sight_range > 0 && !kind.attack.drops;
  });
}

std::optional<Vec> trail_follower(const Moment& now) {
  return hunter_where(
      now, [](const ai::Kind& kind) { return kind.tracks && !kind.roams && !kind.sets_snares; });
}

std::optional<Vec> galloper(const Moment& now) {
  return hunter_where(now, [](const ai::Kind& kind) {
    return kind.gallop_speed > 0 && !kind.tracks && !kind.is_quarry() && !kind.petrifies;
  });
}

/// A tip would give one away that had not yet shown itself.
std::optional<Vec> unmasked_mimic(const Moment& now) {
  return enemy_in_view(now, [](const ai::Kind& kind, const sim::Enemy& enemy) {
    return kind.mimics && !is_disguised(enemy.brain, kind);
  });
}

std::optional<Vec> diver_at_sea(const Moment& now) {
  if (!now.world.level().tidal || now.player.body.stance != physics::Stance::swimming)
    return std::nullopt;
  return now.player.body.feet - Vec{0, kOverPlayerUnits};
}

std::optional<Vec> sleeper(const Moment& now) {
  return enemy_in_view(now, [&](const ai::Kind&, const sim::Enemy& enemy) {
    return enemy.action == sim::Action::asleep && now.world.level().enemies[enemy.id.index].asleep;
  });
}

std::optional<Vec> key_carrier(const Moment& now) {
  return enemy_in_view(now, [&](const ai::Kind& kind, const sim::Enemy& enemy) {
    return !kind.is_quarry() &&
           std::ranges::any_of(now.state.stray_keys, [&](const sim::StrayKey& key) {
             return key.phase == sim::StrayKey::Phase::carried && key.carrier == enemy.id;
           });
  });
}

template <ai::Lesson::Topic Topic>
std::optional<Vec> hunter_that_learned(const Moment& now) {
  return enemy_in_view(now, [](const ai::Kind&, const sim::Enemy& enemy) {
    return has_learned(enemy.brain, Topic);
  });
}

template <Works Kind>
std::optional<Vec> contraption(const Moment& now) {
  const std::vector<level::Contraption>& all = now.world.layout().contraptions();
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (all[index].kind != Kind || now.state.workings[index].phase != sim::Working::Phase::ready)
      continue;
    const TileRect area = all[index].area;
    const Vec top{area.x * kUnitsPerTile + area.width * kUnitsPerTile / 2, area.y * kUnitsPerTile};
    if (is_in_plain_view(now, top)) return top - Vec{0, kOverSubjectUnits};
  }
  return std::nullopt;
}

template <Works Kind>
bool has_worked(const Moment& now) {
  return std::ranges::any_of(now.events, [&](const sim::Event& event) {
    return event.kind == Happened::sprang && is_in_plain_view(now, event.at) &&
           now.world.layout().contraptions()[event.amount].kind == Kind;
  });
}

template <level::ThingKind Kind>
std::optional<Vec> thing(const Moment& now) {
  for (std::size_t index = 0; index < now.state.things.size(); ++index) {
    const sim::LooseThing& loose = now.state.things[index];
    const bool can_be_used = loose.phase <= sim::LooseThing::Phase::held;
    if (now.world.level().things[index].kind == Kind && can_be_used &&
        is_in_plain_view(now, loose.at))
      return loose.at - Vec{0, kOverSubjectUnits};
  }
  return std::nullopt;
}

std::optional<Vec> spilled_gem(const Moment& now) {
  for (const sim::LooseGem& gem : now.state.loose_gems) {
    if (gem.spilled && is_in_plain_view(now, gem.at)) return gem.at - Vec{0, kOverSubjectUnits};
  }
  return std::nullopt;
}

std::optional<Vec> follower(const Moment& now) {
  if (now.state.captives.empty()) return std::nullopt;
  return now.state.captives.front().body.feet - Vec{0, kOverPlayerUnits};
}

std::optional<Vec> idol_bearer(const Moment& now) {
  const level::Level& level = now.world.level();
  if (level.goal != level::Goal::heist || !level.is_goal_met(now.state.keys)) return std::nullopt;
  return now.player.body.feet - Vec{0, kOverPlayerUnits};
}

std::optional<Vec> gems_at_risk(const Moment& now) {
  if (now.player.gems - now.player.banked_gems < kGemsWorthAWarning) return std::nullopt;
  return now.player.body.feet - Vec{0, kOverPlayerUnits};
}

constexpr auto kNovelties = std::to_array<Lesson>({
    // Hunters.
    {"stalker",
     marked_in("hunter", "Stalker"),
     {{{{}, marked("It follows your trail all over the level, and fears only fire")}}},
     hunter_with<&ai::Kind::roams>},
    {"thief",
     marked_in("hunter", "Thief"),
     {{{{}, marked("Touch it for the key. It tires, it hates corners, and it always comes home")}}},
     hunter_with<&ai::Kind::flees>},
    {"moles",
     marked("Moles"),
     {{{{Action::sneak}, marked("Tap it, and they dig in until the hunters have gone")}}},
     follower},
    {"idol",
     marked("Idol"),
     {{{{Action::sneak}, marked("It hums unless you sneak, and a blow knocks it loose")}}},
     idol_bearer},
    {"asleep",
     marked("Asleep"),
     {{{{}, marked("It wakes when you take the last key: plan your way out first")}}},
     sleeper},
    {"owl",
     marked_in("hunter", "Dread owl"),
     {{{{}, marked("It flies over everything: break its sight, or carry a torch")}}},
     flying_watcher},
    {"lift",
     marked("Key on a collar"),
     {{{{Action::sneak}, marked("Sneak up behind the guard, and the key is yours")}}},
     key_carrier,
     has_just<Happened::took_key>},
    {"eel",
     marked_in("hunter", "Eel"),
     {{{{Action::sneak}, marked("It feels every stroke: dive, and drift past on the current")}}},
     hunter_with<&ai::Kind::feels_strokes>},
    {"current",
     marked("The sea"),
     {{{{Action::down}, marked("Under the surface, the current turns with the tide")}}},
     diver_at_sea},
    {"crab",
     marked_in("hunter", "Weed crab"),
     {{{{}, marked("Watch a bush for eyes. Jump it, and it pinches your chaser")}}},
     unmasked_mimic},
    {"knocker",
     marked_in("hunter", "Knocker"),
     {{{{}, marked("Light turns it to stone, until its third knock puts that out")}}},
     hunter_with<&ai::Kind::petrifies>},
    {"spider",
     marked_in("hunter", "Spider"),
     {{{{}, marked("It walks the roof, and drops: never stop beneath it")}}},
     hunter_that<&ai::Attack::drops>},
    {"watchman",
     marked_in("hunter", "Watchman"),
     {{{{}, marked("It rings bells and locks gates: get to the lever first")}}},
     hunter_with<&ai::Kind::springs_traps>},
    {"sexton",
     marked_in("hunter", "Sexton"),
     {{{{}, marked("It sets snares on your trail: jump them, and let a chaser find them")}}},
     hunter_with<&ai::Kind::sets_snares>},
    {"alarm",
     marked_in("hunter", "Sentry"),
     {{{{}, marked("It calls the others if it sees you: wait until it looks away")}}},
     hunter_that<&ai::Attack::calls>},
    {"blind",
     marked_in("hunter", "Bat"),
     {{{{}, marked("It is blind, with sharp ears, and shuns light")},
       {{Action::sneak}, marked("Sneak")}}},
     blind_listener},
    {"tracks",
     marked_in("hunter", "Tracker"),
     {{{{}, marked("It follows footprints: lose it in water, or with a long jump")}}},
     trail_follower},
    {"sling",
     marked_in("hunter", "Slinger"),
     {{{{}, marked("It lobs stones from afar: take cover, or close in")}}},
     hunter_that<&ai::Attack::lobs>},
    {"charge",
     marked_in("hunter", "Brute"),
     {{{{}, marked("It cannot be stomped, nor stop: lure it into a wall or a pit")}}},
     hunter_that<&ai::Attack::rams>},
    {"gallop",
     marked_in("hunter", "Hound"),
     {{{{}, marked("It outruns you on the flat: climb, or lead it into a trap")}}},
     galloper},
    // What hunters learn.
    {"learnt_stomps",
     marked("It has learned"),
     {{{{}, marked("Its hackles are up: a stomp will hurt you, until the mark fades")}}},
     hunter_that_learned<ai::Lesson::Topic::stomps>},
    {"learnt_bushes",
     marked("It has learned"),
     {{{{}, marked("It checks every bush, until the mark fades")}}},
     hunter_that_learned<ai::Lesson::Topic::bushes>},
    {"learnt_trick",
     marked("It has learned"),
     {{{{}, marked("It saw that trick, and keeps clear of it: try another")}}},
     hunter_that_learned<ai::Lesson::Topic::trick>},
    // Contraptions.
    {"rock",
     marked("Rock"),
     {{{{Action::up, Action::toss},
        marked("Throw with up held, to drop it on whoever is beneath")}}},
     contraption<Works::rock>,
     has_worked<Works::rock>},
    {"trapdoor",
     marked("Trapdoor"),
     {{{{}, marked("Its lever or plate drops whoever is on it")}, {{Action::up}, marked("Pull")}}},
     contraption<Works::trapdoor>,
     has_worked<Works::trapdoor>},
    {"gate",
     marked("Gate"),
     {{{{Action::up}, marked("Its lever drops it: behind you, or on a hunter")}}},
     contraption<Works::gate>,
     has_worked<Works::gate>},
    {"rope_bridge",
     marked("Rope bridge"),
     {{{{Action::up}, marked("Loose its post while a hunter is crossing")}}},
     contraption<Works::rope_bridge>,
     has_worked<Works::rope_bridge>},
    {"boulder",
     marked("Boulder"),
     {{{{Action::up}, marked("Knock out its chock when their backs are turned")}}},
     contraption<Works::boulder>,
     has_worked<Works::boulder>},
    {"lamp",
     marked("Lamp"),
     {{{{Action::up, Action::toss},
        marked("Put it out: in the dark, hunters see only a few steps")}}},
     contraption<Works::lamp>,
     has_worked<Works::lamp>},
    {"bell",
     marked("Bell"),
     {{{{Action::up, Action::toss},
        marked("Ring it from afar, and every hunter in earshot comes")}}},
     contraption<Works::bell>,
     has_worked<Works::bell>},
    {"pod",
     marked("Blast pod"),
     {{{{}, marked("A flame sets it off: a torch, or an ember from a lamp")}}},
     contraption<Works::pod>,
     has_worked<Works::pod>},
    {"plate",
     marked("Plate"),
     {{{{}, marked("Running feet press it, and a chasing hunter runs")},
       {{Action::sneak}, marked("Sneak over")}}},
     contraption<Works::plate>},
    {"switch",
     marked("Switch"),
     {{{{Action::up}, marked("It puts out a bridge or starts a lift, for good")}}},
     contraption<Works::toggle>,
     has_worked<Works::toggle>},
    {"cracked_wall",
     marked("Cracked wall"),
     {{{{}, marked("A charge, a boulder or a blast opens it for good")}}},
     contraption<Works::cracked_wall>,
     has_worked<Works::cracked_wall>},
    // Things.
    {"pot",
     marked("Pot"),
     {{{{Action::up}, marked("Take")},
       {{Action::toss}, marked("It stuns twice as long, and breaks loudly")}}},
     thing<level::ThingKind::pot>,
     player_has<Happened::threw_thing>},
    {"puffball",
     marked("Puffball"),
     {{{{Action::up}, marked("Take")}, {{Action::toss}, marked("Nothing sees through its smoke")}}},
     thing<level::ThingKind::puffball>,
     player_has<Happened::threw_thing>},
    {"bait",
     marked("Bait"),
     {{{{Action::up}, marked("Take")},
       {{Action::toss}, marked("Hunters come to feed, and see nothing")}}},
     thing<level::ThingKind::bait>,
     player_has<Happened::threw_thing>},
    {"snare",
     marked("Snare"),
     {{{{Action::up}, marked("Take")}, {{Action::toss}, marked("It holds whoever steps in it")}}},
     thing<level::ThingKind::snare>,
     player_has<Happened::threw_thing>},
    {"torch",
     marked("Torch"),
     {{{{Action::up}, marked("Take")},
       {{Action::toss}, marked("It lights pods and gas, and some hunters shun it")}}},
     thing<level::ThingKind::torch>,
     player_has<Happened::threw_thing>},
    // Gems.
    {"spilled",
     marked("Spilled gems"),
     {{{{}, marked("They are still yours, if you fetch them")}}},
     spilled_gem},
    {"at_risk",
     marked("Gems at risk"),
     {{{{}, marked("A bite spills them, until a lantern or the exit banks them")}}},
     gems_at_risk,
     has_just<Happened::banked_gems>},
});

template <std::size_t kKinds, typename Kind>
const Lesson& announcement(Kind kind) {
  static const std::array lines = [] {
    std::array<Lesson, kKinds> each;
    for (std::size_t index = 0; index < kKinds; ++index) {
      const auto& design = design_of(static_cast<Kind>(index));
      each.at(index) = {design.name, design.title, {{{{}, design.line}}}};
    }
    return each;
  }();
  return lines.at(static_cast<std::size_t>(kind));
}

}  // namespace

std::span<const Lesson> novelties() { return kNovelties; }

const Lesson& announcement_of(level::Mood mood) { return announcement<level::kMoodKinds>(mood); }
const Lesson& announcement_of(level::Goal goal) { return announcement<level::kGoalKinds>(goal); }

}  // namespace hollowrun::app
