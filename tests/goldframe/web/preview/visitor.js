// What visitor.py does in the page in one go, where asking piece by piece would be slow.

// A served page reloads by itself, once the project has changed and typing has paused. That would
// cut short whatever a test is doing, so a key comes with each of the server's reports.
const readJson = Response.prototype.json;
Response.prototype.json = async function () {
  const answer = await readJson.call(this);
  if (visitor.isTyping && this.url.includes("/status")) dispatchEvent(new Event("input"));
  return answer;
};

window.visitor = {
  isTyping: true,

  // As a golden's rows, in hexadecimal.
  rowsOf(canvas) {
    const { width, height, data } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    const stride = Math.ceil(width / 8);
    const rows = Array(stride * height).fill(0);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        if (data[4 * (y * width + x) + 3]) rows[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
    }
    return rows.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  },

  gallery() {
    const figures = [...document.querySelectorAll("#gallery figure")];
    return figures.map((figure) => [
      figure.dataset.frame,
      this.rowsOf(figure.querySelector("canvas")),
    ]);
  },

  verdicts() {
    return [...document.querySelectorAll(".row")].map((row) => [
      row.dataset.key,
      row.dataset.kinds.split(" ").filter(Boolean),
      row.querySelector(".meter")?.ariaValueText ?? null,
      row.querySelector(".verdict").textContent,
    ]);
  },

  typeAll(texts) {
    for (const [key, forms] of Object.entries(texts)) {
      document.querySelectorAll(`[data-key="${key}"] textarea`).forEach((field, form) => {
        field.value = forms[form];
        field.dispatchEvent(new Event("input"));
      });
    }
  },

  textsOf(key) {
    return [...document.querySelectorAll(`[data-key="${key}"] textarea`)].map(({ value }) => value);
  },

  hasText([key, text]) {
    return document.querySelector(`[data-key="${key}"] textarea`)?.value === text;
  },

  // Whether the page kept the browser from showing the file itself.
  drop([name, text]) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    const target = document.querySelector("textarea");
    return ["dragover", "drop"].every(
      (type) => !target.dispatchEvent(new DragEvent(type, options)),
    );
  },

  go(route) {
    location.hash = route;
    return new Promise((resolve) =>
      addEventListener("hashchange", () => resolve(), { once: true }),
    );
  },

  // Milliseconds from the next key press to the frame with its picture, and to every row's verdict.
  timeNextKey() {
    const once = (type) =>
      new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true }));
    const [key, input, rows] = [once("keydown"), once("input"), document.getElementById("rows")];
    const afterFrame = (resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    const painted = input.then(() => new Promise(afterFrame));
    const judged = new Promise((resolve) => {
      new MutationObserver(() => rows.ariaBusy === "false" && resolve(performance.now())).observe(
        rows,
        { attributes: true },
      );
    });
    this.times = Promise.all([key, painted, judged]).then(([{ timeStamp }, ...ends]) =>
      ends.map((end) => end - timeStamp),
    );
  },

  // The same, where a server draws: until the row's picture is of the new text, and until all is checked.
  timeNextTrial(key) {
    const rows = document.getElementById("rows");
    const row = [...rows.children].find(({ dataset }) => dataset.key === key);
    const when = (holds) =>
      new Promise((resolve) => {
        const options = { attributes: true, childList: true, subtree: true };
        new MutationObserver(() => holds() && resolve(performance.now())).observe(rows, options);
      });
    this.times = Promise.all([
      new Promise((resolve) => addEventListener("keydown", resolve, { once: true, capture: true })),
      when(() => row.querySelector(".pair") && !row.querySelector("[data-outdated]")),
      when(() => rows.ariaBusy === "false"),
    ]).then(([{ timeStamp }, ...ends]) => ends.map((end) => end - timeStamp));
  },

  // Null is a tick of a clock that has been stopped.
  send(keys) {
    for (const key of keys) {
      if (key)
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      else this.tick();
    }
  },
};
