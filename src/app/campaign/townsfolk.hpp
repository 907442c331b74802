#pragma once

#include <string>

#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/town.hpp"

// Who lives in the cities, and what they say.
namespace hollowrun::app {

/// Such as "Marlo the ferrier". Each island has its own.
std::string name_of(const campaign::Campaign& campaign, campaign::Trade trade);
/// What they say at their workshop, of what it does.
std::string greeting_of(campaign::Trade trade);

struct Remark {
  std::string speaker;  // Empty if nobody is there.
  std::string words;
  std::string offer;  // What up does there. Empty if nothing.
};

Remark remark_at(const campaign::Campaign& campaign, int city, const campaign::Lot& lot,
                 const campaign::Welcome& welcome);

/// Why a cave cannot be entered yet.
std::string blockage_of(const campaign::Campaign& campaign, int cave);

}  // namespace hollowrun::app
