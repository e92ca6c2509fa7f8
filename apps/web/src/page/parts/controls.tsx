// The plain parts of forms and pages.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { go } from "../state/navigation.ts";
import { fragmentOf, type Route } from "../state/route.ts";

/** What is typed here is no prose. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

/** Preact's useId can repeat itself among fields that come and go. */
let fields = 0;

interface FieldProps {
  readonly label: string;
  readonly help?: string;
  readonly value: string;
  readonly placeholder?: string;
  /** With these it is a list to choose from. */
  readonly options?: readonly (readonly [value: string, text: string])[];
  onChange(value: string): void;
}

export function Field({ label, help, value, placeholder, options, onChange }: FieldProps): JSX.Element {
  const [id] = useState(() => `field-${++fields}`);
  const common = { id, value, "aria-describedby": help ? `${id}-help` : undefined };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {options ? (
        <select {...common} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {[...options, ...(options.some(([known]) => known === value) ? [] : [[value, value]])].map(
            ([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ),
          )}
        </select>
      ) : (
        <input
          {...common}
          {...VERBATIM}
          placeholder={placeholder}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function Check({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Button({
  kind,
  ...props
}: JSX.IntrinsicElements["button"] & { kind?: "primary" | "quiet" }): JSX.Element {
  return <button type="button" class={`button ${kind ?? ""}`} {...props} />;
}

export function Link({ to, ...props }: JSX.IntrinsicElements["a"] & { to: Route }): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
    scrollTo(0, 0);
  };
  return <a {...props} href={fragmentOf(to)} onClick={follow} />;
}

export function Form({
  onSubmit,
  ...props
}: Omit<JSX.IntrinsicElements["form"], "onSubmit"> & { onSubmit(): void }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...props} onSubmit={submit} />;
}

interface FileButtonProps {
  readonly label: string;
  readonly accept: string;
  readonly multiple?: boolean;
  onOpen(files: File[]): void;
}

export function FileButton({ label, accept, multiple, onOpen }: FileButtonProps): JSX.Element {
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = "";
    if (files.length > 0) onOpen(files);
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" accept={accept} multiple={multiple} onChange={open} />
    </label>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    addEventListener("popstate", onClose);
    return () => {
      removeEventListener("popstate", onClose);
      setTimeout(() => opener?.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
