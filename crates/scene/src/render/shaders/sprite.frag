uniform sampler2D atlas;
uniform vec3 atlasMetrics; // a glyph's share of its slot's width and height, slots a side
in vec2 point;
in vec2 onCanvas;
flat in vec4 tint;
flat in ivec2 shapeAndGlyph;
out vec4 colour;

const int GLYPH = 0;
const int OUTLINED_GLYPH = 1;
const int PARTICLE = 2;

const vec4 OUTLINE = vec4(0.2, 0.11, 0.05, 1.0);
const float RING_HALF_WIDTH = 0.05;

// How much of this pixel the glyph's face and outline cover.
vec2 glyph(int index) {
    int side = int(atlasMetrics.z);
    vec2 inSlot = 0.5 + point * vec2(0.5, -0.5) * atlasMetrics.xy;
    // Leaning toward the larger mipmap keeps small numbers crisp.
    return texture(atlas, (vec2(index % side, index / side) + inSlot) / atlasMetrics.z, -0.7).rg;
}

// A round wire, lit as metal, in its own glow.
vec4 ring(float radius, float pixel, float room) {
    float across = clamp((radius - 1.0) / RING_HALF_WIDTH, -1.0, 1.0);
    vec3 normal = vec3(point / max(radius, 0.01) * across, sqrt(1.0 - across * across));
    float light = max(dot(normal, SUN), 0.0);
    vec3 metal = tint.rgb * mix(vec3(0.6, 0.45, 0.2), vec3(1.0), light) + 0.6 * pow(light, 14.0);
    float gap = abs(radius - 1.0);
    vec4 glow = vec4(tint.rgb, 1.0) * 0.5 * room * pow(max(1.0 - gap * 3.5, 0.0), 2.0);
    return mix(glow, vec4(min(metal, 1.0), 1.0), inside(gap - RING_HALF_WIDTH, pixel));
}

void main() {
    // These need derivatives, which are undefined inside a branch.
    vec2 cover = glyph(shapeAndGlyph.y);
    float pixel = fwidth(point.x);
    vec2 pixelsToEdge = (1.0 - abs(onCanvas)) / fwidth(onCanvas);

    // Particles and glow die away at the canvas's edge instead of being cut by it.
    float room = smoothstep(0.0, 14.0, min(pixelsToEdge.x, pixelsToEdge.y));
    vec4 solid = vec4(tint.rgb, 1.0);
    float radius = length(point);
    switch (shapeAndGlyph.x) {
        case GLYPH: colour = solid * cover.r; break;
        case OUTLINED_GLYPH: colour = mix(OUTLINE * cover.g, solid, cover.r); break;
        case PARTICLE: colour = solid * room * inside(radius - 1.0, pixel); break;
        default: colour = ring(radius, pixel, room);
    }
    colour *= tint.a;
}
