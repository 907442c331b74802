#pragma once

#include "hollowrun/app/screen.hpp"
#include "hollowrun/campaign/stroll.hpp"

namespace hollowrun::app {

/// The screen "city", where the player walks a street. Over itself it opens "shop" and "ferry".
class CityScreen : public Screen {
 public:
  virtual const campaign::Stroll& stroll() const = 0;
};

}  // namespace hollowrun::app
