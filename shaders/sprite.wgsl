// Draws quads, one instance each. src/render/quad_layer.ts packs them.

const LOGICAL_SIZE = vec2f(640.0, 360.0);
const RADIANS_PER_STEP = 6.283185307 / 65536.0;
const FILL_FLAG = 1u;
const ADDITIVE_FLAG = 2u;

struct Quad {
  @location(0) position_and_scale: vec4f,
  // Corner and size, in texels.
  @location(1) source: vec4u,
  // From the anchor to the top left.
  @location(2) origin: vec2i,
  @location(3) bgra: vec4f,
  @location(4) angle_and_flags: vec2u,
}

// Nothing here is marked flat, though the colour is: that makes lavapipe half as fast per quad.
struct Corner {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  // Premultiplied. An alpha of zero covers nothing, which makes the quad additive.
  @location(1) colour: vec4f,
  @location(2) fill: f32,
}

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var image_sampler: sampler;

fn snap(point: vec2f) -> vec2f {
  return floor(point + 0.5);
}

@vertex
fn place(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
  let texel = vec2f(vec2u(index & 1u, index >> 1u) * quad.source.zw);
  let anchor = quad.position_and_scale.xy;
  let arm = (vec2f(quad.origin) + texel) * quad.position_and_scale.zw;
  let angle = f32(quad.angle_and_flags.x) * RADIANS_PER_STEP;
  let turned = anchor + cos(angle) * arm + sin(angle) * vec2f(-arm.y, arm.x);
  let point = select(turned, snap(anchor) + snap(arm), angle == 0.0);

  let flags = quad.angle_and_flags.y;
  let opacity = quad.bgra.a;
  return Corner(
    vec4f((point / LOGICAL_SIZE - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0),
    (vec2f(quad.source.xy) + texel) / vec2f(textureDimensions(image)),
    vec4f(quad.bgra.zyx * opacity, select(opacity, 0.0, (flags & ADDITIVE_FLAG) != 0u)),
    f32(flags & FILL_FLAG),
  );
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
  let texel = textureSample(image, image_sampler, corner.uv);
  return vec4f(max(texel.rgb, vec3f(corner.fill)), 1.0) * corner.colour * texel.a;
}
