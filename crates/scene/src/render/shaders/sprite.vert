in vec2 corner;
in vec4 place; // centre
in vec4 paint; // colour, opacity
in vec4 detail; // half size, shape, glyph
out vec2 point; // from -1 to 1 across the shape
out vec2 onCanvas;
flat out vec4 tint;
flat out ivec2 shapeAndGlyph;

// Room round a shape for its outline or glow.
const float BLEED = 1.4;

void main() {
    point = corner * BLEED;
    tint = paint;
    shapeAndGlyph = ivec2(detail.zw);
    gl_Position = toClip * vec4(place.xy + point * detail.xy, place.z, 1.0);
    onCanvas = gl_Position.xy / gl_Position.w;
}
