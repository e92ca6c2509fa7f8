import type { PolicySaver } from "@oddsmith/catalog";
import { isPolicyFile, OddsmithError } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import { OutFile } from "./out-file.ts";

/** Checks, before any work, that a policy can be written there and read again. `flag` is what the user named it with. */
export function policySaver(path: string, flag: string): PolicySaver {
  if (typeof path !== "string" || !isPolicyFile(`./${path}`))
    throw new OddsmithError(
      `${flag} cannot be ${show(path)}. Give a name that no file of code would have, such as best.policy.`,
    );
  const out = new OutFile(path, "policy", flag);
  return {
    check: (inputs) => out.assertReplaceable(inputs),
    save: async (policy) => out.write((await import("./policy-file.ts")).policyText(policy)),
  };
}
