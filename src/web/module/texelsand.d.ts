// Lengths are in texels and times in seconds. The origin is the top-left corner, and y grows
// downward. In a 3D world, texels are voxels, z grows away from the default camera, and every point
// has a z. What is meant for the other kind of world throws `argument`.
// Later versions may add optional fields, methods, error codes and notices.

/**
 * Puts a world on a canvas, which must have no context but WebGL2. Of several living worlds, a
 * canvas shows and plays the one that was asked for last; the others wait, and still take calls.
 * Rejects with the code `unavailable` in a browser without WebGL2.
 */
export function createWorld(
  canvas: HTMLCanvasElement,
  source: Source,
  options?: WorldOptions,
): Promise<World>;

/** What every failure throws, other than a cancelled load. A call that fails changes nothing. */
export class TexelsandError extends Error {
  constructor(code: ErrorCode, message: string);
  readonly code: ErrorCode;
}

export type ErrorCode =
  | 'argument'
  | 'handle'
  | 'limit'
  | 'full'
  | 'input'
  | 'output'
  | 'shader'
  | 'unavailable'
  | 'memory'
  | 'device';

/** A URL, which may be relative to the page, or the file itself. */
export type FileSource = string | URL | Blob | ArrayBuffer | ArrayBufferView;
/** A scene, PNG, JPEG or snapshot. A string with no `.`, `/` or `:` names a built-in scene. */
export type Source = FileSource;
/** `#rgb`, `#rrggbb` or `#rrggbbaa`. */
export type Color = string;

export interface LoadOptions {
  /** The world's size, for a picture or a built-in scene. */
  width?: number;
  height?: number;
  /** With those two, for a 3D scene. */
  depth?: number;
  /**
   * Steps a simulated second, in place of the scene's or the picture's; `auto` picks it from the
   * world's size and gravity. A snapshot keeps its own, and refuses this.
   */
  rate?: number | 'auto';
  /** In place of the scene's. */
  seed?: number;
  /** For the scene's portrait or backdrop, in place of its own. For a capture, its colour and its depth. */
  picture?: FileSource;
  mask?: FileSource;
  /** Files that the scene names, by their paths in it. Any other is fetched from beside its URL. */
  files?: Record<string, FileSource>;
  /** Cancels the load, which rejects with the signal's reason. It does nothing to a loaded world. */
  signal?: AbortSignal | null;
}

