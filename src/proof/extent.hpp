#pragma once

#include <functional>
#include <memory>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/proof/changes.hpp"
#include "hollowrun/proof/envelope.hpp"
#include "hollowrun/proof/quest.hpp"

namespace hollowrun::proof {

/// Where a player might be, by either over-estimate.
class Extent {
 public:
  virtual ~Extent() = default;

  virtual bool holds(Vec feet) const = 0;
  virtual bool touches(TileRect area) const = 0;
  /// The keys that might be taken from their carriers, or from where those drop them.
  virtual level::KeySet carried_keys() const = 0;
};

/// One of the over-estimates. It must not outlive what it is made from.
struct Estimate {
  /// With these keys, if no lasting change is made but these.
  std::function<std::unique_ptr<Extent>(level::KeySet keys, const Changes& allowed)> extent_with;
  /// How many extents it is worth making for one set of keys.
  int most_extents = 0;
  const Estimate* quicker = nullptr;  // To be tried first.
};

/// The player might be anywhere that the air goes. It is quick, and holds for any move.
Estimate by_air(const Quest& quest, const AirSpaces& air);
Estimate by_envelope(const Quest& quest, const ai::Bestiary& bestiary, const Estimate& air);

}  // namespace hollowrun::proof
