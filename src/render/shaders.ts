import { TINTED, TURNED } from './chunkEncoding.ts';

const HEADER = `#version 300 es
precision highp float;
precision highp int;
`;

/** The game samples half a mip level sharper than the hardware would. */
export const LOD_BIAS = -0.5;
/** Width over height of a printed digit. */
export const DIGIT_ASPECT = 0.64;
export const DIGIT_HEIGHT_TEXELS = 128;
export const ENVELOPES_PER_ROW = 256;

// Positions count from a whole tile near the view, which keeps floats exact on the largest layers.
const TILE_PLACING = `${HEADER}
in uvec3 aRect; // x and y in 27 bits, each under its length less one in 5 bits; then a word that each shader reads in its own way
uniform ivec2 uOriginTile;
uniform ivec2 uLayerTiles;
uniform vec4 uView; // the target's top left corner in tiles, then tiles per pixel
uniform vec2 uTargetPixels;

// Sets the position, and returns it in tiles.
vec2 placeCorner(ivec2 first, ivec2 last) {
  vec2 start = (vec2(first - uOriginTile) - uView.xy) / uView.zw;
  vec2 end = (vec2(last - uOriginTile) + 1.0 - uView.xy) / uView.zw;
  // Cells on the layer's edge repeat without end.
  start = mix(start, vec2(0.0), equal(first, ivec2(0)));
  end = mix(end, uTargetPixels, equal(last + 1, uLayerTiles));
  int corner = gl_VertexID % 6;
  bvec2 isEnd = bvec2((0x16 >> corner) & 1, (0x34 >> corner) & 1);
  // Whole pixels leave no seams, whatever the rasteriser's precision.
  vec2 pixel = clamp(ceil(mix(start, end, isEnd) - 0.5), vec2(0.0), uTargetPixels);
  gl_Position = vec4((pixel / uTargetPixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  return uView.xy + pixel * uView.zw;
}
`;

const ORIENT = `
vec2 orient(vec2 at, uint flags) {
  at = (flags & 8u) != 0u ? vec2(at.y, 1.0 - at.x) : at;
  return mix(at, 1.0 - at, bvec2(flags & 1u, flags & 2u));
}
`;

const TINT_TILE = `
uniform vec4 uTint;
uniform float uPremultiplied;

vec4 tinted(vec4 texel) {
  vec4 color = clamp(texel * uTint, 0.0, 1.0);
  return vec4(color.rgb * max(color.a, uPremultiplied), color.a);
}
`;

/** For rectangles of one tile each, whose third word is that cell. They spare each pixel the look-up. */
export const LIKE_TILES_VERTEX = `${TILE_PLACING}${ORIENT}
uniform mediump sampler2DArray uTiles;
uniform int uSliceCount;
uniform ivec4 uFlatSlices[2];
flat out float vSlice; // negative for a tile of one colour
flat out vec4 vFlatTexel;
out vec2 vTile;

void main() {
  ivec2 first = ivec2(aRect.xy & 0x7ffffffu);
  // The nudge puts a pixel on a tile's very edge inside it, however the tile is turned.
  vTile = orient(placeCorner(first, first + ivec2(aRect.xy >> 27)) + 1.0 / 65536.0, aRect.z >> 8);
  int slice = int(aRect.z & 255u) < uSliceCount ? int(aRect.z & 255u) : 0;
  vSlice = (uFlatSlices[slice >> 7][(slice >> 5) & 3] >> (slice & 31) & 1) == 1 ? -1.0 : float(slice);
  vFlatTexel = texelFetch(uTiles, ivec3(0, 0, slice), 0);
}`;

export const LIKE_TILES_FRAGMENT = `${HEADER}${TINT_TILE}
uniform mediump sampler2DArray uTiles;
uniform float uLod;
flat in float vSlice;
flat in vec4 vFlatTexel;
in vec2 vTile;
out vec4 fragment;

void main() {
  vec4 texel = vFlatTexel;
  if (vSlice >= 0.0) texel = textureLod(uTiles, vec3(fract(vTile), vSlice), uLod);
  fragment = tinted(texel);
}`;

/** For rectangles of any tiles, whose third word is their chunk's row in `uCells`. */
export const TILE_VERTEX = `${TILE_PLACING}
flat out vec4 vCellRange;
flat out ivec3 vCellAddress;
out vec2 vTile;

void main() {
  ivec2 first = ivec2(aRect.xy & 0x7ffffffu);
  ivec2 last = first + ivec2(aRect.xy >> 27);
  vCellRange = vec4(first - uOriginTile, last - uOriginTile);
  vCellAddress = ivec3(uOriginTile - (first & ~31), aRect.z);
  vTile = placeCorner(first, last);
}`;