export interface WorldOptions extends LoadOptions {
  /** Start paused. */
  paused?: boolean;
  /**
   * Whether a mouse or finger over the canvas works the scene's pointer: even through what covers
   * the canvas, which is the default, or with `direct` only where nothing does.
   */
  pointer?: boolean | 'direct';
  /** Whether a drag turns a 3D world's camera, and the wheel or a pinch zooms it. Default: true. */
  orbit?: boolean;
  /** Take steps even while the canvas is scrolled out of sight. */
  playOffscreen?: boolean;
  /** Whether a scene's chime is heard, from the first gesture on the page. Default: true. */
  sound?: boolean;
  /** Real seconds from a change to the next checkpoint; `Infinity` for none. Default: 5. */
  checkpointEvery?: number;
  /** Told about input that was adjusted rather than refused. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

export interface Point {
  x: number;
  y: number;
}

export interface Point3 extends Point {
  z: number;
}

/** It has a z if, and only if, the world is 3D. */
export interface Place extends Point {
  z?: number;
}

/** From the eye to beyond the world. */
export interface Ray {
  from: Point3;
  to: Point3;
}

/** A mouse, pointer or touch event is one. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** The world point at the canvas's centre, and CSS pixels a texel. */
export interface View extends Point {
  scale: number;
}

/** It orbits a target, whose x, y and z are counted from the middle of the world. */
export interface Camera extends Point3 {
  /** Degrees that the eye has gone round to the right. At 0, it looks along z. */
  yaw: number;
  /** Degrees that it has risen, from -90 to 90. */
  pitch: number;
  /** From the target. Set it to 0 to fit the whole world. */
  distance: number;
  /** Degrees from the top of the canvas to its bottom. */
  fov: number;
}

/** 16 numbers each, column by column, as WebGL takes them. */
export interface Matrices {
  /** From the world's voxels to the eye. It may scale them evenly. */
  view: ArrayLike<number>;
  projection: ArrayLike<number>;
}

export type Coloring = 'own' | 'material' | 'speed' | 'id' | 'action' | 'texels';

/** As in a scene file. The first three are for 2D worlds, and the rest for 3D. */
export type Shape = (
  | { circle: readonly [x: number, y: number, radius: number] }
  | { rect: readonly [x: number, y: number, width: number, height: number] }
  | { line: readonly [x: number, y: number, x2: number, y2: number] }
  | { sphere: readonly [x: number, y: number, z: number, radius: number] }
  | { box: readonly [x: number, y: number, z: number, width: number, height: number, depth: number] }
  | { line: readonly [x: number, y: number, z: number, x2: number, y2: number, z2: number] }
  | { cone: readonly [x: number, y: number, z: number, radius: number, x2: number, y2: number, z2: number, radius2: number] }
) & { hollow?: boolean; thickness?: number };

/** Red, green, blue and alpha, in rows from the top. An `ImageData` is one. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** One value a pixel, in rows from the top: from 0 to 1, or to 65,535 in a `Uint16Array`. */
export interface DepthPicture {
  width: number;
  height: number;
  data: Float32Array | Uint16Array;
}

/** For depths that rise evenly from `near` to `far`, in any unit. What they show is fitted into the world. */
export interface Lens {
  /** Degrees from the top of the frame to its bottom. Default: 50. */
  fov?: number;
  /** Default: 1. */
  near?: number;
  /** Default: three times `near`. */
  far?: number;
  /** Degrees that the camera looks down. */
  pitch?: number;
}

/** A rendered frame, as two pictures of one size. With matrices, its depths are a depth buffer's. */
export type Capture = { color: Picture; depth: DepthPicture; material: string } & (Lens | Matrices);

export interface ShockOptions {
  /** Seconds until it starts. */
  delay?: number;
  /** Of its front. Default: 150. */
  speed?: number;
  /** Where it ends. Default: 40. */
  radius?: number;
  /** Speed added outward at the centre, fading to nothing at the radius. */
  push?: number;
  /** Random speed added on each axis. */
  jitter?: number;
}

/** In 2D, a texel for each pixel whose alpha is 128 or more. `at` is its top-left corner. */
export interface Stencil {
  picture: Picture;
  at?: readonly [x: number, y: number];
}

export interface ParticleOptions {
  vx?: number;
  vy?: number;
  vz?: number;
  /** The diameter. Default: the material's. */
  size?: number;
  /** Default: the material's. */
  color?: Color;
}

export interface PaintOptions extends ParticleOptions {
  /** The share of places that get a particle. Default: 1. */
  density?: number;
  /** A fixed material too skips places where it would overlap a particle. */
  gently?: boolean;
  /**
   * `regular`, the default, is as tight as a pile or a liquid at rest. `random` has 28% fewer
   * particles, but no rows to shape a heap.
   */
  packing?: 'regular' | 'random';
}

export interface PushOptions {
  /** Added to each velocity. */
  vx?: number;
  vy?: number;
  vz?: number;
  /** Speed added away from the shape's centre; negative pulls. */
  outward?: number;
  /** The share of the old velocity that is lost first, 0 to 1. */
  damping?: number;
}

export interface Material {
  name: string;
  /** A line for a palette; empty for a by-product. */
  hint: string;
  color: Color;
  /** In texels²/s, of a liquid whose scene states it. */
  viscosity?: number;
}

export interface Particle extends Place {
  id: number;
  material: string;
  vx: number;
  vy: number;
  /** In 3D. */
  vz?: number;
  size: number;
  /** Null if it has its material's. */
  color: Color | null;
  /** The four words that a hook may write. */
  user: number[];
  /** The body that it is part of, if any. */
  body?: number;
}

export interface ParticleEvent extends Place {
  step: number;
  /** `impact`, `collider` (or a wall or edge), `changed`, `ignited`, `split`, `died`, or a scene's own. */
  action: string;
  id: number;
  /** The other particle, the collider, or the body that has split; otherwise 0. */
  other: number;
  material: string;
  speed: number;
  size: number;
  /** Only of `split`: the piece's new body, or 0 for a crumb. */
  body?: number;
}

export interface RayOptions {
  /** It passes through these. */
  skipColliders?: ArrayLike<number>;
  skipMaterials?: readonly string[];
}

/** Where a ray stops. A solid edge is a wall. */
export type Hit = Place &
  ({ kind: 'particle'; particle: Particle } | { kind: 'collider'; collider: number } | { kind: 'wall' });

export interface ColliderOptions {
  /** Null, the default: it is not drawn. */
  color?: Color | null;
  /** Its glide slides along walls and solid edges, and its turn stops at them. A jump ignores them. */
  feelsWalls?: boolean;
}

/** The point is its shape's first `x`, `y` and `z`, as if it had not turned. */
export interface Collider extends Place, Required<ColliderOptions> {
  /** Degrees clockwise from how it was added, with whole turns counted. */
  angle: number;
  /** While it feels walls and is at one: the way out, with length 1, or 0 if several cancel. */
  touch: Point | null;
}

/** In mass x texels/s². A particle of water has a mass of 1. */
export interface Force extends Point {
  /** Clockwise about the centre of the collider's bounds, in mass x texels²/s². */
  torque: number;
}

/** A rope is one row of particles, along a `line`. */
export type BodyKind = 'rigid' | 'soft' | 'rope';

export interface BodyOptions {
  /** Need not be its own. Its pieces have it too. */
  name?: string;
  /** Default: `rigid`. */
  kind?: BodyKind;
  /** Against water's, 0.05 to 50. Default: the material's mass. */
  density?: number;
  /** Degrees clockwise, about its centre of mass. */
  angle?: number;
  vx?: number;
  vy?: number;
  /** Degrees a second, clockwise. */
  spin?: number;
  /** The hardest blow that it bears, in texels/s. Default: it never breaks. */
  strength?: number;
  /** Of a soft body, 0 to 1. Default: 0.3. */
  stiffness?: number;
  /** Of a rope, which sags if that is more than its line's. */
  length?: number;
  /** Default: a picture's pixels, otherwise the material's. */
  color?: Color;
  /** Ignore a picture's colours. */
  plain?: boolean;
  /** Remove loose particles that are in its way. */
  replaces?: boolean;
}

/** The point and the velocity are those of its centre of mass. */
export interface Body extends Point {
  id: number;
  name: string;
  kind: BodyKind;
  /** The body that it broke off, or 0. */
  parent: number;
  /** How many it has. */
  particles: number;
  vx: number;
  vy: number;
  /** From -180 to 180 degrees. */
  angle: number;
  spin: number;
  mass: number;
  /** In mass x texels², about its centre. */
  inertia: number;
}

/** A hinge holds two points together, a tie keeps them within a length, and a motor is a hinge that turns. */
export type JointKind = 'hinge' | 'tie' | 'motor';

export interface JointOptions {
  /** Default: `hinge`. A motor needs rigid bodies. */
  kind?: JointKind;
  /** The second body. Default: 0, the world. */
  other?: number;
  /** Where a tie holds `other` now. A tie needs it. */
  to?: Point;
  /** Of a tie. Default: the distance between its ends. */
  length?: number;
  /** Of a motor, in degrees a second clockwise; 0 brakes. */
  spin?: number;
}

export interface Joint extends Required<JointOptions> {
  id: number;
  body: number;
  /** Where it holds `body` now. */
  at: Point;
}

export interface ExplosionOptions {
  /** 1 to 256. Default: 24. */
  radius?: number;
  /** Outward at the centre, fading to nothing at the radius. Default: 300. */
  speed?: number;
}

export interface EventFilter {
  /** Default: all. */
  actions?: readonly string[];
  materials?: readonly string[];
  /** For `impact` and `collider`. */
  leastSpeed?: number;
  /** Events a step. A step with more drops all of its own. Default: 4096. */
  capacity?: number;
}

export interface Stats {
  steps: number;
  /** Always `created - removed`. */
  particles: number;
  moving: number;
  created: number;
  removed: number;
  refused: number;
  /** Of the whole state, as 16 hexadecimal digits; equal to the native programs'. */
  hash: string;
  /** Only the materials that have particles. */
  byMaterial: Record<string, number>;
}

/** What `World.on` can listen for, and what the listener is given. */
export interface Notices {
  /** A playing world has taken a frame's steps, and is about to be drawn. */
  frame: { steps: number; seconds: number };
  contextlost: {};
  /** The world is back at its checkpoint, which was taken after this many steps. */
  contextrestored: { steps: number };
  /** Something failed between your calls, and the world has paused. */
  error: { error: unknown };
}

export interface World {
  readonly canvas: HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
  /** 0 if the world is 2D. */
  readonly depth: number;
  /** Steps a simulated second. Only a load changes it. */
  readonly rate: number;
  /** Steps since the world began. */
  readonly steps: number;
  readonly materials: Material[];
  /** In order of age. When a body splits, its largest piece keeps its number. */
  readonly bodies: number[];
  /** The points of its backdrop or capture that have yet to become particles. */
  readonly standingPoints: number;
  /** True from `play` to `pause`, even while it waits out of sight. */
  readonly playing: boolean;
  /** While the WebGL context is lost, calls that read or change the world throw `device`. */
  readonly lost: boolean;

