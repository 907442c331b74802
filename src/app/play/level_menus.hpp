#pragma once

#include "hollowrun/app/menu.hpp"

namespace hollowrun::app {

class LevelScreen;

void open_pause(LevelScreen& level);
void open_results(LevelScreen& level, Facts more_facts);

}  // namespace hollowrun::app
