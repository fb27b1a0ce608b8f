#version 450
//@ launch -D TEXTURE
//@   expect build-error at FETCH "textures"
//@ launch -D TYPO
//@   expect build-error at TYPO "undeclared identifier"
//@ launch --constant size=1.5
//@   expect build-error "not a value for a specialisation constant of type int"
//@ launch --constant 7=1
//@   expect build-error "there are: 3 (size)"
layout(constant_id = 3) const int size = 1;
layout(binding = 0) buffer Out { vec4 colour; };
layout(binding = 1) uniform sampler2D picture;

void main()
{
    colour = vec4(size);
#if defined(TEXTURE)
    colour = texelFetch(picture, ivec2(0), 0); // FETCH
#elif defined(TYPO)
    colour = color; // TYPO
#endif
}