const TILE_LOOKUP = `${HEADER}${ORIENT}${TINT_TILE}
uniform highp usampler2D uCells;
uniform mediump sampler2DArray uTiles;
uniform int uSliceCount;
uniform float uLod;
flat in vec4 vCellRange;
flat in ivec3 vCellAddress;
in vec2 vTile;
out vec4 fragment;

uvec4 cellHere() {
  ivec2 inChunk = ivec2(clamp(floor(vTile), vCellRange.xy, vCellRange.zw)) + vCellAddress.xy;
  return texelFetch(uCells, ivec2((inChunk.y << 5) + inChunk.x, vCellAddress.z), 0);
}

// A slice that is still on its way shows as the empty one.
vec4 tileTexel(vec2 at, int slice) {
  return textureLod(uTiles, vec3(at, slice < uSliceCount ? slice : 0), uLod);
}
`;

export const TILE_FRAGMENT = `${TILE_LOOKUP}
void main() {
  // A one-channel cell has its flags above the slice, and a four-channel cell beside it.
  uvec4 cell = cellHere();
  fragment = tinted(tileTexel(orient(fract(vTile), cell.r >> 8 | cell.g), int(cell.r & 255u)));
}`;

// Physics tiles and digits are premultiplied.
export const NUMBERED_FRAGMENT = `${TILE_LOOKUP}
uniform mediump sampler2DArray uDigits;
uniform float uPixelsPerTile;
uniform float uNumberAlpha;
uniform float uTwoLines;

vec4 printed(uint number, vec2 at, float centerY, float tallest) {
  int count = number > 99u ? 3 : number > 9u ? 2 : 1;
  float height = min(tallest, 0.98 / (float(count) * ${DIGIT_ASPECT}));
  vec2 glyph = vec2((at.x - 0.5) / (height * ${DIGIT_ASPECT}) + float(count) * 0.5, (at.y - centerY) / height + 0.5);
  if (glyph.x < 0.0 || glyph.x >= float(count) || glyph.y < 0.0 || glyph.y > 1.0) return vec4(0.0);
  int place = count - 1 - int(glyph.x);
  uint digit = number / (place == 2 ? 100u : place == 1 ? 10u : 1u) % 10u;
  float lod = log2(${DIGIT_HEIGHT_TEXELS}.0 / (height * uPixelsPerTile)) - 0.8;
  return textureLod(uDigits, vec3(fract(glyph.x), glyph.y, digit), lod);
}

vec3 zoneColor(uint zone) {
  float hue = float(zone - 1u) * 137.50776 / 60.0;
  return mix(vec3(1.0), clamp(abs(mod(hue + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0), 0.75);
}

void main() {
  uvec4 cell = cellHere();
  vec2 at = fract(vTile);
  vec2 inTile = orient(at, cell.g < ${TURNED}u ? cell.g : 0u);
  if ((cell.g & ${TURNED}u) != 0u) {
    float angle = radians(float(cell.g & 511u));
    inTile = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * (at - 0.5) + 0.5;
  }
  vec4 color = tileTexel(inTile, int(cell.r));
  if ((cell.g & ${TINTED}u) != 0u) {
    // The sheet's tile is faint, so it lies on a wash of the zone's colour.
    color = vec4(vec3(dot(color.rgb, vec3(1.0 / 3.0))), color.a) + 0.3 * (1.0 - color.a);
    color.rgb *= zoneColor(cell.g & 255u);
  }
  bool lower = uTwoLines > 0.0 && at.y >= 0.5;
  uint number = lower ? cell.a : cell.b;
  if (number != 0u && uNumberAlpha > 0.0) {
    float centerY = lower ? 0.79 : mix(0.38, 0.21, uTwoLines);
    vec4 ink = printed(number, at, centerY, mix(0.64, 0.42, uTwoLines)) * uNumberAlpha;
    color = ink + color * (1.0 - ink.a);
  }
  fragment = color * uTint;
}`;

export const QUAD_VERTEX = `${HEADER}
in vec4 aPlace; // the corner relative to the pivot, then the pivot
in vec2 aUv;
in vec2 aEnvelopes; // position and colour entries of uEnvelopes
in vec4 aColor;
uniform highp sampler2D uEnvelopes;
uniform vec4 uView; // centre in world units, then clip units per world unit
uniform float uAlpha;
out vec2 vUv;
out vec4 vColor;

vec4 envelope(float entry) {
  return texelFetch(uEnvelopes, ivec2(int(entry) % ${ENVELOPES_PER_ROW}, int(entry) / ${ENVELOPES_PER_ROW}), 0);
}

void main() {
  vec4 move = envelope(aEnvelopes.x); // x, y, cosine, sine
  vec2 corner = mat2(move.z, move.w, -move.w, move.z) * aPlace.xy + move.xy;
  gl_Position = vec4((aPlace.zw - uView.xy + corner) * uView.zw, 0.0, 1.0);
  vUv = aUv;
  vColor = aColor * envelope(aEnvelopes.y) * vec4(1.0, 1.0, 1.0, uAlpha);
}`;

export function quadFragment(textured: boolean): string {
  return `${HEADER}
uniform mediump sampler2D uImage;
in vec2 vUv;
in vec4 vColor;
out vec4 fragment;

void main() {
  vec4 color = clamp(${textured ? `texture(uImage, vUv, ${LOD_BIAS}) * ` : ''}vColor, 0.0, 1.0);
  fragment = vec4(color.rgb * color.a, color.a);
}`;
}
