uniform vec3 trayColour;
in vec3 point;
in vec3 facing;
out vec4 colour;

const float POCKET_DEPTH = 0.035;

float toPocket(vec2 inCell) {
    return roundedBox(inCell, blockShape.xx - 0.01, blockShape.y);
}

void main() {
    vec3 normal = normalize(facing);
    vec2 floorHalf = trayHalf - trayShape.x;
    float toWall = -roundedBox(point.xy, floorHalf, trayShape.y);
    float onFloor = step(-0.01, toWall) * step(point.z, 0.001);

    // The rim is four lengths of wood, mitred at the corners, and the floor is one board.
    vec2 beyond = abs(point.xy) - floorHalf;
    vec3 inRim = beyond.x > beyond.y ? vec3(point.y + 9.0 * sign(point.x), beyond.x, point.z)
                                     : vec3(point.x + 4.0 * sign(point.y), beyond.y, point.z);
    inRim += vec3(0.0, 0.9 + 0.012 * inRim.x, 0.7);
    vec3 inFloor = vec3(point.x * 0.5, point.y * 0.5 + 0.2, 0.5 + 0.04 * point.x);
    float darkness = 0.42 * grain(mix(inRim, inFloor, onFloor));
    darkness += 0.25 * (1.0 - onFloor) * inside(abs(beyond.x - beyond.y), 0.012);

    // Each cell has a shallow pocket, which is only shading.
    vec2 cells = floor(floorHalf * 2.0);
    vec2 inCell = fract(point.xy + cells * 0.5) - 0.5;
    float gap = toPocket(inCell);
    float pocket = inside(gap, 0.012) * onFloor;
    vec2 outward = sign(inCell) * normalize(max(abs(inCell) - blockShape.x + blockShape.y, 0.0001));
    normal = normalize(normal - vec3(outward, 0.0) * 1.1 * inside(abs(gap), 0.02) * onFloor);
    darkness += 0.04 * onFloor + 0.2 * pocket;

    vec3 shade = shadeAt(point.xy - SHADOW_DRIFT * point.z * 0.9);
    float fromRim = roundedBox(point.xy - SHADOW_DRIFT * trayShape.z, floorHalf, trayShape.y);
    float sun = mix(1.0, inside(fromRim, 0.035), onFloor);
    sun *= mix(1.0, inside(toPocket(inCell - SHADOW_DRIFT * POCKET_DEPTH), 0.025), 0.6 * pocket);
    // Only the upper part of a block stands above the rim to shade it.
    float onRim = shadeAt(point.xy + SHADOW_DRIFT * point.z).r * step(0.0, point.z);
    sun *= 1.0 - 0.9 * mix(onRim, shade.r, onFloor);

    float depth = 1.0 - clamp(point.z / trayShape.z, 0.0, 1.0);
    float sky = 1.0 - depth * 0.35 * exp(-max(toWall, 0.0) * 12.0);
    sky *= 1.0 - shade.g * onFloor;
    colour = lit(stained(trayColour, darkness), point, normal, sun, sky, 0.15);
}
