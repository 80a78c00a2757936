// What `web/build-site.js` makes from the Rust code.

declare module "#built/engine.js" {
  export default function start(given: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  export function answer(command: string, request: string): string;
}

declare module "#built/addresses.js" {
  /** The compressed engine and weights, by name. */
  const addresses: Record<string, string>;
  export default addresses;
}
