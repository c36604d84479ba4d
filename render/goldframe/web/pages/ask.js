// A served page's requests to its own server.

/**
 * With `fields` it is a POST. Throws what the server objected, or `ifGone` if there is no answer.
 * @param {string} path
 * @param {Record<string, unknown> | null} fields
 * @param {string} ifGone
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, fields, ifGone, signal) {
  const post = fields && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  };
  const response = await fetch(path, { ...post, signal }).catch(() => {
    throw new Error(ifGone);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
