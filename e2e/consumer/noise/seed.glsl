const uint SEED = 1000u;