  /** Simulated seconds a real second, above 0. Default: 1. */
  speed: number;
  /** In 2D. Null, the default, fits the whole world. */
  view: View | null;
  /** In 3D. A scene sets it, and a snapshot keeps it. What you leave out stays as it is. */
  get camera(): Readonly<Camera>;
  set camera(change: Partial<Camera>);
  /** In 3D, your own camera's, in place of that one. Default: null. */
  matrices: Matrices | null;
  coloring: Coloring;
  /** Null, the default, is a dark gradient. */
  background: Color | null;
  /** 0 to 1, the default. */
  volume: number;
  /** Whether fixed particles fall, as a body, when no chain of others joins them to a wall or edge. */
  collapse: boolean;
  /** Without them, particles pass one another and a capture's standing points. */
  collisions: boolean;

  /** Replaces the world. After a failure the old one goes on. Of two at once, the later wins. */
  load(source: Source, options?: LoadOptions): Promise<void>;
  /** A `.txs` snapshot, for `load` or the native programs. Waits for the GPU. */
  save(): Uint8Array<ArrayBuffer>;
  /** Makes the present state the one that a lost context comes back to. Waits for the GPU. */
  checkpoint(): void;
  /** Frees everything, and ends its loads with `handle`. The canvas can take another world. */
  destroy(): void;

