import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** What was last shown under another name lives on outside the document, so its run goes on and its text can be undone. */
export function Kept({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const roots = useRef(new Map<string, HTMLElement>());
  useLayoutEffect(() => {
    const root = roots.current.get(name) ?? document.createElement("div");
    roots.current.set(name, root);
    if (!root.isConnected) holder.current?.replaceChildren(root);
    render(children, root);
  });
  return <div ref={holder} />;
}
