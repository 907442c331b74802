
#include <algorithm>
#include <array>
#include <vector>

#include "hollowrun/island/stages.hpp"

namespace hollowrun::island {
namespace {

template <typename... Words>
constexpr auto words(Words... list) {
  return std::array<std::string_view, sizeof...(Words)>{list...};
}

// A stem ends in a consonant and a link in a vowel, so any ending can be said after them.
constexpr auto kStems =
    words("Al", "Ash", "Bel", "Bram", "Bren", "Cal", "Cor", "Dal", "Dun", "El", "Em", "Fal", "Fen",
          "Gal", "Glim", "Hal", "Har", "Il", "Jor", "Kel", "Kir", "Lan", "Lor", "Mar", "Mel", "Nim",
          "Nor", "Ol", "Or", "Pel", "Quil", "Ran", "Ros", "Sel", "Sol", "Tam", "Tel", "Thal", "Tor",
          "Ul", "Val", "Ver", "Wen", "Wil", "Yar", "Zan");
constexpr auto kLinks = words("a", "e", "i", "o");
constexpr auto kIslandEndings =
    words("dor", "dra", "lia", "lune", "mar", "mere", "mora", "nia", "ris", "ron", "sey", "thea",
          "va", "ven", "wyn", "ra", "dell", "lis");
constexpr auto kCityEndings = words("bury", "by", "ford", "gate", "haven", "holm", "mouth", "port",
                                    "stead", "ton", "wick", "well");
constexpr auto kCaveEndings = words("a", "en", "in", "is", "o", "on", "ow", "eth", "ic", "ar");
constexpr std::array kCaveWords{
    words("Burrow", "Dell", "Warren", "Hollow"), words("Cove", "Grotto", "Sound", "Strand"),
    words("Thicket", "Roots", "Grove", "Bower"), words("Lode", "Delving", "Seam", "Adit"),
    words("Mire", "Sump", "Slough", "Seep"),     words("Crypt", "Vaults", "Tombs", "Undercroft"),
    words("Rift", "Drift", "Crevasse", "Chill"), words("Forge", "Furnace", "Vent", "Kiln")};
static_assert(kCaveWords.size() == kSettingNames.size());

constexpr auto kRudeFragments = words(
    "anal", "anus", "arse", "ass", "bitch", "boob", "cock", "coon", "crap", "cum", "cunt", "damn",
    "dick", "dildo", "dyke", "fag", "fuck", "gook", "hell", "homo", "jap", "kike", "kill", "moron",
    "nazi", "negr", "nig", "oral", "orgy", "paki", "pedo", "penis", "piss", "poo", "porn", "puss",
    "rape", "semen", "sex", "shit", "slut", "smut", "spic", "tard", "tit", "turd", "twat", "urin",
    "vagin", "wank", "whor", "wog", "wop", "cialis", "harem", "harlot");

template <typename Compose>
std::string polite_name(Random& random, Compose finish) {
  while (true) {
    std::string name{random.pick(kStems)};
    finish(name);
    if (is_polite(name)) return name;
  }
}

}  // namespace

std::string island_name(Random& random) {
  return polite_name(random, [&](std::string& name) {
    name += random.pick(kLinks);
    name += random.pick(kIslandEndings);
  });
}

std::string city_name(Random& random) {
  return polite_name(random, [&](std::string& name) {
    const std::string_view ending = random.pick(kCityEndings);
    if (name.size() < 3 || name.back() == ending.front()) name += random.pick(kLinks);
    name += ending;
  });
}

std::string cave_name(Random& random, Setting setting) {
  return polite_name(random, [&](std::string& name) {
    name += random.pick(kCaveEndings);
    name += ' ';
    name += random.pick(kCaveWords[static_cast<int>(setting)]);
  });
}

void name_places(Map& map, Random& random) {
  constexpr std::size_t kTellingLetters = 3;  // Names that begin alike are easily confused.
  std::vector<std::string> beginnings;
  const auto distinct = [&](auto make_name) {
    while (true) {
      std::string name = make_name();
      std::string beginning = name.substr(0, kTellingLetters);
      if (std::find(beginnings.begin(), beginnings.end(), beginning) != beginnings.end()) continue;
      beginnings.push_back(std::move(beginning));
      return name;
    }
  };
  map.name = distinct([&] { return island_name(random); });
  for (City& city : map.cities) city.name = distinct([&] { return city_name(random); });
  for (Cave& cave : map.caves)
    cave.name = distinct([&] { return cave_name(random, cave.setting); });
}

bool is_polite(std::string_view name) {
  std::string letters;
  for (const char letter : name) {
    if (letter >= 'a' && letter <= 'z') letters += letter;
    if (letter >= 'A' && letter <= 'Z') letters += static_cast<char>(letter - 'A' + 'a');
  }
  return std::none_of(kRudeFragments.begin(), kRudeFragments.end(), [&](std::string_view rude) {
    return letters.find(rude) != std::string::npos;
  });
}

}  // namespace hollowrun::island
