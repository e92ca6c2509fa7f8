// JavaScript lets a misspelt field read as undefined, and an object be compared with a number. Either is
// quietly false, and would give a wrong number, so what users' code is handed refuses both.
import { OddsmithError } from "../errors.ts";
import { listed } from "../text.ts";

/** Names that the language itself looks for on any object. */
const ALWAYS_ALLOWED = ["then", "toJSON"];

function refusals(what: string, fields: readonly string[], closed: boolean): ProxyHandler<object> {
  const contents = fields.length > 0 ? `the fields ${listed(fields)}` : "no fields";
  return {
    get: (target, name) => {
      if (name === Symbol.toPrimitive)
        throw new OddsmithError(
          `It used the whole ${what} as one value. That is an object with ${contents}: read one of them.`,
        );
      if (closed && typeof name === "string" && !(name in target) && !ALWAYS_ALLOWED.includes(name))
        throw new OddsmithError(
          `It read "${name}" from the ${what}, an object with ${contents}. Correct the name.`,
        );
      return Reflect.get(target, name);
    },
  };
}

/** A frozen copy. The checks lie in its prototype, so a field that exists reads as fast as ever. */
export function strictCopy<T extends object>(source: T, what: string): T {
  const checks = new Proxy({}, refusals(what, Object.keys(source), true));
  return Object.freeze(Object.create(checks, Object.getOwnPropertyDescriptors(source)));
}

/** The view itself, watched. `closed` says that it has no optional fields. */
export function strictView(view: object, closed: boolean): object {
  return new Proxy(view, refusals("view", Object.keys(view), closed));
}
