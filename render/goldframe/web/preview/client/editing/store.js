// What the page remembers, in the browser's own storage. Each item is stored by itself, so that
// two tabs do not write over each other's work. What the browser refuses is held in memory, and
// offered again at the next write.

export class Store {
  #prefix;
  #onFailure;
  #onRecovery;
  /** @type {Map<string, string | null>} */
  #refused = new Map();

  /** @param {string} project @param {() => void} [onFailure] @param {() => void} [onRecovery] */
  constructor(project, onFailure = () => {}, onRecovery = () => {}) {
    this.#prefix = `goldframe/${project}/`;
    this.#onFailure = onFailure;
    this.#onRecovery = onRecovery;
  }

  /** The names of the items that would be lost with the page. */
  get unkept() {
    return [...this.#refused.keys()].filter((name) => this.has(name));
  }

  /** @param {string} name */
  has(name) {
    return this.#read(name) !== null;
  }

  /** @param {string} name @returns {any} */
  get(name) {
    return parsed(this.#read(name));
  }

  /**
   * Null removes the item.
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    const hadFailed = this.#refused.size > 0;
    this.#refused.delete(name);
    const waiting = [...this.#refused];
    this.#write(name, value === null ? null : JSON.stringify(value));
    for (const [other, text] of waiting) this.#write(other, text);
    if (this.#refused.size) this.#onFailure();
    else if (hadFailed) this.#onRecovery();
  }

  /**
   * The items whose names begin so, by the rest of their names.
   * @param {string} start
   * @returns {Map<string, any>}
   */
  within(start) {
    const names = [...this.#storedNames(), ...this.#refused.keys()].sort();
    return new Map(
      names
        .filter((name) => name.startsWith(start))
        .map((name) => /** @type {const} */ ([name.slice(start.length), this.get(name)]))
        .filter(([, value]) => value),
    );
  }

  /**
   * Tells of changes that other tabs make.
   * @param {(name: string, before: any, after: any) => void} listener
   */
  watch(listener) {
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (key?.startsWith(this.#prefix))
        listener(key.slice(this.#prefix.length), parsed(oldValue), parsed(newValue));
    });
  }

  /** @param {string} name */
  #read(name) {
    if (this.#refused.has(name)) return this.#refused.get(name) ?? null;
    try {
      return localStorage.getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} text */
  #write(name, text) {
    try {
      if (text === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, text);
      this.#refused.delete(name);
    } catch {
      this.#refused.set(name, text);
    }
  }

  #storedNames() {
    try {
      return Object.keys(localStorage)
        .filter((name) => name.startsWith(this.#prefix))
        .map((name) => name.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
