import { cancelWork } from "../engine/lab.ts";
import { whileBusy } from "../ui/busy.ts";
import { h } from "../ui/dom.ts";
import { dismissNotice, notify } from "../ui/message.ts";
import { type Address, parseAddress } from "./address.ts";
import { masthead } from "./masthead.ts";
import { remember } from "./memory.ts";
import { type Route, routes } from "./routes.ts";

/** Shows the page that the address names, now and whenever it changes. */
export function startApp(body: HTMLElement): void {
  const header = masthead();
  const main = h("main");
  body.append(header, main);
  // Pages are kept, so a visit to another part loses no work.
  const opened = new Map<Route, { host: HTMLElement; show: ReturnType<Route["open"]> }>();

  const show = (address: Address) => {
    const route = routes.find(({ paths }) => paths.includes(address.path[0] ?? ""));
    if (!route) throw new Error(`there is no page called “${address.path[0]}”`);
    const host = opened.get(route)?.host ?? h("div", { style: "display: contents" });
    if (!host.isConnected) {
      cancelWork();
      main.replaceChildren(host);
      scrollTo(0, 0);
    }
    document.title = `${route.title} · Graphveil`;
    for (const [at, link] of header.querySelectorAll("nav a").entries()) {
      link.ariaCurrent = routes[at] === route ? "page" : null;
    }
    if (!opened.has(route)) opened.set(route, { host, show: route.open(host) });
    opened.get(route)?.show?.(address);
  };

  const follow = () => {
    dismissNotice();
    remember();
    try {
      const address = parseAddress(location.hash);
      document.documentElement.dataset.embedded = String("embed" in address.settings);
      show(address);
    } catch (error) {
      notify(
        "red",
        `This link is damaged: ${(error as Error).message}. Here is the start instead.`,
      );
      const [page] = location.hash.slice(2).split(/[/?]/);
      show({ path: routes.some(({ paths }) => paths.includes(page)) ? [page] : [], settings: {} });
    }
  };
  addEventListener("hashchange", follow);
  follow();
  whileBusy(Promise.resolve());
}
