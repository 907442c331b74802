#include <cstdlib>

#include "hardware/preload.hpp"

namespace hollowrun::hardware {

Panel& panel() {
  static Panel* const shared = map_panel(std::getenv(kPanelVariable));
  return *shared;
}

}  // namespace hollowrun::hardware
