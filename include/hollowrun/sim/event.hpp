#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/core/actor_id.hpp"
#include "hollowrun/core/geometry.hpp"

namespace hollowrun::sim {

/// Something that happened, to show or sound.
struct Event {
  enum class Kind : std::uint8_t {
    // Any actor.
    footstep,
    jumped,
    landed,  // `amount` is the speed, in units a tick.
    bounced,
    grabbed,
    splashed,
    slid,
    launched,  // Off a crest, in a slide.
    kicked,
    opened_scarf,
    plunged,  // Into deep water; `amount` is the speed.
    stroked,
    threw,
    // A player.
    hurt,
    fell_in_pit,  // `at` is the pit; the player is already back on safe ground.
    died,
    revived,
    won,
    whistled,
    hid,
    gasped,        // Out of breath under water.
    failed_trial,  // `at` is the pit; the player is already back at the trial's start.
    took_gem,
    took_key,  // `amount` is the colour.
    took_heart,
    took_pebble,
    lit_lantern,
    opened_door,   // `amount` is the door's index.
    rattled_door,  // The player has no key for it; `amount` is the door's index.
    set_decoy,
    banked_gems,   // `amount` is how many.
    spilled_gems,  // `amount` is how many.
    lifted_key,    // From a collar, just before `took_key`; `amount` is 1 if that went unnoticed.
    took_thing,    // `amount` is the thing's index, here and wherever a thing is named.
    threw_thing,
    found_secret,  // `amount` is the secret's index, here and for the next.
    took_prize,
    bought,  // `amount` is the item's index.
    idol_hummed,
    swept_away,  // By the tide; `at` is where.
    // An enemy.
    grew_suspicious,
    spotted_player,
    lost_player,
    gave_up,
    called,
    wound_up,
    attacked,
    stomped,
    tripped,  // By a slide.
    stunned,
    recovered,
    crashed,      // A charge ended in a wall or another hunter.
    wounded,      // A boss lost a stage.
    burrowed,     // A stranded boss went into the ground here, or came out of it.
    finished,     // `amount` is its Downfall.
    dropped_key,  // `amount` is the colour.
    learned,      // `amount` is the lesson's topic.
    woke,
    fed,
    took_fright,
    petrified,
    knocked,  // As a statue, before it puts out a lamp.
    set_snare,
    // The level.
    noise,  // `who` made it, and `amount` is how far it carries, in tiles.
    stone_hit,
    decoy_rattled,
    ledge_cracked,
    ledge_crumbled,
    trap_warned,  // `amount` is the trap's index.
    trap_struck,
    exit_unsealed,
    dug,           // A captive goes into the ground here, or comes out.
    thing_landed,  // A pot breaks, a puffball bursts, bait or a snare is laid, a torch is doused.
    snared,        // `who` is caught.
    worked,        // `amount` is the contraption's index, here and for the next three.
    sprang,
    shattered,  // A rock or a boulder, where it ends.
    reset,
    exploded,      // A pod, or gas.
    key_returned,  // `amount` is the colour.
    tolled,        // The last key is taken, and there are sleepers to wake.
  };

  Kind kind = Kind::footstep;
  Vec at;
  ActorId who;
  int amount = 0;
};

using Events = std::vector<Event>;

}  // namespace hollowrun::sim
