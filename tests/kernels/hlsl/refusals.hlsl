// What is wrong or not supported is refused, by name and line.
#define TIMES_16(x) x x x x x x x x x x x x x x x x

//@ launch -D CASE=1
//@   expect build-error at 7 "textures are not"
#if CASE == 1
Texture2D<float4> picture;
#endif

//@ launch -D CASE=2
//@   expect build-error at 13 "templates are not"
#if CASE == 2
template <typename T> T same(T x) { return x; }
#endif

//@ launch -D CASE=3
//@   expect build-error at 19 "stages other than compute"
#if CASE == 3
[shader("vertex")] float4 corner() : SV_Position { return 0; }
#endif

//@ launch -D CASE=4
//@   expect build-error at 25 "bit fields"
#if CASE == 4
struct Flags { uint low : 4; };
#endif

//@ launch -D CASE=5
//@   expect build-error at 31 "overloaded operators"
#if CASE == 5
struct S { int operator+(int x) { return x; } };
#endif

//@ launch -D CASE=6
//@   expect build-error at 37 "unbounded arrays"
#if CASE == 6
RWBuffer<int> many[] : register(u0);
#endif

//@ launch -D CASE=7
//@   expect build-error at 43 "make it static"
#if CASE == 7
float ignored = 2;
#endif

//@ launch -D CASE=8
//@   expect build-error at 49 "cannot convert 'float2' to 'float3'"
#if CASE == 8
static float3 wide = float2(1, 2);
#endif

//@ launch -D CASE=9
//@   expect build-error at 55 "but the list has 2"
#if CASE == 9
static float3 few = {1, 2};
#endif

//@ launch -D CASE=10
//@   expect build-error at 61 "cannot be assigned to"
#if CASE == 10
void f(float2 v) { v.xx = 1; }
#endif

//@ launch -D CASE=11
//@   expect build-error at 67 "no component 'z'"
#if CASE == 11
void f(float2 v) { v.z = 1; }
#endif

//@ launch -D CASE=12
//@   expect build-error at 73 "cannot be assigned to"
#if CASE == 12
Buffer<int> b; void f() { b[0] = 1; }
#endif

//@ launch -D CASE=13
//@   expect build-error at 79 "index 2 is outside"
#if CASE == 13
void f(int a[2]) { a[2] = 1; }
#endif

//@ launch -D CASE=14
//@   expect build-error at 85 "integer constant"
#if CASE == 14
void f(int n) { int a[n]; }
#endif

//@ launch -D CASE=15
//@   expect build-error at 91 "'ddx' is not declared"
#if CASE == 15
void f(float2 v) { v = ddx(v); }
#endif

//@ launch -D CASE=16
//@   expect build-error at 97 "no function 'g' takes (half3, half3)"
#if CASE == 16
void g(half) {} void g(int16_t2) {} void g(float16_t3) {} void f(half3 h) { g(h, h); }
#endif

//@ launch -D CASE=17
//@   expect build-error at 103 "groupshared memory or a writable buffer"
#if CASE == 17
void f(int x) { InterlockedAdd(x, 1); }
#endif

//@ launch -D CASE=18
//@   expect build-error at 109 "needs a 'u' register"
#if CASE == 18
RWBuffer<int> b : register(t0);
#endif

//@ launch -D CASE=19
//@   expect build-error at 115 "before its end"
#if CASE == 19
struct Loop { Loop inner; };
#endif

//@ launch -D CASE=20
//@   expect build-error at 121 "limited to 256 levels"
#if CASE == 20
static int deep = TIMES_16(TIMES_16(TIMES_16(!))) 1;
#endif

//@ launch -D CASE=21
//@   expect build-error at 127 "does not match"
#if CASE == 21
void f() { (1]; }
#endif

//@ launch -D CASE=22
//@   expect build-error at 133 "recursive call of 'f'"
#if CASE == 22
void f() { f(); } [numthreads(1, 1, 1)] void main() { f(); }
#endif

//@ launch -D CASE=23
//@   expect build-error at 139 "'f' is called but never defined"
#if CASE == 23
void f(); [numthreads(1, 1, 1)] void main() { f(); }
#endif
