export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Makes an element. Strings become text, never markup; `onclick` and the like become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, leaving out `false` and `undefined`. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export interface View<Spec> {
  element: Element;
  update(spec: Spec): void;
}

const viewsByHost = new WeakMap<Element, Map<string, View<never>>>();

/** Shows one view for each spec. A view whose key stays is kept, and with it focus and animation. */
export function showKeyed<Spec>(
  host: Element,
  specs: Spec[],
  keyOf: (spec: Spec) => string,
  create: (spec: Spec) => View<Spec>,
): void {
  const old = (viewsByHost.get(host) ?? new Map()) as Map<string, View<Spec>>;
  const views = new Map(specs.map((spec) => [keyOf(spec), old.get(keyOf(spec)) ?? create(spec)]));
  viewsByHost.set(host, views);
  for (const [key, { element }] of old) if (!views.has(key)) element.remove();
  for (const [at, { element }] of [...views.values()].entries()) {
    if (host.children[at] !== element) host.insertBefore(element, host.children[at] ?? null);
  }
  for (const spec of specs) views.get(keyOf(spec))?.update(spec);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
