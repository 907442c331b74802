#pragma once

#include <optional>

#include "secrets/chambers.hpp"

// One builder for each way into a secret. Each is given a footing and a way to look from it, and
// changes nothing unless it gives a secret.
namespace hollowrun::gen {

struct Dig {
  Land& land;
  const Plan& plan;
  Random& random;
  bool is_cramped = false;  // No roomy chamber has fitted anywhere, so a mean one will do.

  /// Clear of halls, trials, set pieces, the arena and the exit, which have their own business.
  bool is_quiet(TilePos at) const;
};

std::optional<level::Secret> dig_false_wall(const Dig& dig, Face face);
std::optional<level::Secret> dig_cracked_wall(const Dig& dig, Face face);
std::optional<level::Secret> dig_shortcut(const Dig& dig, Face face);
std::optional<level::Secret> dig_dive(const Dig& dig, Face face);
std::optional<level::Secret> dig_glide(const Dig& dig, Face edge);

}  // namespace hollowrun::gen
