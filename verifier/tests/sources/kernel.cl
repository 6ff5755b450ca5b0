// Address spaces, barriers, vectors and images.
constant float weights[2] = {0.25f, 0.75f};

kernel void blend(global float4 *out, read_only image2d_t image, sampler_t sampler) {
    local float4 tile[64];
    int id = get_local_id(0);
    tile[id] = read_imagef(image, sampler, (int2)(id, 0)) / weights[id & 1];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = tile[63 - id].wzyx;
}