  play(): void;
  pause(): void;
  /** Default: one step. */
  step(steps?: number): void;
  /** Draws now. Without it, every change is drawn at the next frame. */
  draw(): void;
  /** In 2D. These three see through any CSS transform or zoom, on the canvas or around it. */
  toWorld(point: ClientPoint): Point;
  /** In 3D. */
  toRay(point: ClientPoint): Ray;
  /** NaN for a point behind the camera. */
  toClient(point: Place): ClientPoint;

  paint(shape: Shape | Stencil, material: string, options?: PaintOptions): void;
  /** Removes particles: all, or only one material's. */
  erase(shape: Shape | Stencil, options?: { only?: string }): void;
  push(shape: Shape | Stencil, options: PushOptions): void;
  addWall(shape: Shape | Stencil): void;
  eraseWalls(shape: Shape | Stencil): void;
  /** Returns the new particle's ID; throws `full` if the texel is taken. Waits for the GPU. */
  spawn(at: Place, material: string, options?: ParticleOptions): number;
  remove(id: number): void;
  setGravity(x: number, y: number, z?: number): void;
  /** Sets what a GLSL hook reads as `hookValue(index)`. */
  setHookValue(index: number, value: number): void;

  /** A shape that you move, and that pushes particles. A world has at most 32. */
  addCollider(shape: Shape | Stencil, options?: ColliderOptions): number;
  /** Glides there over so many steps, or more at the top speed. With 0, the default, it jumps. */
  moveCollider(collider: number, to: Place, steps?: number): void;
  /** In 2D, the same for its angle, about the centre of its bounds: 720 is two whole turns. */
  turnCollider(collider: number, angle: number, steps?: number): void;
  /** Changes only the options that are given. */
  setCollider(collider: number, options: ColliderOptions): void;
  /** Does not wait. */
  getCollider(collider: number): Collider;
  removeCollider(collider: number): void;

