#version 450
//@ arg a = 1..6
//@ arg square = 2, 0, 0, 0, 1, 4, 0, 0, 0, 0, 0, 1, 0, 3, -1, 0
//@ arg Results = 0
//@ expect by_column = 9, 12, 15
//@ expect by_row = 6, 15
//@ expect product = 14, 32, 32, 77
//@ expect outer = 3, 6, 4, 8, 5, 10
//@ expect volume = 8
//@ expect identity = 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 within 0
layout(binding = 0) uniform Operands { mat2x3 a; layout(row_major) mat4 square; };
layout(binding = 1) buffer Results {
    vec3 by_column; vec2 by_row; mat2 product; mat3x2 outer; float volume; mat4 identity;
};

void main()
{
    by_column = a * vec2(1, 2);
    by_row = vec3(1) * a;
    product = transpose(a) * a;
    outer = outerProduct(a[0].xy, vec3(3, 4, 5));
    volume = determinant(square);
    identity = inverse(square) * square;
}
