const uint BIAS = 10u;
