// Operands at which SLEEF alone is wrong, among ordinary ones in the same chunk of lanes.

//@ launch floats --global 4
//@   arg sinhs = float[] = 89, -89.25, 90, 0
//@   arg asinhs = float[] = 1e20, -3e38, 1, 0
//@   arg fmods = float[] = 1e30, -1e30, 1e-20, 0
//@   arg cospis = float[] = 16777215, 1e30, 4194304.5, 0
//@   arg log2s = float[] = 0.707115471, 0.708461106, 0.708587945, 8
//@   arg tgammas = float[] = -37.999996185302734, -1000.5, 5, 1
//@   arg lgammas = float[] = 4.0401067271892359e36, 1e37, 1, 2
//@   expect sinhs = 2.24480641e+38, -2.88238849e+38, inf, 0 within 4 ulp
//@   expect asinhs = 46.7448491, -89.289993, 0.881373587, 0 within 4 ulp
//@   expect fmods = 2.78531746e-20, -2.78531746e-20, 9.99999968e-21, 0
//@   expect cospis = -1, 1, 0, 1
//@   expect log2s = -0.49998227, -0.497239443, -0.496981174, 3 within 2 ulp
//@   expect tgammas = 5.0121666e-40, -0.0, 24, 1 within 16 ulp
//@   expect lgammas = 3.364978e38, inf, 0, 0 within 16 ulp
kernel void floats(global float *sinhs, global float *asinhs, global float *fmods,
                   global float *cospis, global float *log2s, global float *tgammas,
                   global float *lgammas)
{
    size_t i = get_global_id(0);
    sinhs[i] = sinh(sinhs[i]);
    asinhs[i] = asinh(asinhs[i]);
    fmods[i] = fmod(fmods[i], 3e-20f);
    cospis[i] = cospi(cospis[i]);
    log2s[i] = log2(log2s[i]);
    tgammas[i] = tgamma(tgammas[i]);
    lgammas[i] = lgamma(lgammas[i]);
}

// The double that is nearest to a multiple of pi/2.
//@ launch reduction --global 1
//@   arg x = double[] = 0x1.6ac5b262ca1ffp849
//@   expect x = -4.687165924254628e-19 within 4 ulp
kernel void reduction(global double *x)
{
    x[get_global_id(0)] = cos(x[get_global_id(0)]);
}

//@ launch doubles --global 2
//@   arg exps = double[] = 709.78271284202651, 709.79
//@   arg pows = double[] = 1.7976930850142187e308, 1
//@   expect exps = 1.7976930425373214e308, inf within 3 ulp
//@   expect pows = 1.7976931193611323e308, 1 within 16 ulp
kernel void doubles(global double *exps, global double *pows)
{
    size_t i = get_global_id(0);
    exps[i] = exp(exps[i]);
    pows[i] = pow(pows[i], 1.0000000000269182);
}
