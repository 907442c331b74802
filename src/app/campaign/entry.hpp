#pragma once

namespace hollowrun::app {

class Game;

/// Whether any slot holds a save, whole or not.
bool has_campaign(const Game& game);
/// Whether one was saved since a quick level was last begun or won.
bool was_campaign_played_last(const Game& game);

// Each opens its own screens over the title.
void continue_campaign(Game& game);
void new_campaign(Game& game);

}  // namespace hollowrun::app
