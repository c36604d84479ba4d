// The types of dom.js.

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
