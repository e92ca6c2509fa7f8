// What a game's file means, for the command and the page alike.
export { type Compiled, compile } from "./compile.ts";
export { type Exports, Modules, namespaceOf } from "./modules.ts";
export { BadSyntax } from "./syntax.ts";
