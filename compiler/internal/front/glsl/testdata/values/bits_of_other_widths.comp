#version 450
// expect: 8 16 64 1 -128 32768 40 3 -1 63 -1 39 4 7 -1 6 -2 14 -15 35 33 5 40
// Bits are counted, found and moved within the operand's own width.
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int r[]; };
void main() {
  int z = r[63];
  uint64_t high = uint64_t(z + 1) << 40;
  r[0] = bitCount(int8_t(z - 1));
  r[1] = bitCount(int16_t(z - 1));
  r[2] = int(bitCount(int64_t(z - 1)));
  r[3] = int(bitCount(high));
  r[4] = bitfieldReverse(int8_t(z + 1));
  r[5] = int(bitfieldReverse(uint16_t(z + 1)));
  r[6] = int(findLSB(high));
  r[7] = int(findLSB(high | 8));
  r[8] = int(findLSB(uint64_t(z)));
  r[9] = int(findMSB(uint64_t(int64_t(z - 1))));
  r[10] = int(findMSB(int64_t(z - 1)));
  r[11] = int(findMSB(-int64_t(high)));
  r[12] = int(findMSB(uint64_t(z + 17)));
  r[13] = findMSB(uint8_t(z + 200));
  r[14] = findLSB(uint8_t(z));
  r[15] = findMSB(int8_t(z - 128));
  r[16] = bitfieldExtract(int8_t(z + 0x70), int8_t(3), int8_t(4));
  r[17] = int(bitfieldExtract(uint8_t(z + 0x70), int8_t(3), int8_t(4)));
  r[18] = bitfieldInsert(int8_t(z + 1), int8_t(-1), int8_t(4), int8_t(4));
  const i64vec2 found = findMSB(u64vec2(1ul << 35, 3ul << 32));
  r[19] = int(found.x); r[20] = int(found.y);
  i64vec2 lowest = findLSB(u64vec2(high + 32, high));
  r[21] = int(lowest.x); r[22] = int(lowest.y);
}
