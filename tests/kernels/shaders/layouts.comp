#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// One struct under three layouts. The source holds its own offsets, counted in floats.
//@ arg padded = float[28] = 0..27
//@ arg tight = 0
//@ arg turned = 0
//@ arg narrow = 0
//@ arg sized = [5]
//@ arg column = 1
//@ expect tight.item = 0, 1, 2, 3, 4, 8, 12, 13, 14, 16, 17, 18
//@ expect tight as float = 0, 1, 2, 3, 4, 8, 12, 13, 14, 16, 17, 18
//@ expect turned.item = 0, 1, 2, 3, 4, 8, 12, 13, 14, 16, 17, 18
//@ expect turned.item as float[6..11] = 12, 16, 13, 17, 14, 18
//@ expect narrow = -3, 65535, 0x100000000, 0.5, 1, 2, 3, 4, 0.25
//@ expect sized.count = 5
//@ expect rest = 16, 17, 18, 0 * 12
struct Item { vec3 point; float weight; float pair[2]; mat2x3 frame; };

layout(binding = 0, std140) uniform Padded { Item item; } padded;
layout(binding = 1, scalar) buffer Tight { Item item; } tight;
layout(binding = 2, std430, row_major) buffer Turned { Item item; } turned;
layout(binding = 3, std430) buffer Narrow {
    int8_t tiny; uint16_t small; uint64_t large; float16_t real; f16mat2 square; double wide;
} narrow;
layout(set = 1, binding = 0, std430) buffer Sized { uint count; vec3 rest[]; } sized;
layout(push_constant) uniform Push { int column; };

void main()
{
    tight.item = padded.item;
    turned.item = tight.item;
    narrow.tiny = int8_t(-3);
    narrow.small = uint16_t(narrow.tiny) + 2us;
    narrow.large = uint64_t(column) << 32;
    narrow.real = 0.5hf;
    narrow.square = f16mat2(1, 2, 3, 4);
    narrow.wide = double(narrow.real * narrow.real);
    sized.count = sized.rest.length();
    sized.rest[0] = turned.item.frame[column];
}
