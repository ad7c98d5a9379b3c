uniform sampler2D noiseMap;
uniform sampler2D shadeMap;

const vec3 SUNLIGHT = vec3(0.68, 0.645, 0.58);
const vec3 SKYLIGHT = vec3(0.42, 0.45, 0.5);
// Light that has bounced off other wood.
const vec3 BOUNCE = vec3(0.44, 0.35, 0.27);

// From -0.5 to 0.5, changing once a unit.
float noise(vec2 point) {
    return texture(noiseMap, point / 128.0).r - 0.5;
}

vec3 shadeAt(vec2 point) {
    return texture(shadeMap, point / trayHalf * 0.5 + 0.5).rgb;
}

// How much darker than average the wood is at a point in a log that lies along x. Being solid, the
// grain runs over edges and shows as arcs on the ends.
float grain(vec3 point) {
    float wander = sin(point.x * 2.1 + point.y * 3.0) + 0.4 * sin(point.x * 5.3 - point.y * 4.1);
    float radius = length(point.yz) + 0.012 * wander;
    float across = point.y + point.z * 0.8 + 0.006 * wander;
    float fibres = noise(vec2(point.x * 5.0, across * 90.0));
    float pores = noise(vec2(point.x * 24.0, across * 160.0));
    float streaks = noise(vec2(point.x * 0.8, radius * 26.0));

    // A year's growth darkens slowly and ends sharply, and no two years are as wide.
    float years = radius * 21.0 + 0.55 * sin(radius * 27.0) + 0.3 * fibres + 0.15 * pores;
    float season = fract(years);
    float blur = fwidth(years);
    float ring = season * season * season * (1.0 - smoothstep(0.86 - blur, 1.0, season)) - 0.17;
    ring *= 1.0 - smoothstep(0.25, 0.6, blur);
    return ring * (1.05 + streaks) + 0.45 * streaks + 0.45 * fibres + 0.3 * pores;
}

// The linear colour of stained wood. Late wood is redder as well as darker.
vec3 stained(vec3 stain, float darkness) {
    return pow(stain, vec3(2.2)) * exp(-darkness * vec3(0.8, 1.0, 1.25));
}

// Leaves mid-tones alone and rolls highlights off, keeping their hue, so pale wood keeps its grain.
vec3 toneMap(vec3 light) {
    const float KNEE = 0.85;
    float peak = max(light.r, max(light.g, light.b));
    float excess = max(peak - KNEE, 0.0);
    float mapped = min(peak, KNEE) + excess * (1.0 - KNEE) / (excess + 1.0 - KNEE);
    return light * mapped / max(peak, 0.0001);
}

// A surface's colour on screen. `sun` and `sky` are the shares of each that reach it.
vec4 lit(vec3 albedo, vec3 point, vec3 normal, float sun, float sky, float gloss) {
    vec3 toEye = normalize(eye - point);
    // The light comes through a window, so it is a little brighter on its own side of the tray.
    float falloff = 1.0 + 0.16 * dot(point.xy / trayHalf, SUN.xy);
    vec3 direct = SUNLIGHT * falloff * sun * max(dot(normal, SUN), 0.0);
    vec3 ambient = mix(BOUNCE, SKYLIGHT, max(normal.z, 0.0)) * sky;
    float glint = pow(max(dot(normal, normalize(SUN + toEye)), 0.0), 60.0 + 40.0 * gloss);
    float sheen = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0);
    vec3 light = albedo * (direct + ambient + 0.3 * sheen * sky);
    light += direct * glint * (0.2 + 0.6 * gloss) * (0.4 + albedo);

    vec3 shown = pow(toneMap(light), vec3(1.0 / 2.2));
    vec3 grey = vec3(dot(shown, vec3(0.3, 0.59, 0.11)));
    return vec4(mix(mix(shown, grey, 0.38 * fade.a), fade.rgb, 0.12 * fade.a), 1.0);
}
