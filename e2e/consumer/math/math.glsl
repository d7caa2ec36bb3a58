#pragma once
#include "table.inc"

// Scales a value.
uint scaled(uint x) { return x * SCALE; }

uint halved(uint x) { return x / 2u; }
