#pragma once

#include <string>
#include <utility>
#include <vector>

namespace hollowrun::app {

class LevelScreen;

void open_pause(LevelScreen& level);
void open_results(LevelScreen& level, std::vector<std::pair<std::string, std::string>> more_facts);

}  // namespace hollowrun::app
