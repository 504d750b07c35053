// What wasm-bindgen's script defines for lib.rs.

declare const wasm_bindgen: {
  (source: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Engine: new (storage: object) => { answer(request: string): string };
  warm_up(): void;
};
