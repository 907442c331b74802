#pragma once

#include "hollowrun/app/screen.hpp"
#include "hollowrun/campaign/campaign.hpp"

namespace hollowrun::app {

/// The screen "island", where a campaign's player walks. Over itself it opens caves and the screens
/// "chart", "city", "story", "camp", "journal", "ending" and "sailing".
class IslandScreen : public Screen {
 public:
  virtual const campaign::Campaign& campaign() const = 0;
};

}  // namespace hollowrun::app
