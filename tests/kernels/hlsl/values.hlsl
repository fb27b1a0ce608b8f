// Types, conversions and operators. Where a value comes from `given`, nothing is folded.
StructuredBuffer<int> given : register(t0);
RWStructuredBuffer<int> ints : register(u0);
RWStructuredBuffer<float> reals : register(u1);
static uint int_count, real_count;
void put(int value) { ints[int_count++] = value; }
void put(int2 value) { put(value.x); put(value.y); }
void show(float value) { reals[real_count++] = value; }
void show(float3 value) { for (int i = 0; i < 3; ++i) show(value[i]); }
//@ arg t0 = int[] = -7, 3, 33, 1

//@ launch integers --groups 1
//@   arg u0 = [16]
//@   expect u0 = -1, -2, 1, 0, 6, -4, 2147483644, 0, 24464, 1, 2, 8, 1, 1, -1, -1
[numthreads(1, 1, 1)]
void integers()
{
    int a = given[0], b = given[1];
    put(a % b);
    put(a / b);
    put(-a % -b);
    put(a < uint(b));
    put(b << given[2]);
    put(a >> 1);
    put(uint(a) >> 1);
    put(uint16_t(65533) + uint16_t(b));
    put(int16_t(300) * int16_t(b * 100));
    put(int((uint64_t(b) << 40) / (3ull << 40)));
    put((a < 0) + true);
    put(sizeof(half3) + sizeof(uint16_t));
    put(4000000000 * 4 / 16000000000);
    put(1 << 31u > 0 && (1 << uint(b + 28)) > 0);
    put(int2(7u / uint(b - 3), 7u % 0u));
}

//@ launch conversions --groups 1
//@   arg u0 = [7]
//@   arg u1 = [12]
//@   expect u0 = -3, 0, 2147483647, 4, 1, 2, 15360
//@   expect u1 = -1, 2048, 2049, 3, 3, 3, 1, 2, 4, 0.5, 0.5, 0.5
[numthreads(1, 1, 1)]
void conversions()
{
    float a = given[0];
    put(a / 2);
    put(uint(a));
    put(a * -1e20);
    int n = given[1];
    n *= 1.5;
    put(n);
    int2 cut = float4(1.5, 2.5, 3, 4);
    put(cut);
    put(f32tof16(given[3] + 0.0009));
    show(a % 3);
    half h = 2048 * given[3];
    show(h + 1.0);
    show(h + 1.0f);
    float3 spread = given[1];
    show(spread);
    float2x2 corner = float3x3(1, 2, 3, 4, 5, 6, 7, 8, 9);
    show(float3(corner[0], corner._21));
    show(0.5.xxx);
}

struct Point { float2 at; int weight; };
enum Colour { RED, GREEN = 5, BLUE };
enum class Side : uint { LEFT = BLUE * 2, RIGHT };
namespace shapes {
static const int SIDES[] = {3, 4, 5, {6, 8}};
struct Base {
    static int step;
    int count;
    void add(int more = 1) { count += more * step; }
};
int Base::step = 1;
struct Derived : Base {
    int twice() { add(); return 2 * this.count; }
    static Derived make(int count) { Derived made = {count}; return made; }
};
}

using namespace shapes;

//@ launch aggregates --groups 1
//@   arg u0 = [7]
//@   arg u1 = [12]
//@   expect u0 = 3, 7, 13, 6, 28, 14, 4
//@   expect u1 = 7, 7, 7, 1, 4, 9, 4, 2, 1, 6, 2, 8
[numthreads(1, 1, 1)]
void aggregates()
{
    Point points[2] = {float3(1, 2, 3), (Point)7};
    put(points[0].weight);
    put(points[given[3]].weight);
    show(float3(points[1].at, ((float[6])points)[5]));
    put(Side::RIGHT);
    put(SIDES[given[1]]);
    shapes::Derived derived = shapes::Derived::make(given[1]);
    derived.add(10 * derived.step);
    put(derived.twice());
    put(((shapes::Base)derived).count);
    const int length = max(2, 2 * 2);
    int lengths[length];
    put(sizeof lengths / sizeof(int));

    float4 v = {1, 2, 3, 4};
    show(v.xyz * v.rgb);
    v.wzx.xz = v.xw;
    show(v.xyw);
    float2x3 m = {1, 2, 3, 4, 5, 6};
    m._m00_m12 = m._23_11 + int2(0, 7);
    show(float3(m[0].xy, m[given[3]][2]));
}

int kind(int) { return 1; }
int kind(uint) { return 2; }
int kind(float) { return 3; }
int kind(half2) { return 4; }
void swap(inout int a, inout int b) { int old = a; a = b; b = old; }
void split(float value, out int whole, out float rest) { whole = value; rest = value - whole; }
int add_to(inout int total) { return total += 10; }
int first(int a[2], int) { a[0]++; return a[0]; }
int ticket() { static int last = given[1]; return last++; }
static int early = ticket() + 100;

//@ launch calls --groups 1
//@   arg u0 = [16]
//@   expect u0 = 1, 2, 3, 4, 4, 2, 1, 3, 0, 12, 2, 11, 103, 4, 11, 21
[numthreads(1, 1, 1)]
void calls()
{
    put(int2(kind(1), kind(1u)));
    put(int2(kind(1.0), kind(1.0h))); // to spread costs less than to promote
    put(kind(float2(1, 2)));
    int2 pair = int2(1, 2);
    swap(pair.x, pair[given[3]]);
    put(pair);
    split(3.5, pair.x, pair.y);
    put(pair);

    // Operands are read from left to right, and parameters are copies.
    int total = 1, items[2] = {1, 2};
    put(total + add_to(total));
    put(first(items, add_to(items[0])));
    put(items[0]);
    put(early);
    put(ticket());
    if (given[3] == 1 || add_to(total))
        put(total);
    put(given[3] ? add_to(total) : add_to(total) + add_to(total));
}
