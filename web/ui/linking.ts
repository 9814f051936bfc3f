/**
 * Pointing at a mark with a `data-link` lights the marks in `host` that share it. A canvas has no
 * marks to style, so it hears a "light" event.
 */
export function linkViews(host: HTMLElement): void {
  let current: string | undefined;
  const light = (target: EventTarget | null) => {
    const link = (target as Element | null)?.closest<HTMLElement>("[data-link]")?.dataset.link;
    if (link === current) return;
    current = link;
    host.classList.toggle("linking", link !== undefined);
    for (const mark of host.querySelectorAll<HTMLElement>("[data-link], .lit")) {
      mark.classList.toggle("lit", link !== undefined && mark.dataset.link === link);
    }
    for (const canvas of host.querySelectorAll("canvas")) {
      canvas.dispatchEvent(new CustomEvent("light", { detail: link }));
    }
  };
  host.addEventListener("pointerover", ({ target }) => light(target));
  host.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || light(null),
  );
  host.addEventListener("keyup", ({ target }) => light(target));
  host.addEventListener("focusout", () => light(null));
}
