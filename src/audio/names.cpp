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
  }
  return {};
}

std::string_view name_of(sim::Event::Kind kind) {
  using Kind = sim::Event::Kind;
  switch (kind) {
    case Kind::footstep: return "footstep";
    case Kind::jumped: return "jumped";
    case Kind::landed: return "landed";
    case Kind::bounced: return "bounced";
    case Kind::grabbed: return "grabbed";
    case Kind::splashed: return "splashed";
    case Kind::threw: return "threw";
    case Kind::hurt: return "hurt";
    case Kind::fell_in_pit: return "fell_in_pit";
    case Kind::died: return "died";
    case Kind::revived: return "revived";
    case Kind::won: return "won";
    case Kind::whistled: return "whistled";
    case Kind::hid: return "hid";
    case Kind::took_gem: return "took_gem";
    case Kind::took_key: return "took_key";
    case Kind::took_heart: return "took_heart";
    case Kind::took_pebble: return "took_pebble";
    case Kind::lit_lantern: return "lit_lantern";
    case Kind::opened_door: return "opened_door";
    case Kind::rattled_door: return "rattled_door";
    case Kind::set_decoy: return "set_decoy";
    case Kind::grew_suspicious: return "grew_suspicious";
    case Kind::spotted_player: return "spotted_player";
    case Kind::lost_player: return "lost_player";
    case Kind::gave_up: return "gave_up";
    case Kind::called: return "called";
    case Kind::wound_up: return "wound_up";
    case Kind::attacked: return "attacked";
    case Kind::stomped: return "stomped";
    case Kind::stunned: return "stunned";
    case Kind::recovered: return "recovered";
    case Kind::crashed: return "crashed";
    case Kind::wounded: return "wounded";
    case Kind::finished: return "finished";
    case Kind::noise: return "noise";
    case Kind::stone_hit: return "stone_hit";
    case Kind::decoy_rattled: return "decoy_rattled";
    case Kind::ledge_cracked: return "ledge_cracked";
    case Kind::ledge_crumbled: return "ledge_crumbled";
    case Kind::trap_warned: return "trap_warned";
    case Kind::trap_struck: return "trap_struck";
    case Kind::exit_unsealed: return "exit_unsealed";
  }
  return {};
}

}  // namespace hollowrun::audio
