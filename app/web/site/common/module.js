// Calls into a WebAssembly module. app/web/wasm/module.h is the other side.

/** @typedef {number | bigint | boolean | string} Argument */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Module {
  /** @type {Record<string, any>} */
  #exports;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = instance.exports;
    this.#exports._initialize();
  }

  /** The view is made afresh, because memory that grows leaves old views empty. */
  get #bytes() {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  /** @param {string} text */
  #lend(text) {
    // A NUL would end the string early in C, and hide what follows it.
    const encoded = encoder.encode(`${text.replaceAll("\0", "\uFFFD")}\0`);
    const address = this.#exports.module_allocate(encoded.length) >>> 0;
    if (address === 0) throw new Error("the engine is out of memory");
    this.#bytes.set(encoded, address);
    return address;
  }

  /** @type {(name: string, ...given: Argument[]) => any} */
  call(name, ...given) {
    const passed = given.map((value) => (typeof value === "string" ? this.#lend(value) : value));
    const result = this.#exports[name](...passed);
    given.forEach((value, index) => {
      if (typeof value === "string") this.#exports.module_release(passed[index]);
    });
    return result;
  }

  /** @type {(name: string, ...given: Argument[]) => boolean} */
  bool(name, ...given) {
    return this.call(name, ...given) !== 0;
  }

  /** @type {(name: string, ...given: Argument[]) => bigint} */
  uint64(name, ...given) {
    return BigInt.asUintN(64, this.call(name, ...given));
  }

  /**
   * A NULL reads as "".
   * @type {(name: string, ...given: Argument[]) => string}
   */
  text(name, ...given) {
    const address = this.call(name, ...given) >>> 0;
    if (address === 0) return "";
    const bytes = this.#bytes;
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }
}

/** @param {BufferSource} bytes */
export async function instantiate(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes);
  return new Module(instance);
}

/** @param {URL} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname} gave status ${response.status}`);
  return response;
}

/** @param {URL} url */
export async function loadModule(url) {
  return instantiate(await (await download(url)).arrayBuffer());
}
