// Runs the engine inside the single file, and lends it this browser's storage.

const WARM_UP_AFTER_MS = 1000;
const pristineRoot = document.documentElement.cloneNode(true);

/**
 * The single file as it was opened, before anything was drawn. To save a copy, change what this
 * returns and write `"<!DOCTYPE html>" + root.outerHTML`. The content policy holds hashes of the
 * script and the style, so add only data, such as a `<meta>`.
 */
function pristineDocument() {
  return /** @type {HTMLElement} */ (pristineRoot.cloneNode(true));
}

{
  /** @type {Promise<boolean> | undefined} */
  let persisting;

  /** What web/shim imports. Even naming `localStorage` may throw. */
  const storage = {
    keys: () => Object.keys(localStorage),
    get: (/** @type {string} */ key) => localStorage.getItem(key),
    set: (/** @type {string} */ key, /** @type {string} */ value) => {
      localStorage.setItem(key, value);
      // Safari clears what a site keeps after a week away, unless it is asked not to.
      persisting ??= navigator.storage?.persist?.().catch(() => false);
    },
    remove: (/** @type {string} */ key) => localStorage.removeItem(key),
    unique: uniqueId,
    today: () => Math.floor(Date.now() / 86_400_000),
    isFull: isStorageFull,
  };

  const unpackEngine = () => {
    const bytes = bytesOf(document.getElementById("engine")?.textContent ?? "");
    // Not through a Blob, which goes to another process and back.
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  };

  /** @type {InstanceType<typeof wasm_bindgen.Engine>} */
  let engine;
  let failuresInARow = 0;

  const connect = () => {
    engine = new wasm_bindgen.Engine(storage);
    tab.connected();
  };

  /** @param {string} request */
  const deliver = (request) => {
    let response;
    try {
      response = engine.answer(request);
    } catch {
      tab.failed("Something went wrong inside frax, so that last step was not taken.");
      // The step is dropped first, then the journal. After that there is nothing left to try.
      if (++failuresInARow <= 2) connect();
      return;
    }
    failuresInARow = 0;
    tab.received(response);
  };

  const tab = new Tab((request) => queueMicrotask(() => deliver(request)));

  const start = async () => {
    await wasm_bindgen({ module_or_path: await unpackEngine() });
    connect();
    setTimeout(wasm_bindgen.warm_up, WARM_UP_AFTER_MS);
  };
  start().catch(() => tab.lost("frax cannot start. Either this browser is too old, or the file is damaged."));
}
