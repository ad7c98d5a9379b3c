uniform mat4 toClip;
uniform vec3 eye;
uniform vec2 trayHalf;
uniform vec4 trayShape; // rim width, floor corner radius, rim height, z of the table
uniform float tableMargin;
uniform vec3 blockShape; // half side, corner radius, height
uniform vec4 fade; // the page's colour, and how far the game is lost

// Toward the sun: high, from the far left, so that shadows fall where the camera sees them.
const vec3 SUN = vec3(-0.48, 0.36, 0.8);
// How far a shadow moves for each unit of height.
const vec2 SHADOW_DRIFT = -SUN.xy / SUN.z;

// The distance to a rounded rectangle about the origin, negative inside.
float roundedBox(vec2 point, vec2 halfSize, float radius) {
    vec2 beyond = abs(point) - halfSize + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// 1 well inside an edge, and 0 once `blur` beyond it.
float inside(float gap, float blur) {
    return 1.0 - smoothstep(-blur, blur, gap);
}
