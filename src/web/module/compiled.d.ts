// What emscripten makes of the library: compiled.js, which runs compiled.wasm.
export interface Compiled {
  [exported: `_${string}`]: (...values: number[]) => number;
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(address: number): string;
  GL: {
    registerContext(gl: WebGL2RenderingContext, attributes: { majorVersion: 2 }): number;
    makeContextCurrent(handle: number): void;
  };
}

export default function start(host: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): {};
  warn(message: number): void;
  findFile(path: number): Uint8Array | undefined;
}): Promise<Compiled>;
