import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Failure } from "../../protocol.ts";

interface EditorProps {
  readonly text: string;
  readonly failure?: Failure;
  /** Without it, the text is only to be read. */
  onChange?(text: string): void;
}

/** The Tab key is left to move the focus, so that a keyboard can leave the editor. */
export function Editor({ text, failure, onChange }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const onTyped = useRef(onChange);
  onTyped.current = onChange;

  useLayoutEffect(() => {
    const view = editor.current;
    const state = view?.state;
    if (view && state) {
      if (state.doc.eq(state.toText(text))) return;
      view.dispatch({ changes: { from: 0, to: state.doc.length, insert: text }, userEvent: "given" });
      return;
    }
    editor.current = new EditorView({
      doc: text,
      parent: parent.current ?? undefined,
      extensions: [
        basicSetup,
        javascript({ typescript: true }),
        syntaxHighlighting(classHighlighter),
        lintGutter(),
        EditorView.lineWrapping,
        EditorState.readOnly.of(onTyped.current === undefined),
        EditorView.contentAttributes.of({ "aria-label": "The game's code", tabindex: "0" }),
        EditorView.updateListener.of(({ state: now, transactions }) => {
          if (transactions.some((change) => change.docChanged && !change.isUserEvent("given")))
            onTyped.current?.(now.doc.toString());
        }),
      ],
    });
  }, [text]);

  useLayoutEffect(() => () => editor.current?.destroy(), []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (view === undefined) return;
    const { doc } = view.state;
    const line = failure?.line ? doc.line(Math.max(1, Math.min(failure.line, doc.lines))) : undefined;
    const marks =
      line && failure
        ? [
            {
              from: line.to - line.text.trimStart().length,
              to: line.to,
              severity: "error" as const,
              message: failure.message,
            },
          ]
        : [];
    view.dispatch(setDiagnostics(view.state, marks));
    if (line && !view.hasFocus)
      view.dispatch({ effects: EditorView.scrollIntoView(line.from, { y: "nearest", yMargin: 60 }) });
  }, [failure]);

  return <div class="editor" ref={parent} />;
}
