// Maths functions: the price of a European call.
#define RATE 0.02f
#define VOLATILITY 0.3f

float normal_cdf(float d)
{
    float k = 1 / (1 + 0.2316419f * fabs(d));
    float series =
        k * (0.3193815f + k * (-0.3565638f + k * (1.781478f + k * (-1.821256f + k * 1.330274f))));
    float tail = 0.3989423f * exp(-0.5f * d * d) * series;
    return d > 0 ? 1 - tail : tail;
}

kernel void black_scholes(global const float *spots, global const float *strikes,
                          global const float *years, global float *prices)
{
    size_t i = get_global_id(0);
    float spot = spots[i], strike = strikes[i], time = years[i];
    float spread = VOLATILITY * sqrt(time);
    float d = (log(spot / strike) + (RATE + 0.5f * VOLATILITY * VOLATILITY) * time) / spread;
    prices[i] = spot * normal_cdf(d) - strike * exp(-RATE * time) * normal_cdf(d - spread);
}
