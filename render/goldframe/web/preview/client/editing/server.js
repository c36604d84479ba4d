// The page's side of `goldframe preview --serve`.

import { ask } from "../../../pages/ask.js";
import { toBase64 } from "../../../pages/data.js";
import { messageOf } from "../../../pages/defined.js";
import { slotOf } from "./open-files.js";

/** @import { Bytes, Drawings, OpenFile, PreviewData, ProjectFile } from "../types.js" */

const GONE = "goldframe is no longer serving this page";
const POLL_MS = 700;
const QUIET_MS = 1500; // a reload waits until typing has paused for this long

export class Server {
  #version;
  #keysDigest;
  #digests;
  #onSaved;
  #tabs;
  #lastKey = -Infinity;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * `onSaved` hears of each file that this tab or another has saved.
   * @param {PreviewData} data
   * @param {(saved: ProjectFile) => void} onSaved
   */
  constructor({ title, version, keysDigest, files, filesOnDisk }, onSaved) {
    this.#version = version;
    this.#keysDigest = keysDigest;
    this.#digests = new Map((filesOnDisk ?? files).map((file) => [slotOf(file), file.digest]));
    this.#onSaved = onSaved;
    this.#tabs = new BroadcastChannel(`goldframe/${title}`);
    this.#tabs.onmessage = ({ data }) => this.#take(data);
  }

  /**
   * Reloads the page when the project has changed, unless that `wouldLoseWork`. `onTrouble` gets a
   * message and its details, or null once the trouble is over.
   * @param {(trouble: string | null, details?: string) => void} onTrouble
   * @param {() => boolean} wouldLoseWork
   */
  watch(onTrouble, wouldLoseWork) {
    for (const type of ["keydown", "input"])
      addEventListener(type, () => {
        this.#lastKey = performance.now();
      });
    const poll = async () => {
      try {
        const { failure, isStale } = await this.#inTurn(() => this.#status());
        const mustStay = isStale && wouldLoseWork();
        if (failure)
          onTrouble("The project cannot be built, so the pictures are from before.", failure);
        else onTrouble(mustStay ? "The project has changed. Save your edits to see that." : null);
        if (isStale && !mustStay && !this.#isBusy) location.reload();
      } catch (error) {
        onTrouble(`${messageOf(error)}.`);
      }
      setTimeout(poll, POLL_MS);
    };
    poll();
  }

  /**
   * `base` is the digest of the file that it is to replace, or "" if there is none.
   * @param {Omit<ProjectFile, "po" | "digest">} target
   * @param {string} base
   * @param {Bytes} bytes
   * @param {boolean} needsBuild Whether the page is to be built again with the file.
   */
  save(target, base, bytes, needsBuild) {
    return this.#inTurn(async () => {
      const po = toBase64(bytes);
      const fields = { lang: target.code, part: target.part, base, po, version: this.#version };
      const { digest, version } = await ask("/save", fields, GONE);
      if (!needsBuild) this.#version = version;
      const saved = { ...target, po, digest };
      this.#tabs.postMessage(saved);
      this.#take(saved);
    });
  }

  /**
   * Has these scenes, or else all, drawn with the bytes in the file's place.
   * @param {OpenFile} file
   * @param {Bytes} bytes
   * @param {string[] | null} scenes
   * @param {AbortSignal} signal
   * @returns {Promise<Drawings | { failure: string }>}
   */
  async draw({ code, part }, bytes, scenes, signal) {
    const fields = { lang: code, part, po: toBase64(bytes), scenes, keysDigest: this.#keysDigest };
    return ask("/draw", fields, GONE, signal);
  }

  get #isBusy() {
    return performance.now() - this.#lastKey < QUIET_MS || document.querySelector("dialog[open]");
  }

  /** @param {ProjectFile} saved */
  #take(saved) {
    this.#digests.set(slotOf(saved), saved.digest);
    this.#onSaved(saved);
  }

  /** While the project cannot be built, only its files of strings can be newer than the page. */
  async #status() {
    const {
      version,
      failure,
      digests = {},
    } = await ask(`/status?version=${this.#version}`, null, GONE);
    const hasOtherFiles = Object.entries(digests).some(
      ([slot, digest]) => this.#digests.get(slot) !== digest,
    );
    // There is room for few lines, and a compiler begins with the chain of includes.
    const cause = failure?.slice(Math.max(0, failure.search(/^.*\berror: /m)));
    return { failure: cause, isStale: failure ? hasOtherFiles : version !== this.#version };
  }

  /**
   * A poll that crossed a save would take the page's own change for news.
   * @template Result
   * @param {() => Promise<Result>} request
   */
  #inTurn(request) {
    const result = this.#queue.then(request);
    this.#queue = result.catch(() => {});
    return result;
  }
}
