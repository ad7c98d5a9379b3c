// One block's shadows, seen from above. Red: the sun's on the floor. Green: the sky's on the floor.
// Blue: the sun's on other blocks. They are worked out from its outline, so they have no noise.
in vec2 offset;
flat in vec2 liftAndScale;
out vec4 shade;

// The shadow of a level slice of the block, which blurs with its height.
float slice(vec3 shape, float height) {
    float gap = roundedBox(offset - SHADOW_DRIFT * height, shape.xx, shape.y);
    return inside(gap, 0.015 + 0.2 * height);
}

void main() {
    float lift = liftAndScale.x;
    vec3 shape = blockShape * liftAndScale.y;
    float sun = 0.0;
    for (float level = 0.0; level < 1.0; level += 0.2) {
        sun = max(sun, slice(shape, lift + shape.z * level));
    }
    float gap = max(roundedBox(offset, shape.xx, shape.y), 0.0);
    float sky = 0.45 * exp(-gap * 9.0) + 0.4 * exp(-gap * 40.0);
    float onBlocks = slice(shape, lift * 0.8) * smoothstep(0.0, 0.15, lift);
    shade = vec4(sun, sky * (1.0 - lift), onBlocks, 0.0) * min(liftAndScale.y, 1.0);
}
