// The tray's shadow on the page. It dies away within the margin, so the canvas has no visible edge.
in vec2 point;
out vec4 colour;

void main() {
    float radius = trayShape.x + trayShape.y;
    float contact = inside(roundedBox(point, trayHalf, radius) + 0.01, 0.03);
    vec2 drift = normalize(SHADOW_DRIFT) * tableMargin * 0.5;
    float thrown = inside(roundedBox(point - drift, trayHalf - 0.02, radius), tableMargin * 0.75);
    colour = vec4(0.1, 0.06, 0.03, 1.0) * (0.35 * contact + 0.42 * thrown);
}
