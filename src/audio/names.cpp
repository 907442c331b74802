#include "hollowrun/audio/library.hpp"

// Switches, so that the compiler notices a new value that has no name.
namespace hollowrun::audio {

std::string_view name_of(Cue cue) {
  switch (cue) {
    case Cue::menu_move: return "menu_move";
    case Cue::menu_select: return "menu_select";
    case Cue::menu_back: return "menu_back";
    case Cue::menu_refuse: return "menu_refuse";
    case Cue::menu_adjust: return "menu_adjust";
    case Cue::type: return "type";
    case Cue::pause: return "pause";
    case Cue::resume: return "resume";
    case Cue::map_open: return "map_open";
    case Cue::map_close: return "map_close";
    case Cue::hint: return "hint";
    case Cue::tally: return "tally";
    case Cue::record: return "record";
    case Cue::medal_won: return "medal_won";
    case Cue::medal_missed: return "medal_missed";
    case Cue::all_medals: return "all_medals";
    case Cue::medal_reached: return "medal_reached";
    case Cue::medal_lost: return "medal_lost";
    case Cue::island_step: return "island_step";
    case Cue::travel: return "travel";
    case Cue::enter_cave: return "enter_cave";
    case Cue::enter_city: return "enter_city";
    case Cue::buy: return "buy";
    case Cue::heal: return "heal";
    case Cue::rumour: return "rumour";
    case Cue::set_sail: return "set_sail";
  }
  return {};
}

std::string_view name_of(Theme theme) {
  switch (theme) {
    case Theme::title: return "title";
    case Theme::island: return "island";
    case Theme::city: return "city";
    case Theme::warden: return "warden";
    case Theme::ending: return "ending";
    case Theme::flight: return "flight";
    case Theme::dusk: return "dusk";
  }
  return {};
}

std::string_view name_of(sim::Event::Kind kind) {
  using Happening = sim::Event::Kind;
  switch (kind) {
    case Happening::footstep: return "footstep";
    case Happening::jumped: return "jumped";
    case Happening::landed: return "landed";
    case Happening::bounced: return "bounced";
    case Happening::grabbed: return "grabbed";
    case Happening::splashed: return "splashed";
    case Happening::slid: return "slid";
    case Happening::launched: return "launched";
    case Happening::kicked: return "kicked";
    case Happening::opened_scarf: return "opened_scarf";
    case Happening::plunged: return "plunged";
    case Happening::stroked: return "stroked";
    case Happening::threw: return "threw";
    case Happening::hurt: return "hurt";
    case Happening::fell_in_pit: return "fell_in_pit";
    case Happening::died: return "died";
    case Happening::revived: return "revived";
    case Happening::won: return "won";
    case Happening::whistled: return "whistled";
    case Happening::hid: return "hid";
    case Happening::gasped: return "gasped";
    case Happening::failed_trial: return "failed_trial";
    case Happening::took_gem: return "took_gem";
    case Happening::took_key: return "took_key";
    case Happening::took_heart: return "took_heart";
    case Happening::took_pebble: return "took_pebble";
    case Happening::lit_lantern: return "lit_lantern";
    case Happening::opened_door: return "opened_door";
    case Happening::rattled_door: return "rattled_door";
    case Happening::set_decoy: return "set_decoy";
    case Happening::banked_gems: return "banked_gems";
    case Happening::spilled_gems: return "spilled_gems";
    case Happening::lifted_key: return "lifted_key";
    case Happening::took_thing: return "took_thing";
    case Happening::threw_thing: return "threw_thing";
    case Happening::found_secret: return "found_secret";
    case Happening::bought: return "bought";
    case Happening::took_prize: return "took_prize";
    case Happening::grew_suspicious: return "grew_suspicious";
    case Happening::spotted_player: return "spotted_player";
    case Happening::lost_player: return "lost_player";
    case Happening::gave_up: return "gave_up";
    case Happening::called: return "called";
    case Happening::wound_up: return "wound_up";
    case Happening::attacked: return "attacked";
    case Happening::stomped: return "stomped";
    case Happening::tripped: return "tripped";
    case Happening::stunned: return "stunned";
    case Happening::recovered: return "recovered";
    case Happening::crashed: return "crashed";
    case Happening::burrowed: return "burrowed";
    case Happening::wounded: return "wounded";
    case Happening::finished: return "finished";
    case Happening::dropped_key: return "dropped_key";
    case Happening::learned: return "learned";
    case Happening::woke: return "woke";
    case Happening::fed: return "fed";
    case Happening::took_fright: return "took_fright";
    case Happening::petrified: return "petrified";
    case Happening::knocked: return "knocked";
    case Happening::set_snare: return "set_snare";
    case Happening::noise: return "noise";
    case Happening::stone_hit: return "stone_hit";
    case Happening::decoy_rattled: return "decoy_rattled";
    case Happening::ledge_cracked: return "ledge_cracked";
    case Happening::ledge_crumbled: return "ledge_crumbled";
    case Happening::trap_warned: return "trap_warned";
    case Happening::trap_struck: return "trap_struck";
    case Happening::exit_unsealed: return "exit_unsealed";
    case Happening::thing_landed: return "thing_landed";
    case Happening::snared: return "snared";
    case Happening::worked: return "worked";
    case Happening::sprang: return "sprang";
    case Happening::shattered: return "shattered";
    case Happening::reset: return "reset";
    case Happening::exploded: return "exploded";
    case Happening::key_returned: return "key_returned";
    case Happening::idol_hummed: return "idol_hummed";
    case Happening::swept_away: return "swept_away";
    case Happening::dug: return "dug";
    case Happening::tolled: return "tolled";
  }
  return {};
}

}  // namespace hollowrun::audio
