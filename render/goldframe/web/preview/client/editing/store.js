// What the page remembers, in the browser's own storage. Each item is stored by itself, so that
// two tabs do not write over each other's work.

export class Store {
  #prefix;
  #onFailure;

  /** @param {string} project @param {() => void} [onFailure] */
  constructor(project, onFailure = () => {}) {
    this.#prefix = `goldframe/${project}/`;
    this.#onFailure = onFailure;
  }

  /** @param {string} name @returns {any} */
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(this.#prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Null removes the item.
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, JSON.stringify(value));
    } catch {
      this.#onFailure();
    }
  }

  /**
   * The items whose names begin so, by the rest of their names.
   * @param {string} start
   * @returns {Map<string, any>}
   */
  within(start) {
    try {
      const names = Object.keys(localStorage).filter((name) =>
        name.startsWith(this.#prefix + start),
      );
      const rests = names.map((name) => name.slice(this.#prefix.length + start.length)).sort();
      return new Map(
        rests
          .map((rest) => /** @type {const} */ ([rest, this.get(start + rest)]))
          .filter(([, value]) => value),
      );
    } catch {
      return new Map();
    }
  }

  /**
   * Tells of changes that other tabs make.
   * @param {(name: string) => void} listener
   */
  watch(listener) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.#prefix)) listener(key.slice(this.#prefix.length));
    });
  }
}
