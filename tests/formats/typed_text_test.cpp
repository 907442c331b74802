#include "hollowrun/formats/script.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "support/refuses.hpp"

namespace hollowrun::formats {
namespace {

using physics::Button;
using physics::Buttons;
using support::Refuses;

TEST(Script, ALineHoldsButtonsForItsTicks) {
  const Buttons right = Buttons::toward(1);
  EXPECT_THAT(parse_script("# run\n2 right\n1 right jump\n0 left\n1\n", "a"),
              testing::ElementsAre(right, right, right.with(Button::jump), Buttons{}));
}

TEST(Script, TypedScriptsReadLikeCleanOnes) {
  const auto clean = parse_script("30 right\n12 right jump\n60\n", "a");
  for (const char* typed :
       {"\ufeff30 right\r\n12 right jump\r\n60\r\n", "30 right\r12 right jump\r60",
        "  30\tRIGHT # run\n\n012\u00a0Right,  Jump \n60#wait",
        "30 right\n12 jump+right right\n60\n\n"}) {
    EXPECT_EQ(parse_script(typed, "a"), clean) << typed;
  }
}

TEST(Script, EveryCombinationOfButtonsReadsBack) {
  std::vector<Buttons> ticks;
  for (int bits = 0; bits < 256; ++bits) {
    ticks.insert(ticks.end(), 1 + bits % 3, {static_cast<std::uint8_t>(bits)});
  }
  EXPECT_EQ(parse_script(write_script(ticks), "a"), ticks);
}

TEST(Script, MistakesNameTheLineAndTheWord) {
  const auto reading = [](const std::string& text) { return [=] { parse_script(text, "a.txt"); }; };
  EXPECT_THAT(reading("1\r\n2 rihgt"), Refuses("a.txt:2: \"rihgt\" is not a button"));
  EXPECT_THAT(reading("right 30"), Refuses("a.txt:1: a line starts with a whole number"));
  EXPECT_THAT(reading("-5 left"), Refuses("not \"-5\""));
  EXPECT_THAT(reading("1,000 left"), Refuses("\"000\" is not a button"));
  EXPECT_THAT(reading("10000000\n1"), Refuses("a.txt:2: the script is past the limit"));
  EXPECT_THAT(reading("99999999999999999999"), Refuses("past the limit"));
  EXPECT_THAT(reading({'\xff', '\xfe', '1', '\0'}), Refuses("save it as UTF-8"));
}

const gen::Recipe full_recipe{.seed = "Ünï 007",
                              .zone = "swamp",
                              .size = gen::Size{128, 3},
                              .difficulty = 7,
                              .moves = {.slide = true, .glide = true},
                              .doors = 0,
                              .gems = 300,
                              .pits = 2,
                              .traps = {{level::TrapKind::gas, 4}},
                              .enemies = {{"bat", 0}, {"hound", 9}, {"owl", 2}, {"stalker", 1}},
                              .warden = true};

TEST(ShareCode, ReadsBack) {
  for (const gen::Recipe& recipe :
       {gen::Recipe{}, gen::Recipe{.moves = {}}, gen::Recipe{.tutorial = true}, full_recipe}) {
    EXPECT_EQ(parse_share_code(share_code(recipe)), recipe);
  }
}

TEST(ShareCode, OneFromTheFirstGeneratorIsRefusedAndShowsItsRecipe) {
  EXPECT_THAT(
      [] {
        parse_share_code(
            "HR1-BW4W7-73ERE-QJ0C1-G6W2Q-6XV1D-NR0F0-010C0-AR0G2-040G8-0V2C5-T001B-8DXTP-WS09X-"
            "SH3A");
      },
      Refuses("earlier release of Hollowrun, and would give another level in this one. Its recipe "
              "is --seed 'Ünï 007' --zone swamp --difficulty 7 --size 128x3 --doors 0 --gems 300 "
              "--pits 2 --trap gas=4 --enemy bat=0 --enemy hound=9 --warden"));
}

TEST(ShareCode, OnlyItsOwnGeneratorOpensIt) {
  const auto opening = [](int generator) {
    return [=] {
      return parse_share_code(
          seal_share_code(static_cast<char>(generator) + std::string("\x20\4a'\nb\4snow\3")));
    };
  };
  EXPECT_EQ(opening(gen::kGenerator)(),
            (gen::Recipe{.seed = "a'\nb", .zone = "snow", .tutorial = true}));
  EXPECT_THAT(opening(gen::kGenerator + 1), Refuses("needs a later release"));
  EXPECT_THAT(opening(gen::kGenerator - 1),
              Refuses(R"(--seed $'a\'\012b' --zone snow --difficulty 3 --tutorial)"));
}

TEST(ShareCode, SurvivesChatAndHandwriting) {
  std::string pasted = " \u201c";
  for (const char letter : share_code(full_recipe)) {
    const char written = letter == '0' ? 'o' : static_cast<char>(std::tolower(letter));
    pasted += letter == '-' ? "\r\n" : std::string(1, written);
  }
  EXPECT_EQ(parse_share_code(pasted + "\u201d."), full_recipe);
}

TEST(ShareCode, ASlipNeverGivesAnotherLevel) {
  const std::string code = share_code(full_recipe);
  for (std::size_t at = 4; at < code.size(); ++at) {
    std::string slipped = code;
    slipped[at] = slipped[at] == 'Z' ? '0' : 'Z';
    for (const std::string& damaged : {slipped, code.substr(0, at)}) {
      EXPECT_THAT([&] { parse_share_code(damaged); }, Refuses("mistyped or cut short")) << damaged;
    }
  }
  EXPECT_THAT([] { parse_share_code("hello"); }, Refuses("\"hello\" is not a share code"));
  EXPECT_THAT([] { parse_share_code("HR3-00000"); }, Refuses("later release"));
  EXPECT_THAT([&] { parse_share_code("HR1" + code.substr(3)); }, Refuses("mistyped"));
}

}  // namespace
}  // namespace hollowrun::formats
