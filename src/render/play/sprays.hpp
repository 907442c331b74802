#pragma once

#include "play/particles.hpp"

// The sprays that effects are made of.
namespace hollowrun::render {

inline constexpr Speck kPuff{"puff", 22, -0.0008F, 0.88F};
inline constexpr Speck kSpark{"spark", 26, 0.0006F, 0.89F};
inline constexpr Speck kDrop{"drop", 24, 0.011F, 0.98F};
inline constexpr Speck kChip{"chip", 34, 0.011F, 0.98F};
inline constexpr Speck kHalo{"halo", 16};
inline constexpr Speck kBurst{"burst", 7, 0, 0, true};
inline constexpr Speck kBubble{"bubble", 60, -0.004F, 0.9F, false, true};
inline constexpr Speck kStreak{"streak", 13, 0, 0.8F};
inline constexpr Speck kCrown{"crown", 24};  // Of a splash.
inline constexpr Speck kSnap{"snap", 13};
inline constexpr Speck kFire{"fire", 24, -0.001F, 0.86F};
inline constexpr Speck kFireCore{"fire", 17, -0.001F, 0.86F};
inline constexpr Speck kSlab{"slab", 38, 0.012F, 0.98F};
inline constexpr Speck kSoot{"puff", 55, -0.003F, 0.88F};

inline constexpr Colour kDust = rgb(0xf2e8d8, 221);
inline constexpr Colour kSparkGold = rgb(0xffe680);
inline constexpr Colour kRose = rgb(0xffa3e0);
inline constexpr Colour kHeartRed = rgb(0xff6b7a);
inline constexpr Colour kRubble = rgb(0xc9a578);
inline constexpr Colour kStoneChip = rgb(0xe2deee);
inline constexpr Colour kFlame = rgb(0xffb14d);
inline constexpr Colour kSplash = rgb(0xc4ecff);
inline constexpr Colour kLeaf = rgb(0x82d166);

constexpr Spray dust(int count, float speed, float size = 1) {
  return {&kPuff, count, kDust, {speed, 0.008F}, {0, -0.014F}, size};
}
constexpr Spray cloud(int count, float speed) {
  return {&kPuff, count, kDust, {speed, speed}, {0, -0.04F}, 1.6F};
}
constexpr Spray sparks(int count, Colour colour, float speed = 0.12F) {
  return {&kSpark, count, colour, {speed, speed}, {0, -0.02F}};
}
constexpr Spray chips(int count, Colour colour, float size = 1) {
  return {&kChip, count, colour, {0.07F, 0.06F}, {0, -0.11F}, size};
}
constexpr Spray slabs(int count) {
  return {&kSlab, count, kStoneChip, {0.15F, 0.07F}, {0, -0.16F}, 1.6F};
}
constexpr Spray drops(int count, Colour colour) {
  return {&kDrop, count, colour, {0.06F, 0.04F}, {0, -0.13F}};
}
constexpr Spray bubbles(int count, float speed, float size = 1) {
  return {&kBubble, count, kSplash, {speed, speed}, {}, size};
}
constexpr Spray halo(Colour colour, float size = 1) { return {&kHalo, 1, colour, {}, {}, size}; }
constexpr Spray burst(float size = 1) { return {&kBurst, 1, kWhite, {}, {}, size}; }

}  // namespace hollowrun::render
