#include "campaign/habits.hpp"

#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

std::string ways_of(const ai::Kind& kind) {
  if (kind.is_boss()) return tr("Keeps to its hall, and waits for you.");
  if (kind.mimics) return tr("Passes for a bush.");
  if (kind.petrifies) return tr("Turns to stone in any light.");
  if (kind.swims()) return tr("Keeps to the water, and feels each stroke.");
  if (kind.flees) return tr("Runs from whoever it sees.");
  if (kind.bears_lamp) return tr("Carries a lamp on its rounds.");
  if (kind.sight_range == 0 && kind.hearing_percent == 0) return tr("Neither sees nor hears you.");
  if (kind.sight_range == 0) return tr("Is blind, and goes by what it hears.");
  if (kind.dark_sight_range > 0) return tr("Sees in the dark.");
  if (kind.roams) return tr("Roams the whole cave.");
  if (kind.tracks) return tr("Follows your footprints.");
  if (kind.watchful) return tr("Glances behind, even when calm.");
  return kind.hearing_percent == 0 ? tr("Is deaf, and goes by sight.")
                                   : tr("Goes by sight and by sound.");
}

std::string hunting_of(const ai::Kind& kind) {
  if (kind.flees) return tr("Does no harm. A touch takes back its key.");
  if (kind.sets_snares) return tr("Sets snares for you.");
  if (kind.springs_traps) return tr("Rings bells, pulls levers and locks gates.");
  if (kind.attack.lobs) return tr("Throws stones at where it last saw you.");
  if (kind.attack.rams) return tr("Lowers its head, and charges.");
  if (kind.attack.drops) return tr("Drops on you from above.");
  if (kind.attack.leaps)
    return kind.tuning.flies ? tr("Swoops.") : tr("Crouches, and then pounces.");
  if (kind.attack.calls || kind.calls) return tr("Calls the others to the chase.");
  return tr("Hurts at a touch.");
}

std::string undoing_of(const ai::Kind& kind) {
  if (kind.is_boss()) return tr("Only its own hall can wound it.");
  if (kind.plates > 0) return tr("Loses its armour a plate at a time.");
  if (kind.squashable) return tr("One stomp finishes it.");
  if (kind.shuns_fire) return tr("Shrinks from fire.");
  if (kind.shuns_light) return tr("Shrinks from light.");
  if (kind.takes_bait) return tr("Cannot resist bait.");
  if (kind.light) return tr("A slide trips it.");
  return kind.stompable ? tr("A stomp stuns it.") : tr("Never stomp on it: use the cave.");
}

}  // namespace

std::vector<Habit> habits_of(const ai::Kind& kind, const campaign::Acquaintance& met) {
  const bool knows_hunting = met.has_chased || met.was_beaten;
  return {{ways_of(kind), true},
          {knows_hunting ? hunting_of(kind) : tr("You have not seen it hunt."), knows_hunting},
          {met.was_beaten ? undoing_of(kind) : tr("You have not outwitted one."), met.was_beaten}};
}

}  // namespace hollowrun::app
