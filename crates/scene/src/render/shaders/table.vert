in vec2 corner;
out vec2 point;

void main() {
    point = corner * (trayHalf + tableMargin);
    gl_Position = toClip * vec4(point, trayShape.w, 1.0);
}
