// Keeps the route and the browser's history in step.
import { useEffect, useState } from "preact/hooks";
import { data } from "./data.ts";
import { fragmentOf, LinkError, OWN, type Route, readRoute, routeTo, withSeed } from "./route.ts";

export const usualGame = typeof data.game === "object" ? OWN.file : (data.game ?? "never-over-50");

const listeners = new Set<() => void>();

function currentRoute(): Route | LinkError {
  try {
    const given =
      location.hash.length > 1
        ? readRoute(location.hash, usualGame)
        : routeTo(data.game === undefined ? "home" : "play", usualGame);
    const route = withSeed(given);
    if (route !== given) history.replaceState(history.state, "", fragmentOf(route));
    return route;
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

let current = currentRoute();

function arrive(route: Route | LinkError): void {
  current = route;
  for (const listener of listeners) listener();
}

addEventListener("popstate", () => arrive(currentRoute()));

/** Makes a new entry in the history, unless it `replaces` this one. */
export function go(to: Route, replaces = false): void {
  if (to === current) return;
  const route = withSeed(to);
  if (replaces) history.replaceState(history.state, "", fragmentOf(route));
  else history.pushState(null, "", fragmentOf(route));
  arrive(route);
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
