#pragma once

#include "hollowrun/app/menu.hpp"

namespace hollowrun::app {

struct NumberField {
  std::string label;
  std::optional<int> value;
  int least = 0;
  int most = 0;
  int step = 1;
  bool may_be_automatic = false;  // Just under `least`, it has no value.
  std::string help;
  std::function<void(std::optional<int>)> set;
};

/// Left and right step through the numbers, and confirm lets the player type one.
MenuItem number_item(Game& game, const NumberField& field);

}  // namespace hollowrun::app
