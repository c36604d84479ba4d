// For what the type checker cannot know.

/**
 * A value that must be there by now.
 * @template T
 * @param {T} value
 * @returns {NonNullable<T>}
 */
export function defined(value) {
  if (value === null || value === undefined) throw new TypeError(`a value is ${value}`);
  return value;
}

/**
 * Anything can be thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
