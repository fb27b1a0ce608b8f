#version 450
// What GLSL defines otherwise than OpenCL C, or alone. `one` keeps the compiler from folding.
//@ arg one = 1
//@ arg reals = [16]
//@ arg integers = [17]
//@ expect reals = 0.75, 2, -1, 1e-8, 0.25, -2, 0.75, 3, 12, 1, 0, -1, -1, 1, -2, 0
//@ expect integers = 2, -1, 3, -1, 2, 31, -1, 0x817f0040, 0xffff8000, 0xc0003c00, -2, 0xf5f,
//@     0, 1, -1, 5, -2
layout(binding = 0) uniform One { float one; };
layout(binding = 1) buffer Reals { float reals[]; };
layout(binding = 2) buffer Integers { int integers[]; };

void main()
{
    int unit = int(one), r = 0, i = 0, exponent, high, low;
    float whole;
    uint carry;
    reals[r++] = fract(-0.25 * one);
    reals[r++] = mod(-one, 3.0);
    reals[r++] = mod(2.0 * one, -3.0);
    reals[r++] = mix(1e8, 1e-8, one);
    reals[r++] = -modf(-2.25 * one, whole);
    reals[r++] = whole;
    reals[r++] = frexp(6.0 * one, exponent);
    reals[r++] = float(exponent);
    reals[r++] = ldexp(1.5, 3 * unit);
    reals[r++] = reflect(vec2(one, -1), vec2(0, 1)).y;
    reals[r++] = refract(vec2(0.8, -0.6) * one, vec2(0, 1), 2.0).x;
    reals[r++] = faceforward(one, one, one);
    reals[r++] = unpackSnorm4x8(0x80u * uint(unit)).x;
    reals[r++] = unpackUnorm2x16(0xffffu * uint(unit)).x;
    reals[r++] = unpackHalf2x16(0xc0000000u * uint(unit)).y;
    reals[r++] = sign(one - one);

    integers[i++] = -unit % 3;
    integers[i++] = sign(-7 * unit);
    integers[i++] = findLSB(8 * unit);
    integers[i++] = findLSB(unit - 1);
    integers[i++] = findMSB(-5 * unit);
    integers[i++] = findMSB(uint(-unit));
    integers[i++] = findMSB(-unit);
    integers[i++] = int(packSnorm4x8(vec4(0.5, 0, 2, -2) * one));
    integers[i++] = int(packUnorm2x16(vec2(0.5, 1) * one));
    integers[i++] = int(packHalf2x16(vec2(1, -2) * one));
    integers[i++] = bitfieldExtract(0xe0 * unit, 4, 4);
    integers[i++] = bitfieldInsert(0xfff * unit, 5, 4, 4);
    integers[i++] = int(uaddCarry(0xffffffffu, uint(unit), carry));
    integers[i++] = int(carry);
    imulExtended(-unit, 5, high, low);
    integers[i++] = high;
    integers[i++] = abs(low);
    integers[i++] = int(roundEven(-2.5 * one));
}
