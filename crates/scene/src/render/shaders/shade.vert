in vec2 corner;
in vec4 place;
out vec2 offset;
flat out vec2 liftAndScale;

void main() {
    offset = corner * (blockShape.x * place.w + 0.45 + place.z);
    liftAndScale = place.zw;
    gl_Position = vec4((place.xy + offset) / trayHalf, 0.0, 1.0);
}
