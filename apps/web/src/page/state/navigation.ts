// Keeps the route and the browser's history in step.
import { useEffect, useState } from "preact/hooks";
import { data } from "./data.ts";
import {
  fragmentOf,
  LinkError,
  OWN,
  onPage,
  type Page,
  type Route,
  readRoute,
  routeTo,
  sittingOf,
  withSeed,
} from "./route.ts";

export const usualGame = typeof data.game === "object" ? OWN.file : (data.game ?? "never-over-50");

const listeners = new Set<() => void>();
/** Each page's latest route, and the latest that it ran. A page that gets the same object again goes on where it was. */
const [latest, runs] = [new Map<Page, Route>(), new Map<Page, Route>()];

function currentRoute(): Route | LinkError {
  try {
    const given =
      location.hash.length > 1
        ? readRoute(location.hash, usualGame)
        : routeTo(data.game === undefined ? "home" : "play", usualGame);
    const route = withSeed(given);
    const [left, run] = [latest.get(route.page), runs.get(route.page)];
    const played = left && sittingOf(left) === sittingOf(route) ? left.played : history.state?.played;
    history.replaceState({ played }, "", route === given ? undefined : fragmentOf(route));
    return (
      [left, run].find((known) => known && fragmentOf(known) === fragmentOf(route)) ?? { ...route, played }
    );
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

let current: Route | LinkError;

function arrive(route: Route | LinkError): void {
  current = route;
  if (!(route instanceof LinkError)) {
    latest.set(route.page, route);
    if (route.run) runs.set(route.page, route);
  }
  for (const listener of listeners) listener();
}

arrive(currentRoute());
addEventListener("popstate", () => arrive(currentRoute()));

/** Makes a new entry in the history, unless it `replaces` this one. */
export function go(to: Route, replaces = false): void {
  if (to === current) return;
  const route = withSeed(to);
  history[replaces ? "replaceState" : "pushState"]({ played: route.played }, "", fragmentOf(route));
  arrive(route);
}

/** Where a tab leads: to its page as it was left, if that was on the same game. */
export function routeOfTab(from: Route, page: Page): Route {
  if (page === "write" && !Object.values<string>(OWN).includes(from.game)) return routeTo(page, OWN.draft);
  const left = latest.get(page);
  if (page === "dice") return { ...onPage(from, page), dice: left?.dice, target: left?.target };
  return left?.game === from.game && left.code === from.code ? left : onPage(from, page);
}

/** The settings that the tabs have for a game, once another has taken its name. */
export function forgetSettings(game: string): void {
  for (const [page, route] of latest) if (route.game === game) latest.delete(page);
}

/** A change in a form. The first after a run makes a new entry, so that Back returns to that run. */
export function edit(route: Route, changes: Partial<Route>): void {
  go({ ...route, ...changes, run: undefined }, !route.run);
}

export function useRoute(): Route | LinkError {
  const [, setRoute] = useState(current);
  useEffect(() => {
    const listener = (): void => setRoute(current);
    listeners.add(listener);
    listener();
    return () => listeners.delete(listener);
  }, []);
  return current;
}
