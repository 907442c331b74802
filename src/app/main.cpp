#include <fmt/core.h>

int main() { fmt::print("hollowrun\n"); }
