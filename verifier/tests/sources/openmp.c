// Parallel loops, reductions, tasks and vector variants.
#pragma omp declare simd
float weigh(float value) { return value * value; }

float total(float *values, int count) {
    float sum = 0;
#pragma omp parallel for simd reduction(+ : sum) schedule(dynamic)
    for (int i = 0; i < count; i++) sum += weigh(values[i]);
#pragma omp task shared(sum)
    {
#pragma omp atomic
        sum += 1;
    }
#pragma omp taskwait
    return sum;
}
