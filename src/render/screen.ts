/** The only file that touches pixi.js. A frame is two meshes on one texture: the opaque ground, then all the rest. */
import 'pixi.js/unsafe-eval';
import {
  Buffer,
  BufferUsage,
  CanvasSource,
  Container,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  Texture,
  WebGLRenderer,
} from 'pixi.js';
import { accept, refuse, type Result } from '../result.ts';
import { Batch, FULL_FLASH, TEXTURE_STEPS, WORDS_PER_QUAD } from './batch.ts';

const VOID_COLOUR = 0x07050d;

const VERTEX_SHADER = `
in vec2 aPosition;
in vec2 aTexel;
in vec4 aTint;
out vec3 vTexel;
out vec4 vTint;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
void main() {
  vec3 place = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4(place.xy, 0.0, 1.0);
  vec2 texel = floor(aTexel * 65535.0 + 0.5) / ${TEXTURE_STEPS}.0;
  vTexel = vec3(fract(texel), floor(texel.x) / ${FULL_FLASH}.0);
  vTint = aTint;
}`;

// The bias picks the sharper of two mipmaps, which costs half as much as blending them.
const FRAGMENT_SHADER = `
in vec3 vTexel;
in vec4 vTint;
out vec4 finalColor;
uniform sampler2D uAtlas;
void main() {
  vec4 colour = texture(uAtlas, vTexel.xy, -0.45) * vTint;
  finalColor = mix(colour, vec4(colour.a), vTexel.z);
}`;

function quadIndices(quads: number): Uint32Array {
  const corners = [0, 1, 2, 0, 2, 3];
  const indices = new Uint32Array(quads * 6);
  for (let at = 0; at < indices.length; at++) indices[at] = ((at / 6) | 0) * 4 + corners[at % 6];
  return indices;
}

class Layer {
  readonly batch = new Batch();
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly vertices = new Buffer({ data: this.batch.floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });

  constructor(shader: Shader) {
    const shared = { buffer: this.vertices, stride: WORDS_PER_QUAD };
    const geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, format: 'float32x2', offset: 0 },
        aTexel: { ...shared, format: 'unorm16x2', offset: 8 },
        aTint: { ...shared, format: 'unorm8x4', offset: 12 },
      },
      indexBuffer: quadIndices(this.batch.floats.length / WORDS_PER_QUAD),
    });
    this.mesh = new Mesh({ geometry, shader });
  }

  upload(): void {
    const { floats, count } = this.batch;
    const { geometry } = this.mesh;
    if (floats !== this.vertices.data) geometry.indexBuffer.data = quadIndices(floats.length / WORDS_PER_QUAD);
    // To pixi.js a count of nothing means everything.
    this.mesh.visible = count > 0;
    geometry.indexCount = count * 6;
    if (count > 0) this.vertices.setDataWithSize(floats, count * WORDS_PER_QUAD, true);
  }
}

export class Screen {
  readonly ground: Batch;
  readonly batch: Batch;
  private readonly renderer: WebGLRenderer;
  private readonly shader: Shader;
  private readonly layers: readonly Layer[];
  private readonly root = new Container();
  private atlas: CanvasSource | undefined;

  constructor(renderer: WebGLRenderer) {
    const glProgram = GlProgram.from({
      name: 'quads',
      vertex: VERTEX_SHADER,
      fragment: FRAGMENT_SHADER,
      preferredFragmentPrecision: 'highp',
    });
    this.renderer = renderer;
    this.shader = new Shader({ glProgram, resources: { uAtlas: Texture.EMPTY.source } });
    const [ground, rest] = (this.layers = [new Layer(this.shader), new Layer(this.shader)]);
    ground.mesh.blendMode = 'none';
    this.root.addChild(ground.mesh, rest.mesh);
    this.ground = ground.batch;
    this.batch = rest.batch;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  get isLost(): boolean {
    return this.renderer.context.isLost;
  }

  /** In the canvas's own pixels. */
  resize(width: number, height: number): void {
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.resize(width, height);
  }

  /** Uploads a canvas as the atlas. pixi.js does so again by itself when a lost context returns. */
  useAtlas(resource: HTMLCanvasElement): void {
    const previous = this.atlas;
    if (previous?.resource === resource) return previous.update();
    this.atlas = new CanvasSource({ resource, autoGenerateMipmaps: true, mipmapFilter: 'nearest' });
    this.shader.resources.uAtlas = this.atlas;
    previous?.destroy();
  }

  /** Shows a rectangle of the arena across the whole canvas. */
  present(left: number, top: number, width: number, height: number): void {
    const { root, canvas } = this;
    root.scale.set(canvas.width / width, canvas.height / height);
    root.position.set(-left * root.scale.x, -top * root.scale.y);
    for (const layer of this.layers) layer.upload();
    this.renderer.render(root);
  }

  destroy(): void {
    for (const { mesh } of this.layers) mesh.geometry.destroy(true);
    this.root.destroy({ children: true });
    this.shader.destroy();
    this.atlas?.destroy();
    this.renderer.destroy({ removeView: true });
  }
}

export async function openScreen(): Promise<Result<Screen>> {
  const renderer = new WebGLRenderer();
  try {
    await renderer.init({ width: 1, height: 1, background: VOID_COLOUR, skipExtensionImports: true });
  } catch {
    return refuse(
      'This browser cannot draw the game, because WebGL is missing or turned off. Turn on hardware acceleration, or try another browser.',
    );
  }
  return accept(new Screen(renderer));
}
