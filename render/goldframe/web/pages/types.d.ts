// The types of dom.js and frames.js.

/** An element's children. Those that are false, null or undefined are left out. */
export type Content = Node | string | false | null | undefined | Content[];

export type Attributes = Record<
  string,
  string | number | boolean | null | undefined | ((event: MouseEvent) => unknown)
>;

/** The element that a name such as "p.notice.bad" makes. */
export type ElementOf<Name extends string> = Name extends `${infer Tag}.${string}`
  ? ElementOf<Tag>
  : Name extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Name]
    : HTMLElement;

/** `Frame.format` in Python. */
export type Format = "1-bit" | "grey2" | "grey4" | "grey8" | "rgb565" | "rgb888";

export interface Screen {
  size: [width: number, height: number];
  format: Format;
}

export type Area = [left: number, top: number, width: number, height: number];

/** Gives a pixel's value. */
export type PixelReader = (x: number, y: number) => number;