  /** In 2D, fills a shape with new particles that hold together, of any material but a fluid. */
  addBody(shape: Shape | Stencil, material: string, options?: BodyOptions): number;
  /** Removes its joints and its particles too. */
  removeBody(body: number): void;
  /** Adds to its velocity. */
  pushBody(body: number, velocity: { vx?: number; vy?: number }): void;
  /** Adds to its spin. Waits for the GPU, unless it is rigid. */
  twistBody(body: number, spin: number): void;
  /** The oldest of this name, in any letter case. */
  findBody(name: string): number | null;
  /** Holds the body by the point `at`. Waits for the GPU. */
  addJoint(body: number, at: Point, options?: JointOptions): number;
  /** Moves the end that the world has, and so carries the body. */
  moveJoint(joint: number, to: Point): void;
  setJointSpin(joint: number, spin: number): void;
  removeJoint(joint: number): void;
  /** Pushes what is in reach, and breaks bodies and loosens fixed particles that are weaker than it. */
  explode(at: Point, options?: ExplosionOptions): void;

  /** In 3D, stands a point at each 2 x 2 pixels, as a wall until a shock loosens it, and aims the camera. Null removes them. */
  setCapture(capture: Capture | null): void;
  /** Stands the capture up again, whole. */
  mend(): void;
  /** A spreading front, which pushes particles and loosens a backdrop or a capture. */
  addShock(at: Place, options?: ShockOptions): void;

  /** Null if it is dead. Waits for the GPU. */
  get(id: number): Particle | null;
  /** These particles as they are now, a frame or two later, without stalling the GPU. */
  track(ids: ArrayLike<number>): Promise<(Particle | null)[]>;
  /** As `track`, for every body, or for these. One that is gone is null. */
  trackBodies(): Promise<Body[]>;
  trackBodies(bodies: ArrayLike<number>): Promise<(Body | null)[]>;
  /** As `track`, for every joint. */
  trackJoints(): Promise<Joint[]>;
  /** The first thing on the way, or null. In 2D, it starts inside the world. It does not stall the GPU. */
  castRay(from: Place, to: Place, options?: RayOptions): Promise<Hit | null>;
  /** In 2D, the mean that particles have put on it since it was last asked for. It does not stall the GPU. */
  forceOn(collider: number): Promise<Force>;
  /** Reads the whole world back. Waits for the GPU. */
  stats(): Stats;
  /**
   * Gives the listener every matching event from now on, in order of step and then ID, with the
   * number lost to the capacity. Returns a function that stops it.
   */
  watch(
    filter: EventFilter,
    listener: (events: ParticleEvent[], dropped: number) => void,
  ): () => void;
  /** Returns a function that stops it. */
  on<Kind extends keyof Notices>(kind: Kind, listener: (notice: Notices[Kind]) => void): () => void;
}
